"""Edge costs and vertex duals, held for whole groups of vertices at once.

The slack of an edge is its cost less the duals of its two ends. No slack is negative, and an
edge without slack is *tight*. Costs are even, so that every dual stays a whole number.
"""

from topboard.matching.bits import members

Row = list[tuple[int, int]]
"""What a vertex's edges cost: (cost, targets), where the targets do not overlap."""


class Duals:
    """Vertices in groups of one row and one dual. There are few groups, however many vertices."""

    __slots__ = ("_by_dual", "_tight_sets", "groups")

    def __init__(self, groups: list[tuple[int, int, Row]]) -> None:
        self.groups = groups
        """(members, dual, row). An edge costs the same from either end."""
        self._by_dual: dict[int, int] = {}
        self._tight_sets: list[tuple[int, int]] = []

    @classmethod
    def free(cls, vertices: int) -> "Duals":
        """No costs and no duals."""
        return cls([(vertices, 0, [(0, vertices)])])

    def charge(self, near: int, far: int, cost: int) -> None:
        """Adds `cost` to each edge that joins two sets, which may overlap."""
        both = near & far
        if both:
            self._charge_rows(both, near | far, cost, 0)
        if near != both:
            self._charge_rows(near ^ both, far, cost, 0)
        if far != both:
            self._charge_rows(far ^ both, near, cost, 0)

    def reward(self, inside: int, amount: int) -> None:
        """Lowers the duals in a set by `amount` and its edges' costs by twice that.

        The edges inside keep their slack, and those that leave gain some.
        """
        self._charge_rows(inside, inside, -2 * amount, -amount)

    def tight_sets(self) -> list[tuple[int, int]]:
        """For each group, the vertices to which its members' edges are tight."""
        sets = self._tight_sets
        if not sets:
            by_dual = self._by_dual = {}
            for vertices, dual, _ in self.groups:
                by_dual[dual] = by_dual[dual] | vertices if dual in by_dual else vertices
            for vertices, dual, row in self.groups:
                tight = 0
                for cost, targets in row:
                    if cost - dual in by_dual:
                        tight |= targets & by_dual[cost - dual]
                sets.append((vertices, tight))
            if len(sets) > 4:  # the search looks a vertex's group up from the front
                sets.sort(key=lambda each: -each[0].bit_count())
        return sets

    def largest_step(self, edges: list[int], even: int, odd: int, shrunk: list[int]) -> int:
        """How far the `even` duals can rise, and the `odd` ones fall; 0 if without limit.

        Edges within one of the `shrunk` sets keep their slack. `tight_sets` must be up to date.
        """
        step = 0
        for vertices, dual, row in self.groups:
            if not vertices & even:
                continue
            reach = _neighbours(edges, vertices & even, shrunk) & ~odd
            for cost, targets in row:
                if not (reached := targets & reach):
                    continue
                for theirs, holders in self._by_dual.items():
                    if ends := reached & holders:
                        room = cost - dual - theirs
                        if ends & even:  # both ends rise
                            room //= 2
                        if room < step or not step:
                            step = room
        return step

    def shift(self, step: int, even: int, odd: int) -> None:
        merged: dict[tuple[int, int], tuple[int, int, Row]] = {}
        for vertices, dual, row in self.groups:
            rising, falling = vertices & even, vertices & odd
            for part, moved in (
                (rising, dual + step),
                (falling, dual - step),
                (vertices ^ rising ^ falling, dual),
            ):
                if part:
                    key = (id(row), moved)
                    merged[key] = (merged[key][0] | part if key in merged else part, moved, row)
        self.groups, self._tight_sets = list(merged.values()), []

    def _charge_rows(self, payers: int, charged: int, cost: int, dual: int) -> None:
        groups = []
        for group in self.groups:
            vertices, own, row = group
            if not (within := vertices & payers):
                groups.append(group)
                continue
            dearer = []
            for old, targets in row:
                if part := targets & charged:
                    dearer.append((old + cost, part))
                if part != targets:
                    dearer.append((old, targets ^ part))
            groups.append((within, own + dual, dearer))
            if within != vertices:
                groups.append((vertices ^ within, own, row))
        self.groups, self._tight_sets = groups, []


def _neighbours(edges: list[int], vertices: int, shrunk: list[int]) -> int:
    reach = 0
    for blossom in shrunk:
        if inside := vertices & blossom:
            reach |= _neighbours(edges, inside, []) & ~blossom
            vertices ^= inside
    for vertex in members(vertices):
        reach |= edges[vertex]
    return reach
