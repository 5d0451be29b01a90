"""Choosing the explanation that answers a question."""

import topboard
from topboard import Explanation, Tournament


def answer(
    tournament: Tournament,
    round: int | None,
    player: int | str | None = None,
    against: int | str | None = None,
    *,
    bye: bool = False,
) -> Explanation:
    """Whatever is asked about a round that cannot be paired, the answer says who blocks it."""
    try:
        if bye:
            return topboard.explain_bye(tournament, round=round)
        if player is None:
            return topboard.explain_round(tournament, round=round)
        if against is None:
            return topboard.explain_player(tournament, player, round=round)
        return topboard.explain_why_not(tournament, player, against, round=round)
    except topboard.NoValidPairing:
        if impossible := topboard.explain_impossible(tournament, round=round):
            return impossible
        raise


def about_player(
    tournament: Tournament, round: int, player: int | None, against: int | None
) -> list[Explanation]:
    """For a page's "why?" panel: why not `against`, if asked, and why the game that it is."""
    if player is None:
        return []
    others = [None] if against in (None, player) else [against, None]
    return [answer(tournament, round, player, other) for other in others]
