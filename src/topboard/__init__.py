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

__all__ = [
    "Adjustment",
    "Baku",
    "Board",
    "Colour",
    "Details",
    "FileError",
    "ForbiddenPairs",
    "Game",
    "InternalError",
    "InvalidTournament",
    "LimitExceeded",
    "Message",
    "NationalRating",
    "NoValidPairing",
    "Pairing",
    "Player",
    "Result",
    "Scoring",
    "System",
    "TopboardError",
    "Tournament",
    "VirtualPoints",
    "__version__",
    "load",
    "loads",
    "pair",
]
