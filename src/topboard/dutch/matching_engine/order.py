"""Article 4: of equally good candidates, the one that is generated first.

The order of generation is a list of ranked wishes, so nothing has to be generated: the set of
MDPs, their opponents, the exchange, and the opponents of S1.
"""

from topboard.dutch.criteria import Bracket
from topboard.dutch.matching_engine.exchange import first_exchange
from topboard.matching.bits import members
from topboard.matching.optima import Optima, Pair


def first_candidate(candidates: Optima, bracket: Bracket) -> list[Pair]:
    """The first candidate's pairs, which are removed from `candidates`."""
    pairs = []
    if bracket.mdps:
        for mdp in _first_mdp_set(candidates, bracket):
            pairs.append((mdp, candidates.take_first(mdp, bracket.residents)))  # 4.2
    remainder = bracket.residents & candidates.vertices
    if remainder & remainder - 1:
        s1 = first_exchange(candidates, remainder, bracket.below)
        s2 = remainder ^ s1
        for player in members(s1):
            pairs.append((player, candidates.take_first(player, s2)))  # 4.2
    return pairs


def _first_mdp_set(candidates: Optima, bracket: Bracket) -> list[int]:
    """4.4.2: each MDP in turn is paired if that is still possible."""
    mdps = members(bracket.mdps)
    mate, residents = candidates.mate, bracket.residents
    if all(residents >> mate[mdp] & 1 for mdp in mdps):
        return mdps
    for mdp in mdps:
        if candidates.edges[mdp] & residents:
            candidates.avoid([(1 << mdp, bracket.below)])
    return [mdp for mdp in mdps if residents >> mate[mdp] & 1]
