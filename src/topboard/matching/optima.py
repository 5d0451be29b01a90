"""All perfect matchings that are best so far, narrowed by one wish after another.

By linear programming duality, the cheapest perfect matchings are exactly those that use only
tight edges and leave each blossom that has a dual by a single edge. So such a set is again a
graph, with a few *fences*: sets that at most one pair may cross. The next wish is solved within
it, and wishes of different rank never share a number.
"""

from topboard.matching.bits import first, mask_of, members
from topboard.matching.duals import Costs, Duals
from topboard.matching.solver import UNMATCHED, solve

Pair = tuple[int, int]


class Optima:
    """A set of perfect matchings, never empty, and one member of it: the *witness*."""

    __slots__ = ("edges", "fences", "mate", "vertices")

    def __init__(self, edges: list[int], vertices: int, mate: list[int], fences: list[int]) -> None:
        self.edges = edges
        """Each vertex's neighbours. Some may have been removed, or be of use to no matching."""
        self.vertices = vertices
        self.mate = mate
        """The witness."""
        self.fences = fences

    @classmethod
    def of(cls, edges: list[int], blocks: list[int]) -> "Optima | None":
        """All perfect matchings of a graph, or None if it has none. Takes `edges` over.

        The first witness keeps pairs inside `blocks`, consecutive runs of vertices, where that is
        easy. This changes no answer, but saves later searches.
        """
        vertices = exposed = (1 << len(edges)) - 1
        optima = cls(edges, vertices, [UNMATCHED] * len(edges), [])
        reached = 0
        for block in blocks:
            reached |= block
            exposed ^= optima._pair_greedily(exposed & reached, block, exposed)
        if exposed:
            duals = Duals([(vertices, [(0, vertices)])])
            if solve(edges, vertices, optima.mate, duals, exposed, exposed) is None:
                return None
        return optima

    def copy(self) -> "Optima":
        return Optima(self.edges[:], self.vertices, self.mate[:], self.fences[:])

    def leaving(self, inside: int) -> list[int]:
        """The members of a set that the witness pairs with someone outside it."""
        mate = self.mate
        return [vertex for vertex in members(inside) if not inside >> mate[vertex] & 1]

    def confine(self, inside: int) -> None:
        """Keeps the matchings in which the fewest pairs leave a set."""
        leaving = self.leaving(inside)
        if len(leaving) > 1:
            # Whoever has no neighbour inside leaves in every matching.
            bound = [vertex for vertex in leaving if not self.edges[vertex] & inside]
            inside ^= mask_of(bound)
            if len(leaving) - len(bound) > 1:
                self.avoid([(inside, self.vertices ^ inside)])
                return
        # Parity allows no fewer than the witness has.
        if inside & inside - 1:
            self.fences.append(inside)

    def avoid(self, offences: list[tuple[int, int]]) -> None:
        """Keeps the matchings with the fewest pairs that join the two sets of any offence."""
        edges, mate, vertices = self.edges, self.mate, self.vertices
        live = []
        offenders = []
        for near, far in offences:
            near &= vertices
            far &= vertices
            if near and far:
                exposed = [vertex for vertex in members(near) if edges[vertex] & far]
                if exposed:
                    live.append((near, far))
                    offenders += [vertex for vertex in exposed if far >> mate[vertex] & 1]
        if offenders and len(live) == 1:
            near, far = live[0]
            others = vertices ^ far
            if not near & far and not [v for v in offenders if edges[v] & others]:
                # These offend in every matching, and the witness shows that nobody else has to.
                self.cut(near ^ mask_of(offenders), far)
                return
        if offenders:
            self.minimise(_unit_costs(vertices, live), sum_of_sets(live), offenders)
        else:
            for near, far in live:
                self.cut(near, far)

    def minimise(self, costs: Costs, focus: int, paying: list[int]) -> None:
        """Keeps the cheapest matchings. Costs are even and not negative.

        `paying` has an end of each pair of the witness that costs anything, and `focus` is where
        the search should start.
        """
        edges, mate, vertices = self.edges, self.mate, self.vertices
        duals = Duals(costs)
        if self.fences:
            # Crossing a fence twice more loses one pair inside it, which no cost can make up for.
            reward = len(mate) * max(cost for _, row in costs for cost, _ in row) + 2
            for fence in self.fences:
                duals.charge_inside(fence, -2 * reward, -reward)
                if fence.bit_count() % 2:
                    paying = paying + self.leaving(fence)
                    focus |= fence
        exposed = 0
        for vertex in paying:
            if (other := mate[vertex]) != UNMATCHED:
                mate[vertex] = mate[other] = UNMATCHED
                exposed |= 1 << vertex | 1 << other
        blossoms = solve(edges, vertices, mate, duals, exposed, focus)
        assert blossoms is not None  # the old witness is still a perfect matching
        for blossom in blossoms:
            duals.charge_inside(blossom.mask, 2 * blossom.dual)
        self.fences = [blossom.mask for blossom in blossoms]
        for group, tight in duals.tight_sets():
            if tight != vertices:
                for vertex in members(group):
                    edges[vertex] &= tight

    def favour(self, vertex: int, partners: int, *, try_first: int) -> bool:
        """Whether some matching pairs `vertex` with one of `partners`; if so, the witness does.

        It may drop matchings that do not. If none does, those edges are cut.
        """
        if partners >> self.mate[vertex] & 1:
            return True
        reachable = self.edges[vertex] & partners
        if not reachable:
            return False
        if self._switch_to(vertex, try_first if reachable >> try_first & 1 else first(reachable)):
            return True
        # The duals of a refusal rule out other useless edges too, often whole classes of them.
        self.avoid([(1 << vertex, self.vertices & ~partners ^ 1 << vertex)])
        if partners >> self.mate[vertex] & 1:
            return True
        self.cut(1 << vertex, reachable)
        return False

    def take_first(self, vertex: int, partners: int) -> int:
        """Pairs `vertex` with the first of `partners` that any matching allows, and removes both.

        Every matching must pair it with one of them.
        """
        while True:
            reachable = self.edges[vertex] & partners & self.vertices
            bit = reachable & -reachable
            partner = bit.bit_length() - 1
            if partner == self.mate[vertex] or self.favour(vertex, bit, try_first=partner):
                self.remove(1 << vertex | bit)
                return partner

    def remove(self, paired: int) -> None:
        """Fixes pairs of the witness, and leaves the matchings of the other vertices."""
        self.vertices = vertices = self.vertices ^ paired
        if self.fences:
            self.fences = [
                rest
                for fence in self.fences
                if (rest := fence & vertices) & rest - 1 and rest != vertices
            ]

    def cut(self, near: int, far: int) -> None:
        """Drops the edges between two sets. The witness must use none of them."""
        if near and far:
            edges = self.edges
            for one, other in ((near, far), (far, near)) if near != far else ((near, far),):
                keep = self.vertices & ~other
                for vertex in members(one):
                    edges[vertex] &= keep

    def within(self, inside: int, door: int | None) -> "Optima":
        """The matchings of a set alone, without fences, when at most one pair leaves it.

        `door`, the witness's partner outside, stands for all who are outside.
        """
        edges = self.edges[:]
        if door is None:
            return Optima(edges, inside, self.mate[:], [])
        outside, door_bit = self.vertices ^ inside, 1 << door
        edges[door] = 0
        for vertex in members(inside):
            if edges[vertex] & outside:
                edges[vertex] |= door_bit
                edges[door] |= 1 << vertex
        return Optima(edges, inside | door_bit, self.mate[:], [])

    def _switch_to(self, one: int, other: int) -> bool:
        """Puts a pair into the witness if rearranging two or three pairs is enough."""
        mate = self.mate
        others = self.vertices ^ (1 << one | 1 << other)
        return self._join(mate[one], mate[other], others, [(one, other)])

    def _join(self, one: int, other: int, within: int, along: list[Pair]) -> bool:
        """Finds partners for two vertices: each other, or the two of one pair `within`."""
        edges, mate = self.edges, self.mate
        if edges[one] >> other & 1 and self._adopt([*along, (one, other)]):
            return True
        near = edges[one] & within & ~(1 << other)
        far = edges[other] & within & ~(1 << one)
        while near and far:
            via = near.bit_length() - 1
            if far >> mate[via] & 1 and self._adopt([*along, (one, via), (other, mate[via])]):
                return True
            near ^= 1 << via
        return False

    def _adopt(self, pairs: list[Pair]) -> bool:
        # These replace pairs on the same vertices, so parity lets one crossing only replace one.
        for fence in self.fences:
            if sum((fence >> one ^ fence >> other) & 1 for one, other in pairs) > 1:
                return False
        mate = self.mate
        for one, other in pairs:
            mate[one], mate[other] = other, one
        return True

    def _pair_greedily(self, waiting: int, block: int, exposed: int) -> int:
        """Pairs up `waiting`, earliest first, and returns those who found a partner."""
        edges, mate = self.edges, self.mate
        everyone, left = waiting, 0
        while waiting:
            bit = waiting & -waiting
            vertex = bit.bit_length() - 1
            waiting ^= bit
            if partners := edges[vertex] & waiting:
                partner_bit = partners & -partners
                partner = partner_bit.bit_length() - 1
                mate[vertex], mate[partner] = partner, vertex
                waiting ^= partner_bit
            elif left and self._join(vertex, first(left), everyone ^ waiting ^ left ^ bit, []):
                left &= left - 1
            else:
                left |= bit
        return everyone ^ left


def sum_of_sets(offences: list[tuple[int, int]]) -> int:
    near_sides = 0
    for near, _ in offences:
        near_sides |= near
    return near_sides


def _unit_costs(vertices: int, offences: list[tuple[int, int]]) -> Costs:
    """Classes of vertices that offend with the same others, and the cost of doing so."""
    classes = [(vertices, 0)]
    for near, far in offences:
        for one, other in ((near, far), (far, near)) if near != far else ((near, far),):
            split = []
            for group, bad in classes:
                if inside := group & one:
                    split.append((inside, bad | other))
                if inside != group:
                    split.append((group ^ inside, bad))
            classes = split
    return [(group, [(0, vertices ^ bad), (2, bad)]) for group, bad in classes]
