"""Players who are kept apart."""

from collections.abc import Sequence

from topboard.model.limits import MAX_ROUNDS
from topboard.model.record import KW_ONLY, Record


class ForbiddenPairs(Record):
    """No two of `players` may meet in the given rounds; by default, in any."""

    players: Sequence[int]
    _: KW_ONLY
    first_round: int = 1
    last_round: int = MAX_ROUNDS

    def __post_init__(self) -> None:
        vars(self)["players"] = tuple(self.players)
