"""The players as an explanation names them, and the round it is about."""

from decimal import Decimal

from topboard.model.game import Colour, Result
from topboard.model.record import Record


class Person(Record):
    number: int
    name: str
    score: Decimal
    """What the round is paired with, virtual points included."""


People = tuple[Person, ...]


class Profile(Record):
    """All that the rules know about a player."""

    player: Person
    virtual_points: Decimal
    colours: tuple[Colour, ...]
    """Those of the played games, oldest first."""
    preference: Colour | None
    strength: str
    """`none`, `mild`, `strong` or `absolute` (1.7)."""
    floats: tuple[str, ...]
    """`none`, `down` or `up`: in the previous round, and in the one before it (1.4)."""
    topscorer: bool


class Seating(Record):
    """One game, and the rule that gave it its colours."""

    board: int
    white: Profile
    black: Profile
    article: str
    """`5.2.1` to `5.2.5`."""
    higher: Colour
    """The side of the higher-ranked player."""
    games_ago: int | None
    """For 5.2.3: when the two last had different colours. 1 is each one's latest game."""
    position: int | None
    """For 5.2.5: the higher-ranked player's place among those who have arrived."""


class Recorded(Record):
    """What the tournament's record holds for a player, where the rules give something else."""

    player: Person
    opponent: Person | None
    colour: Colour | None
    result: Result


class Setting(Record):
    round: int
    virtual_points: bool
    """Whether anyone's score includes some."""
    departures: tuple[Recorded, ...]
    """Empty unless the round is on record and was paired otherwise. An explanation is always
    about the round that the rules give, and so says nothing in favour of these."""
