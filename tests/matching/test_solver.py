import random
from itertools import combinations

import networkx
import pytest

from tests.matching.graphs import (
    pairs_of,
    perfect_matchings,
    random_costs,
    random_graph,
    random_set,
)
from topboard.matching.bits import _byte_table, first, mask_of, members
from topboard.matching.duals import Duals
from topboard.matching.solver import UNMATCHED, solve


def cheapest(edges, rows, cost, focus):
    """The solver's cost, after checking from its duals that nothing cheaper exists."""
    vertices = (1 << len(edges)) - 1
    mate, duals = [UNMATCHED] * len(edges), Duals(rows)
    blossoms = solve(edges, vertices, mate, duals, vertices, focus)
    if blossoms is None:
        return None
    assert all(edges[v] >> mate[v] & 1 and mate[mate[v]] == v for v in range(len(edges)))
    dual = {vertex: value for group, value, _ in duals.groups for vertex in members(group)}
    for blossom in blossoms:
        assert blossom.dual > 0
        assert sum(not blossom.mask >> mate[v] & 1 for v in members(blossom.mask)) == 1
    for one, other in combinations(range(len(edges)), 2):
        if edges[one] >> other & 1:
            shared = sum(b.dual for b in blossoms if b.mask >> one & b.mask >> other & 1)
            slack = cost(one, other) - dual[one] - dual[other] + 2 * shared
            assert slack == 0 if mate[one] == other else slack >= 0
    return sum(cost(*pair) for pair in pairs_of(mate, vertices))


def random_problem(rng, size):
    edges = random_graph(rng, size, rng.choice([3 / size, 0.3, 0.6, 1]))
    rows, cost = random_costs(rng, size, rng.randint(1, size), rng.choice([1, 5, 1000, 10**30]))
    return edges, rows, cost, random_set(rng, (1 << size) - 1)


@pytest.mark.parametrize("seed", range(4))
def test_cost_equals_brute_force(seed):
    rng = random.Random(seed)
    for _ in range(150):
        edges, rows, cost, focus = random_problem(rng, rng.randint(1, 10))
        matchings = perfect_matchings(edges, (1 << len(edges)) - 1)
        best = min((sum(cost(*pair) for pair in each) for each in matchings), default=None)
        assert cheapest(edges, rows, cost, focus) == best


@pytest.mark.parametrize("seed", range(4))
def test_cost_equals_networkx(seed):
    rng = random.Random(seed)
    for _ in range(30):
        size = 2 * rng.randint(6, 20)
        edges, rows, cost, focus = random_problem(rng, size)
        graph = networkx.Graph()
        for one in range(size):
            for other in members(edges[one]):
                graph.add_edge(one, other, weight=10**40 - cost(one, other))
        found = networkx.max_weight_matching(graph, maxcardinality=True)
        best = sum(cost(*pair) for pair in found) if 2 * len(found) == size else None
        assert cheapest(edges, rows, cost, focus) == best


@pytest.mark.parametrize("shrunk", [[0b111, 0b111000], [0b111000, 0b111]])
def test_a_step_of_the_duals_heeds_the_edges_of_every_blossom(shrunk):
    # Each triangle has one edge out: 0-6 costs 2, and 3-7 costs 4.
    edges = [1 << 6 | 0b110, 0b101, 0b11, 1 << 7 | 0b110000, 0b101000, 0b11000, 1, 1 << 3]
    both = 0b111111
    duals = Duals.free(0b11111111)
    duals.charge(both, 1 << 6, 2)
    duals.charge(both, 1 << 7, 4)
    duals.tight_sets()
    assert duals.largest_step(edges, both, 0, shrunk) == 2


def test_a_byte_is_looked_up_as_its_vertices():
    assert [mask_of(vertices) for vertices in _byte_table(8)] == [n << 8 for n in range(256)]


@pytest.mark.slow
def test_blossoms_nested_deeper_than_the_call_stack_are_rematched():
    # A strip of triangles, whose only way out is at the far end from the exposed vertex.
    size = 4002
    strip = (1 << size - 1) - 1
    edges = [
        mask_of({max(v - 2, 0), max(v - 1, 0), v + 1, v + 2} - {v}) & strip for v in range(size)
    ]
    edges[size - 2] |= 1 << size - 1
    edges[size - 1] = 1 << size - 2
    mate = [UNMATCHED, *(v + 1 if v % 2 else v - 1 for v in range(1, size - 1)), UNMATCHED]
    outside = 1 << size - 1
    duals = Duals([(strip, 0, [(0, strip), (2, outside)]), (outside, 0, [(2, strip)])])
    blossoms = solve(edges, strip | outside, mate, duals, 1 | outside, 1)
    assert [blossom.mask for blossom in blossoms] == [strip]
    assert all(edges[v] >> mate[v] & 1 and mate[mate[v]] == v for v in range(size))


@pytest.mark.parametrize("vertices", [[], [0], [3, 64, 999], list(range(1, 200, 3))])
def test_a_set_lists_its_members_in_ascending_order(vertices):
    assert members(mask_of(vertices)) == vertices
    assert first(mask_of(vertices)) == min(vertices, default=-1)
