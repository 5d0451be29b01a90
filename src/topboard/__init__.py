"""Swiss-system chess pairings by the FIDE Dutch system (C.04.3, 2026).

The names in `__all__` are the public interface. Every submodule is private and may change.
"""

from topboard._version import __version__
from topboard.dutch.pairing import pair
from topboard.model.acceleration import Baku, VirtualPoints
from topboard.model.details import Details, System
from topboard.model.errors import (
    FileError,
    InternalError,
    InvalidTournament,
    LimitExceeded,
    NoValidPairing,
    TimeLimitExceeded,
    TopboardError,
)
from topboard.model.forbidden import ForbiddenPairs
from topboard.model.game import Colour, Game, Result
from topboard.model.message import Message
from topboard.model.pairing import Board, Pairing
from topboard.model.player import NationalRating, Player
from topboard.model.scoring import Adjustment, Scoring
from topboard.model.tournament import Tournament
from topboard.trf.reader import load, loads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topboard.explain.checker import CheckReport, Judgement, Verdict, check, judge
    from topboard.explain.facts.answers import (
        ByeExplanation,
        Explanation,
        ImpossibleExplanation,
        PlayerExplanation,
        RoundExplanation,
        WhyNotExplanation,
    )
    from topboard.explain.questions import (
        explain_bye,
        explain_impossible,
        explain_player,
        explain_round,
        explain_why_not,
    )
    from topboard.trf.writer import dump, dumps

__all__ = [
    "Adjustment",
    "Baku",
    "Board",
    "ByeExplanation",
    "CheckReport",
    "Colour",
    "Details",
    "Explanation",
    "FileError",
    "ForbiddenPairs",
    "Game",
    "ImpossibleExplanation",
    "InternalError",
    "InvalidTournament",
    "Judgement",
    "LimitExceeded",
    "Message",
    "NationalRating",
    "NoValidPairing",
    "Pairing",
    "Player",
    "PlayerExplanation",
    "Result",
    "RoundExplanation",
    "Scoring",
    "System",
    "TimeLimitExceeded",
    "TopboardError",
    "Tournament",
    "Verdict",
    "VirtualPoints",
    "WhyNotExplanation",
    "__version__",
    "check",
    "dump",
    "dumps",
    "explain_bye",
    "explain_impossible",
    "explain_player",
    "explain_round",
    "explain_why_not",
    "judge",
    "load",
    "loads",
    "pair",
]

# Imported on first use, so that a program that only pairs does not wait for them.
_LAZY = {
    "topboard.explain.checker": ("CheckReport", "Judgement", "Verdict", "check", "judge"),
    "topboard.explain.facts.answers": (
        "ByeExplanation",
        "Explanation",
        "ImpossibleExplanation",
        "PlayerExplanation",
        "RoundExplanation",
        "WhyNotExplanation",
    ),
    "topboard.explain.questions": (
        "explain_bye",
        "explain_impossible",
        "explain_player",
        "explain_round",
        "explain_why_not",
    ),
    "topboard.trf.writer": ("dump", "dumps"),
}

if not TYPE_CHECKING:  # a type checker that saw this would accept any misspelt name

    def __getattr__(name):
        for module, names in _LAZY.items():
            if name in names:
                from importlib import import_module

                globals()[name] = getattr(import_module(module), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
