"""What is too slow to work out in the server's own process."""

from topboard import Explanation, TimeLimitExceeded, Tournament, pair
from topboard.web import limits
from topboard.web.views import questions


def confirms(tournament: Tournament, boards: list[tuple[int, int]], bye: int | None) -> bool | None:
    """Whether the stepwise engine gives this next round. None if it ran out of time."""
    try:
        pairing = pair(tournament, engine="stepwise", time_limit=limits.ROUND_SECONDS)
    except TimeLimitExceeded:
        return None
    return [(one.white, one.black) for one in pairing.boards] == boards and pairing.bye == bye


def reasons(
    tournament: Tournament, round: int, players: list[int], against: int | None
) -> list[Explanation]:
    return [
        answer
        for player in players
        for answer in questions.about_player(tournament, round, player, against)
    ]
