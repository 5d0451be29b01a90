"""4.3.2: the first exchange between S1 and S2 that a best candidate needs.

After an exchange, S1 is the higher-ranked player of every pair. So the *movers* are the lower
player of each pair within S1, each downfloater from S1, and the higher player of each pair within
S2: in a pair, always the one nearer to the boundary between the halves.
"""

from bisect import bisect_right
from itertools import pairwise

from topboard.matching.bits import mask_of, members
from topboard.matching.duals import Costs
from topboard.matching.optima import Optima


def first_exchange(candidates: Optima, remainder: int, below: int) -> int:
    """S1 after that exchange. Keeps the candidates that pair it with the rest of `remainder`."""
    players = members(remainder)
    pair_count = (len(players) - len(candidates.leaving(remainder))) // 2
    if not pair_count:
        return 0
    s1 = remainder & (1 << players[pair_count]) - 1
    s2 = remainder ^ s1
    # Test 1. Either offence alone counts the players swapped; both together guide the search.
    candidates.avoid([(s1, s1 | below), (s2, s2)])
    if len(candidates.leaving(s2)) == s2.bit_count():
        return s1
    halves = (
        _Half(candidates, players[pair_count - 1 :: -1], below, len(players) - 1, len(players)),
        _Half(candidates, players[pair_count:], 0, len(players) - pair_count - 1, len(players)),
    )
    s1 ^= _cheapest_movers(candidates, halves)
    candidates.cut(s1, s1 | below)
    candidates.cut(remainder ^ s1, remainder ^ s1)
    return s1


class _Half:
    """Those of S1 or S2 who might move, from the boundary outwards, cut into stretches."""

    def __init__(
        self, candidates: Optima, outwards: list[int], below: int, top_bit: int, bits: int
    ) -> None:
        self.mask = mask_of(outwards)
        self.below = below
        self.weight: dict[int, int] = {}
        """Tests 2 to 4 in one number: the distance, then a bit that favours the nearer player."""
        beyond = self.mask | below
        for distance, player in enumerate(outwards):
            beyond ^= 1 << player
            if candidates.edges[player] & beyond:
                self.weight[player] = 2 * ((distance + 1 << bits) - (1 << top_bit - distance))
        self.players = list(self.weight)
        count = len(self.movers(candidates, self.weight))
        self.cuts = {*range(min(4, len(self.players))), count, len(self.players)}

    def movers(self, candidates: Optima, price: dict[int, int]) -> list[int]:
        """Who pays for each pair of the witness that needs a mover: the cheaper of its two."""
        found = []
        for player, own in price.items():
            other = candidates.mate[player]
            if (self.mask | self.below) >> other & 1 and (
                other not in price
                or (own, self.weight[player]) < (price[other], self.weight[other])
            ):
                found.append(player)
        return found

    def prices(self, movers: int) -> dict[int, int]:
        """Weights rounded within each stretch: up for `movers`, down for everyone else."""
        price = {}
        for start, end in pairwise(sorted(self.cuts)):
            stretch = self.players[start:end]
            low, high = self.weight[stretch[0]], self.weight[stretch[-1]]
            for player in stretch:
                price[player] = high if movers >> player & 1 else low
        return price

    def halve_stretches(self, touching: int) -> None:
        cuts = sorted(self.cuts)
        for index, player in enumerate(self.players):
            if touching >> player & 1:
                after = bisect_right(cuts, index)
                self.cuts.add((cuts[after - 1] + cuts[after]) // 2)


def _cheapest_movers(candidates: Optima, halves: tuple[_Half, _Half]) -> int:
    """The movers of least weight. The witness is changed to one that has them.

    A class for each player would make the solver slow, so it sees rounded weights, under which
    every rival of the present movers looks at least as good as it is. If none looks better, none
    is. Otherwise the rival is taken if it is better, and the rounding is refined where it erred.
    """
    weight = halves[0].weight | halves[1].weight

    def movers_of(matchings: Optima, prices: list[dict[int, int]] | None = None) -> list[int]:
        both = zip(halves, prices or [half.weight for half in halves], strict=True)
        return [player for half, price in both for player in half.movers(matchings, price)]

    best = movers_of(candidates)
    nearest = [player for half in halves for player in half.players[: len(best) // 2]]
    while best != nearest:
        best_mask = mask_of(best)
        prices = [half.prices(best_mask) for half in halves]
        price = prices[0] | prices[1]
        trial = candidates.copy()
        trial.minimise(_costs(trial.vertices, halves, prices), mask_of(weight), best)
        rivals = movers_of(trial, prices)
        if sum(map(price.__getitem__, rivals)) == sum(map(price.__getitem__, best)):
            break
        found = movers_of(trial)
        if sum(map(weight.__getitem__, found)) < sum(map(weight.__getitem__, best)):
            best = found
            candidates.mate[:] = trial.mate
        for half in halves:
            half.halve_stretches(best_mask ^ mask_of(rivals))
    return mask_of(best)


def _costs(vertices: int, halves: tuple[_Half, _Half], prices: list[dict[int, int]]) -> Costs:
    """A pair within a half costs the lower of its two prices, and a float from S1 its own."""
    costs: Costs = []
    for half, price in zip(halves, prices, strict=True):
        by_price: dict[int, int] = {}
        for player, own in price.items():
            by_price[own] = by_price.get(own, 0) | 1 << player
        rest = half.mask | half.below
        cheaper = []
        for own, players in sorted(by_price.items()):
            costs.append(
                (players, [*cheaper, (own, rest), (0, vertices & ~half.mask & ~half.below)])
            )
            cheaper.append((own, players))
            rest ^= players
        costs.append((rest, [*cheaper, (0, vertices & ~mask_of(price))]))
    others = vertices & ~halves[0].mask & ~halves[0].below & ~halves[1].mask
    costs.append((others, [(0, vertices)]))
    return costs
