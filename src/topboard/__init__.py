"""Swiss-system chess pairings by the FIDE Dutch system (C.04.3, 2026).

The names in `__all__` are the public interface. Every submodule is private and may change.
"""

from topboard._version import __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topboard.dutch.pairing import pair
    from topboard.event.entry import Entry
    from topboard.event.errors import ActionRefused, StaleView, UnusableEventFile
    from topboard.event.event import Event
    from topboard.event.importing import read_players
    from topboard.event.snapshot import Snapshot
    from topboard.event.state import Stage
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
    from topboard.simulation.single import simulate
    from topboard.simulation.studies.chances import Chances, PlayerChances, chances
    from topboard.simulation.studies.estimates import Estimate
    from topboard.simulation.studies.formats import FormatFigures, Study, study
    from topboard.standings.categories import Category
    from topboard.standings.cross_table import CrossTableCell
    from topboard.standings.descriptors import TieBreak, parse_tie_breaks
    from topboard.standings.table import (
        CrossTableRow,
        Standing,
        Standings,
        rank_players,
    )
    from topboard.standings.working import Working, WorkingStep
    from topboard.trf.reader import load, loads
    from topboard.trf.writer import dump, dumps

__all__ = [
    "ActionRefused",
    "Adjustment",
    "Baku",
    "Board",
    "ByeExplanation",
    "Category",
    "Chances",
    "CheckReport",
    "Colour",
    "CrossTableCell",
    "CrossTableRow",
    "Details",
    "Entry",
    "Estimate",
    "Event",
    "Explanation",
    "FileError",
    "ForbiddenPairs",
    "FormatFigures",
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
    "PlayerChances",
    "PlayerExplanation",
    "Result",
    "RoundExplanation",
    "Scoring",
    "Snapshot",
    "Stage",
    "StaleView",
    "Standing",
    "Standings",
    "Study",
    "System",
    "TieBreak",
    "TimeLimitExceeded",
    "TopboardError",
    "Tournament",
    "UnusableEventFile",
    "Verdict",
    "VirtualPoints",
    "WhyNotExplanation",
    "Working",
    "WorkingStep",
    "__version__",
    "chances",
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
    "parse_tie_breaks",
    "rank_players",
    "read_players",
    "simulate",
    "study",
]

# Imported on first use, so that a program waits only for the parts it needs.
_LAZY = {
    "topboard.dutch.pairing": ("pair",),
    "topboard.model.acceleration": ("Baku", "VirtualPoints"),
    "topboard.model.details": ("Details", "System"),
    "topboard.model.errors": (
        "FileError",
        "InternalError",
        "InvalidTournament",
        "LimitExceeded",
        "NoValidPairing",
        "TimeLimitExceeded",
        "TopboardError",
    ),
    "topboard.model.forbidden": ("ForbiddenPairs",),
    "topboard.model.game": ("Colour", "Game", "Result"),
    "topboard.model.message": ("Message",),
    "topboard.model.pairing": ("Board", "Pairing"),
    "topboard.model.player": ("NationalRating", "Player"),
    "topboard.model.scoring": ("Adjustment", "Scoring"),
    "topboard.model.tournament": ("Tournament",),
    "topboard.trf.reader": ("load", "loads"),
    "topboard.event.entry": ("Entry",),
    "topboard.event.errors": ("ActionRefused", "StaleView", "UnusableEventFile"),
    "topboard.event.event": ("Event",),
    "topboard.event.importing": ("read_players",),
    "topboard.event.snapshot": ("Snapshot",),
    "topboard.event.state": ("Stage",),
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
    "topboard.standings.categories": ("Category",),
    "topboard.standings.cross_table": ("CrossTableCell",),
    "topboard.standings.descriptors": ("TieBreak", "parse_tie_breaks"),
    "topboard.standings.table": (
        "CrossTableRow",
        "Standing",
        "Standings",
        "rank_players",
    ),
    "topboard.standings.working": ("Working", "WorkingStep"),
    "topboard.simulation.single": ("simulate",),
    "topboard.simulation.studies.chances": ("Chances", "PlayerChances", "chances"),
    "topboard.simulation.studies.estimates": ("Estimate",),
    "topboard.simulation.studies.formats": ("FormatFigures", "Study", "study"),
    "topboard.trf.writer": ("dump", "dumps"),
}

if not TYPE_CHECKING:  # a type checker that saw this would accept any misspelt name

    def __getattr__(name):
        for module, names in _LAZY.items():
            if name in names:
                globals()[name] = getattr(__import__(module, fromlist=names), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
