"""One round by both engines."""

from topboard.dutch import messages
from topboard.dutch.pairing import pair
from topboard.model.errors import InternalError, NoValidPairing, TimeLimitExceeded
from topboard.model.pairing import Pairing
from topboard.model.tournament import Tournament


def confirmed(
    tournament: Tournament, answer: Pairing | None, *, round: int | None, time_limit: float
) -> bool:
    """Whether the stepwise engine reached the matching engine's `answer` in time.

    None stands for "no valid pairing". Raises `InternalError` if it reached another answer.
    """
    try:
        second = pair(tournament, engine="stepwise", round=round, time_limit=time_limit)
    except TimeLimitExceeded:
        return False
    except NoValidPairing:
        second = None
    if second != answer:
        raise InternalError(
            messages.ENGINES_DIFFER(
                matching=_only_in(answer, second), stepwise=_only_in(second, answer)
            )
        )
    return True


def _only_in(one: Pairing | None, other: Pairing | None) -> tuple[str, ...]:
    theirs = set(_boards(other))
    return tuple(board for board in _boards(one) if board not in theirs) or ("-",)


def _boards(pairing: Pairing | None) -> list[str]:
    if pairing is None:
        return []
    boards = [f"{board.white}-{board.black}" for board in pairing.boards]
    return boards if pairing.bye is None else [*boards, f"{pairing.bye}-0"]
