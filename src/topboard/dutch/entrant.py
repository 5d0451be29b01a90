"""Article 1: what the rules need to know about one player before one round."""

from enum import IntEnum

from topboard.model.game import Colour
from topboard.model.record import Record


class Strength(IntEnum):
    """How much a player wants a colour (1.7)."""

    NONE = 0
    MILD = 1
    STRONG = 2
    ABSOLUTE = 3


class Float(IntEnum):
    """The mark that a round left on a player (1.4)."""

    NONE = 0
    DOWN = 1
    UP = 2


class ColourHistory(Record):
    """The colours of the played games, gaps closed (GHR 3.4), and what follows from them."""

    colours: tuple[Colour, ...]
    difference: int
    """Whites minus Blacks (1.6)."""
    preference: Colour | None
    strength: Strength
    twice_running: bool
    """The last two games both had the colour that is not preferred."""


class Entrant:
    """A player who takes part in the round being paired. Filled in once, by `ranked_entrants`."""

    __slots__ = (
        "floats", "history", "may_get_bye", "number", "opponents", "score", "topscorer", "tpn",
        "unplayed",
    )  # fmt: skip

    number: int
    tpn: int
    """Place in the pairing order among those who have arrived, from 1 (1.1, 5.2.5)."""
    score: int
    """Pairing score in tenths, virtual points included."""
    history: ColourHistory
    floats: tuple[Float, Float]
    """The marks of the previous round and of the one before it."""
    opponents: list[int]
    """Numbers of those met in played games."""
    may_get_bye: bool
    """C2."""
    unplayed: int
    """Rounds without a played game (C9)."""
    topscorer: bool
    """1.8."""


def colour_history(colours: tuple[Colour, ...]) -> ColourHistory:
    """The colour preference (1.7). Where two of its cases fit, the earlier one holds."""
    if not colours:
        return ColourHistory(colours, 0, None, Strength.NONE, False)
    difference = 2 * colours.count(Colour.WHITE) - len(colours)
    last = colours[-1]
    repeated = len(colours) > 1 and colours[-2] is last
    evening_out = Colour.WHITE if difference < 0 else Colour.BLACK
    if abs(difference) > 1:
        preference, strength = evening_out, Strength.ABSOLUTE
    elif repeated:
        preference, strength = last.opposite, Strength.ABSOLUTE
    elif difference:
        preference, strength = evening_out, Strength.STRONG
    else:
        preference, strength = last.opposite, Strength.MILD
    twice_running = repeated and last is not preference
    return ColourHistory(colours, difference, preference, strength, twice_running)
