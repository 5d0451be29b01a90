"""Players who are kept apart."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from topboard.model.limits import MAX_ROUNDS


@dataclass(frozen=True, slots=True)
class ForbiddenPairs:
    """No two of `players` may meet in the given rounds; by default, in any."""

    players: Sequence[int]
    _: KW_ONLY
    first_round: int = 1
    last_round: int = MAX_ROUNDS
