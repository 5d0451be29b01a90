"""Acceleration (C.04.7): points that count for pairing and never for the standings."""

from collections.abc import Iterable
from decimal import Decimal

from topboard.model.points import Points, exact
from topboard.model.record import KW_ONLY, Record


class Baku(Record):
    """The Baku method. Group A ends with `last_player`, who stays its boundary (C.04.7 1.3.2).

    Left open, that is the player who completes the upper half of those paired in round 1.
    """

    _: KW_ONLY
    last_player: int | None = None


class VirtualPoints(Record):
    """Explicit virtual points. Where two entries cover a player and round, the later holds."""

    points: Decimal
    players: tuple[int, ...]
    first_round: int
    last_round: int

    def __init__(
        self, points: Points, players: Iterable[int], *, first_round: int, last_round: int
    ) -> None:
        object.__setattr__(self, "points", exact(points))
        object.__setattr__(self, "players", tuple(players))
        object.__setattr__(self, "first_round", first_round)
        object.__setattr__(self, "last_round", last_round)
