"""The course of a round (1.9), and the criteria that pick each bracket's best candidates.

`rounds` is always the set of complete rounds (C1-C4) that are best by everything decided so far.
The bye is one more vertex below all players.
"""

from topboard.dutch.boards import Pairs
from topboard.dutch.criteria import CRITERIA, WITHIN_BRACKET, Bracket, Criterion, decides_the_bye
from topboard.dutch.field import Field
from topboard.dutch.matching_engine.order import first_candidate
from topboard.matching.bits import members
from topboard.matching.optima import Optima, Pair


def pair_field(field: Field) -> Pairs | None:
    """The round that the rules prescribe, or None if no complete round exists."""
    groups = list(field.scoregroup_of.values())
    if not groups:
        return Pairs([], None)
    rounds = _complete_rounds(field, groups)
    if rounds is None:
        return None
    bye = len(field.entrants)
    bye_score = _lowest_bye_score(rounds, field, bye) if bye % 2 else None

    pairs: list[Pair] = []
    bracket = _bracket(rounds, field, 0, groups[0])
    _fewest_downfloaters(rounds, bracket)
    for following in [*groups[1:], 0]:
        if following:
            # C8. It leaves the next bracket's own C6 and C7 settled too.
            _fewest_downfloaters(rounds, _bracket(rounds, field, bracket.players, following))
        pairs += _pair_bracket(rounds, bracket, bye_score)
        bracket = _bracket(rounds, field, bracket.players, following)
    return Pairs(pairs, rounds.mate[bye] if bye % 2 else None)


def _complete_rounds(field: Field, groups: list[int]) -> Optima | None:
    edges = field.may_meet[:]
    if len(edges) % 2:
        bye_bit = 1 << len(edges)
        for player in members(field.bye_candidates):
            edges[player] |= bye_bit
        edges.append(field.bye_candidates)
        groups = [*groups[:-1], groups[-1] | bye_bit]
    return Optima.of(edges, groups)


def _lowest_bye_score(rounds: Optima, field: Field, bye: int) -> int:
    """C5."""
    while True:
        lowest = rounds.edges[bye].bit_length() - 1
        score = field.entrants[lowest].score
        group = field.scoregroup_of[score]
        if rounds.favour(bye, group, try_first=lowest):
            rounds.cut(1 << bye, rounds.edges[bye] & ~group)
            return score


def _bracket(rounds: Optima, field: Field, above: int, residents: int) -> Bracket:
    """The residents, with those from `above` who are still unpaired."""
    mdps = above & rounds.vertices
    return Bracket(field, mdps, residents, rounds.vertices ^ mdps ^ residents)


def _fewest_downfloaters(rounds: Optima, bracket: Bracket) -> None:
    """C6 and C7."""
    rounds.confine(bracket.players)
    if bracket.mdps and (downfloaters := rounds.leaving(bracket.players)):
        if bracket.residents >> downfloaters[0] & 1:  # no MDP floats, which is the best C7 can be
            rounds.cut(bracket.mdps, bracket.below)
        else:
            _apply(rounds, CRITERIA["C7"], bracket)


def _pair_bracket(rounds: Optima, bracket: Bracket, bye_score: int | None) -> list[Pair]:
    """The bracket's best candidate from C9 on. Its pairs are removed from `rounds`."""
    downfloaters = rounds.leaving(bracket.players)
    if len(downfloaters) == bracket.players.bit_count():
        return []
    if len(downfloaters) > 1:
        return _best_candidate(rounds, bracket)
    if not downfloaters:
        pairs = _best_candidate(rounds.within(bracket.players, None), bracket)
        rounds.remove(bracket.players)
        return pairs
    if decides_the_bye(bracket, 1, bye_score):
        _apply(rounds, CRITERIA["C9"], bracket)
    # C4-C9 depend only on who floats. So pair the bracket alone, as if anyone with an edge
    # downwards could, and then ask whether its choice really can. If not, that edge is gone.
    while True:
        door = rounds.mate[rounds.leaving(bracket.players)[0]]
        alone = rounds.within(bracket.players, door)
        pairs = _best_candidate(
            alone, Bracket(bracket.field, bracket.mdps, bracket.residents, 1 << door)
        )
        downfloater = alone.mate[door]
        if rounds.favour(downfloater, bracket.below, try_first=door):
            rounds.remove(bracket.players ^ 1 << downfloater)
            return pairs


def _best_candidate(candidates: Optima, bracket: Bracket) -> list[Pair]:
    if bracket.players.bit_count() > 2:
        for criterion in WITHIN_BRACKET:
            _apply(candidates, criterion, bracket)
    return first_candidate(candidates, bracket)


def _apply(candidates: Optima, criterion: Criterion, bracket: Bracket) -> None:
    assert criterion.levels
    for level in criterion.levels(bracket):
        candidates.avoid(level)
