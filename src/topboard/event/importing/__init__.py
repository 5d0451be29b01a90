"""Reading the player lists that people bring, and merging them into an event's own."""

from topboard.event.importing.listing import FIELDS, ListColumn, ListProblem, PlayerList
from topboard.event.importing.merging import Ambiguity, Merge, Update, merge
from topboard.event.importing.reading import read_players

__all__ = [
    "FIELDS",
    "Ambiguity",
    "ListColumn",
    "ListProblem",
    "Merge",
    "PlayerList",
    "Update",
    "merge",
    "read_players",
]
