"""The questions that can be asked about a round.

Each is about the next round, or about `round` from what was known before it. A player is given by
number or by name. All raise `InvalidTournament` as `pair` does, and also for an unknown or
ambiguous player. All but `explain_impossible` raise `NoValidPairing` if there is no round.
"""

from collections.abc import Callable
from functools import partial

from topboard.dutch.matching_engine import pair_field
from topboard.dutch.messages import NO_VALID_PAIRING
from topboard.explain.analysis import brackets, bye, remedies
from topboard.explain.analysis.lookup import find_player
from topboard.explain.analysis.player import one_player, why_not
from topboard.explain.analysis.situation import Prescribed, Situation
from topboard.explain.facts.answers import (
    ByeExplanation,
    Explanation,
    ImpossibleExplanation,
    PlayerExplanation,
    RoundExplanation,
    WhyNotExplanation,
)
from topboard.model.errors import InvalidTournament, NoValidPairing
from topboard.model.message import Wording
from topboard.model.tournament import Tournament

SAME_PLAYER = Wording("same-player", "Player {player} is named twice. Name two different players.")


def explain_round(tournament: Tournament, *, round: int | None = None) -> RoundExplanation:
    """The round bracket by bracket: halves, first candidate, changes, floats and colours."""
    return brackets.whole_round(_prescribed(Situation(tournament, round)))


def explain_player(
    tournament: Tournament, player: int | str, *, round: int | None = None
) -> PlayerExplanation:
    """Why this opponent, why this colour, and why a float."""
    situation = Situation(tournament, round)
    number = find_player(situation.state, player)
    return one_player(_prescribed(situation), number)


def players_explainer(
    tournament: Tournament, *, round: int | None = None
) -> Callable[[int], PlayerExplanation]:
    """`explain_player` for any number of players, by number, with the round paired only once."""
    return partial(one_player, _prescribed(Situation(tournament, round)))


def explain_why_not(
    tournament: Tournament, player: int | str, against: int | str, *, round: int | None = None
) -> WhyNotExplanation:
    """Why two players do not meet."""
    situation = Situation(tournament, round)
    one, other = find_player(situation.state, player), find_player(situation.state, against)
    if one == other:
        raise InvalidTournament(SAME_PLAYER(player=one))
    return why_not(_prescribed(situation), one, other)


def explain_bye(tournament: Tournament, *, round: int | None = None) -> ByeExplanation:
    """Who gets the bye, and why not each player ranked lower."""
    return bye.the_bye(_prescribed(Situation(tournament, round)))


def explain_impossible(
    tournament: Tournament, *, round: int | None = None
) -> ImpossibleExplanation | None:
    """Who blocks the round and what would open it; None if it can be paired."""
    situation = Situation(tournament, round)
    return None if pair_field(situation.field) else remedies.impossible_round(situation)


def answer(
    tournament: Tournament,
    round: int | None,
    player: int | str | None = None,
    against: int | str | None = None,
    *,
    bye: bool = False,
) -> Explanation:
    """Any of the above. If the round cannot be paired, the answer says who blocks it."""
    try:
        if bye:
            return explain_bye(tournament, round=round)
        if player is None:
            return explain_round(tournament, round=round)
        if against is None:
            return explain_player(tournament, player, round=round)
        return explain_why_not(tournament, player, against, round=round)
    except NoValidPairing:
        if impossible := explain_impossible(tournament, round=round):
            return impossible
        raise


def _prescribed(situation: Situation) -> Prescribed:
    answer = pair_field(situation.field)
    if answer is None:
        raise NoValidPairing(NO_VALID_PAIRING(round=situation.field.round))
    return Prescribed(situation, answer)
