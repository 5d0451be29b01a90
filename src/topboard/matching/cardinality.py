"""Matchings with as many edges as possible, by Edmonds' blossom method on bit masks.

A graph gives each vertex the mask of its neighbours, and must be symmetric. Only the subgraph on
`vertices` is looked at, so one graph serves many questions.
"""

from collections.abc import Callable, Mapping, Sequence

from topboard.matching.bits import first, members

Graph = Sequence[int] | Mapping[int, int]


class MaximumMatching:
    """A largest matching, with the proof that there is no larger one (Gallai and Edmonds).

    The proof: without the `barrier`, the `odd_components` are cut off from the rest and from each
    other. Each has a vertex to spare, and they outnumber the barrier by the number `unmatched`.

    It grows from whatever part of `start`, a table of mates, is still in the graph.
    `interrupt` is called before each search for a path, and may raise.
    """

    __slots__ = ("_blossoms", "barrier", "mate", "spare", "unmatched")

    def __init__(
        self,
        graph: Graph,
        vertices: int,
        *,
        start: Mapping[int, int] | None = None,
        interrupt: Callable[[], None] | None = None,
    ) -> None:
        self.mate, waiting = _first_guess(graph, vertices, start or {})
        """Each matched vertex's partner, in both directions."""
        self.unmatched = 0
        self.spare = 0
        """The vertices that some largest matching leaves unmatched."""
        self.barrier = 0
        """The other neighbours of spare vertices. Every largest matching gives each a spare one."""
        self._blossoms: list[int] = []
        while waiting:
            if interrupt:
                interrupt()
            root = first(waiting)
            waiting ^= 1 << root
            tree = _Tree(graph, vertices, self.mate, root)
            if path := tree.path_to(waiting):
                waiting ^= 1 << path[0][0]
                for one, other in path:
                    self.mate[one], self.mate[other] = other, one
            else:  # no later path can pass through this tree either
                self.unmatched |= 1 << root
                self.spare |= tree.outer
                self.barrier |= tree.inner
                self._blossoms += tree.blossoms.values()
                vertices ^= tree.outer | tree.inner

    def odd_components(self) -> list[int]:
        """The connected parts of `spare`. All of a part but any one vertex can be matched in it."""
        alone = self.spare ^ sum(self._blossoms)
        return [*self._blossoms, *(1 << vertex for vertex in members(alone))]


def augmenting_path(
    graph: Graph, vertices: int, mate: Mapping[int, int], one: int, other: int
) -> list[tuple[int, int]]:
    """The new edges that would take these two into a matching of all other `vertices`, or none.

    What `mate` says of the two themselves, or of anything outside `vertices`, is ignored.
    """
    if graph[one] >> other & 1:
        return [(other, one)]
    return _Tree(graph, vertices, mate, one).path_to(1 << other)


def _first_guess(
    graph: Graph, vertices: int, start: Mapping[int, int]
) -> tuple[dict[int, int], int]:
    """A matching that no single edge can be added to, and the vertices it leaves."""
    mate: dict[int, int] = {}
    free = vertices
    for one, other in start.items():
        if one < other and free >> one & 1 and (graph[one] & free) >> other & 1:
            mate[one], mate[other] = other, one
            free ^= 1 << one | 1 << other
    left = 0
    while free:
        bit = free & -free
        free ^= bit
        one = bit.bit_length() - 1
        if options := graph[one] & free:
            bit = options & -options
            free ^= bit
            other = bit.bit_length() - 1
            mate[one], mate[other] = other, one
        else:
            left |= bit
    return mate, left


class _Tree:
    """The alternating paths from one unmatched root. Those to `outer` vertices have even length."""

    __slots__ = ("_back", "_graph", "_mate", "_merged", "_root", "_vertices", "blossoms", "inner",
                 "outer")  # fmt: skip

    def __init__(self, graph: Graph, vertices: int, mate: Mapping[int, int], root: int) -> None:
        self._graph = graph
        self._vertices = vertices
        self._mate = mate
        self._root = root
        self.outer = 1 << root
        self.inner = 0
        self.blossoms: dict[int, int] = {}
        """The outermost blossoms, by their base."""
        self._merged: dict[int, int] = {}
        """For a vertex in a blossom, one that is nearer to the base."""
        self._back: dict[int, int] = {}
        """For an outer vertex's mate, the next vertex on its path to the root."""

    def path_to(self, free: int) -> list[tuple[int, int]]:
        """The unmatched edges of a path from one of `free`, named first, to the root; or none.

        All other vertices must be matched.
        """
        graph, mate = self._graph, self._mate
        if graph[self._root] & free:
            return self._trace(self._root, free)
        unseen = self._vertices & ~free & ~self.outer
        queue = [self._root]
        for vertex in queue:
            while new := graph[vertex] & unseen:
                inner = new.bit_length() - 1
                outer = mate[inner]
                self._back[inner] = vertex
                if graph[outer] & free:
                    return self._trace(outer, free)
                self.inner |= 1 << inner
                self.outer |= 1 << outer
                unseen ^= 1 << inner | 1 << outer
                queue.append(outer)
            while across := graph[vertex] & self.outer & ~self.blossoms.get(self._base(vertex), 0):
                for outer in self._shrink(vertex, across.bit_length() - 1):
                    if graph[outer] & free:
                        return self._trace(outer, free)
                    queue.append(outer)
        return []

    def _trace(self, outer: int, free: int) -> list[tuple[int, int]]:
        path = [(first(self._graph[outer] & free), outer)]
        while outer != self._root:
            behind = self._mate[outer]
            outer = self._back[behind]
            path.append((behind, outer))
        return path

    def _base(self, vertex: int) -> int:
        merged = self._merged
        base = vertex
        while base in merged:
            base = merged[base]
        while vertex != base:
            merged[vertex], vertex = base, merged[vertex]
        return base

    def _fork(self, one: int, other: int) -> int:
        """The base at which the paths from these two to the root join."""
        passed = set()
        while True:
            one = self._base(one)
            if one != self._root:
                if one in passed:
                    return one
                passed.add(one)
                one = self._back[self._mate[one]]
            elif self._base(other) == self._root:
                return one
            one, other = other, one

    def _shrink(self, one: int, other: int) -> list[int]:
        """Makes a blossom of the odd cycle that this edge closes. Returns who becomes outer."""
        base = self._fork(one, other)
        parts, turned = set(), []
        for vertex, across in ((one, other), (other, one)):
            while (part := self._base(vertex)) != base:
                parts.add(part)
                self._back[vertex] = across
                across = self._mate[vertex]
                if self.inner >> across & 1:
                    turned.append(across)
                vertex = self._back[across]
        blossom = self.blossoms.get(base, 1 << base)
        for part in (*parts, *turned):
            blossom |= self.blossoms.pop(part, 1 << part)
            self._merged[part] = base
        self.blossoms[base] = blossom
        self.outer |= blossom
        self.inner &= ~blossom
        return turned
