"""Edge costs and vertex duals, held for whole groups of vertices at once.

The slack of an edge is its cost less the duals of its two ends. No slack is negative, and an
edge without slack is *tight*. Costs are even, so that every dual stays a whole number.
"""

from topboard.matching.bits import members

Row = list[tuple[int, int]]
"""What a vertex's edges cost: (cost, targets), where the targets do not overlap."""
Costs = list[tuple[int, Row]]
"""(class, row) for classes that cover all vertices. An edge costs the same from either end."""


class Duals:
    """Vertices in groups of one row and one dual. There are few groups, however many vertices."""

    __slots__ = ("_by_dual", "groups")

    def __init__(self, costs: Costs) -> None:
        self.groups = [(vertices, 0, row) for vertices, row in costs]
        self._by_dual: dict[int, int] = {}

    def charge_inside(self, inside: int, cost: int, dual: int = 0) -> None:
        """Adds `cost` to the edges within a set, and `dual` to its vertices."""
        groups = []
        for vertices, own, row in self.groups:
            if within := vertices & inside:
                charged = [(old + cost, part) for old, all_ in row if (part := all_ & inside)]
                charged += [(old, part) for old, all_ in row if (part := all_ & ~inside)]
                groups.append((within, own + dual, charged))
            if within != vertices:
                groups.append((vertices ^ within, own, row))
        self.groups = groups

    def tight_sets(self) -> list[tuple[int, int]]:
        """For each group, the vertices to which its members' edges are tight."""
        by_dual = self._by_dual = {}
        for vertices, dual, _ in self.groups:
            by_dual[dual] = by_dual.get(dual, 0) | vertices
        sets = []
        for vertices, dual, row in self.groups:
            tight = 0
            for cost, targets in row:
                if cost - dual in by_dual:
                    tight |= targets & by_dual[cost - dual]
            sets.append((vertices, tight))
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
        self.groups = list(merged.values())


def _neighbours(edges: list[int], vertices: int, shrunk: list[int]) -> int:
    reach = 0
    for blossom in shrunk:
        if inside := vertices & blossom:
            reach |= _neighbours(edges, inside, []) & ~blossom
            vertices ^= inside
    for vertex in members(vertices):
        reach |= edges[vertex]
    return reach
