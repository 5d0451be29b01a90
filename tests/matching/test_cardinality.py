import random
from itertools import combinations

import networkx
import pytest

from topboard.matching.bits import mask_of, members
from topboard.matching.cardinality import MaximumMatching, augmenting_path


def graph_of(size, edges):
    graph = [0] * size
    for one, other in edges:
        graph[one] |= 1 << other
        graph[other] |= 1 << one
    return graph


def random_graphs(count, largest):
    """Mostly sparse, where blossoms nest, and with some vertices left out."""
    lot = random.Random(largest)
    for _ in range(count):
        size = lot.randint(0, largest)
        degree = lot.choice([1, 2, 3, 4, size / 2])
        edges = [edge for edge in combinations(range(size), 2) if lot.random() * size < degree]
        yield graph_of(size, edges), mask_of(v for v in range(size) if lot.random() < 0.9)


def subgraph(graph, vertices):
    return networkx.Graph({v: members(graph[v] & vertices) for v in members(vertices)})


def most_edges(graph, vertices):
    return len(networkx.max_weight_matching(subgraph(graph, vertices)))


def assert_matches(graph, mate, vertices):
    assert mask_of(mate) == vertices
    assert all(mate[other] == one and graph[one] >> other & 1 for one, other in mate.items())


def test_matching_is_as_large_as_that_of_networkx():
    for graph, vertices in random_graphs(300, 40):
        matching = MaximumMatching(graph, vertices)
        assert_matches(graph, matching.mate, vertices ^ matching.unmatched)
        assert len(matching.mate) == 2 * most_edges(graph, vertices)


def test_spare_vertices_are_those_that_a_largest_matching_can_miss():
    for graph, vertices in random_graphs(150, 14):
        size = most_edges(graph, vertices)
        spare = [v for v in members(vertices) if most_edges(graph, vertices ^ 1 << v) == size]
        assert members(MaximumMatching(graph, vertices).spare) == spare


def test_barrier_cuts_off_more_odd_components_than_it_can_serve():
    for graph, vertices in random_graphs(1000, 60):
        matching = MaximumMatching(graph, vertices)
        assert_matches(graph, matching.mate, vertices ^ matching.unmatched)
        parts = networkx.connected_components(subgraph(graph, vertices ^ matching.barrier))
        odd = [mask_of(part) for part in parts if len(part) % 2]
        assert sorted(matching.odd_components()) == sorted(odd)
        assert len(odd) - matching.barrier.bit_count() == matching.unmatched.bit_count()


def test_start_is_kept_where_it_still_fits():
    square = graph_of(4, [(0, 1), (1, 2), (2, 3), (3, 0)])
    for start in ({0: 1, 1: 0, 2: 3, 3: 2}, {0: 3, 3: 0, 1: 2, 2: 1}):
        assert MaximumMatching(square, 0b1111, start=start).mate == start


def test_start_from_another_graph_does_no_harm():
    start = {}
    for graph, vertices in random_graphs(300, 30):
        warm = MaximumMatching(graph, vertices, start=start)
        assert_matches(graph, warm.mate, vertices ^ warm.unmatched)
        assert warm.spare == MaximumMatching(graph, vertices).spare
        start = warm.mate


def test_path_is_found_exactly_if_the_two_can_join():
    outcomes = set()
    for graph, vertices in random_graphs(400, 16):
        if vertices.bit_count() < 2:
            continue
        one, other, *_ = members(vertices)
        mate = MaximumMatching(graph, vertices ^ mask_of([one, other])).mate
        vertices = mask_of([one, other, *mate])
        path = augmenting_path(graph, vertices, mate, one, other)
        outcomes.add(min(len(path), 3))
        if path:
            assert_matches(graph, mate | dict(path) | {b: a for a, b in path}, vertices)
        else:
            assert 2 * most_edges(graph, vertices) == len(mate)
    assert outcomes == {0, 1, 2, 3}


def test_long_paths_and_deeply_nested_blossoms_need_no_recursion():
    size = 5001
    start = {v: v + 1 if v % 2 else v - 1 for v in range(1, size)}
    line = [(v, v + 1) for v in range(size)]
    assert not MaximumMatching(graph_of(size + 1, line), (2 << size) - 1, start=start).unmatched
    triangles = graph_of(size + 1, line + [(v, v + 2) for v in range(0, size - 2, 2)])
    everyone = (1 << size) - 1
    assert MaximumMatching(triangles, everyone, start=start).odd_components() == [everyone]


def test_search_can_be_interrupted():
    def interrupt():
        raise TimeoutError

    with pytest.raises(TimeoutError):
        MaximumMatching(graph_of(3, [(0, 1), (1, 2)]), 0b111, interrupt=interrupt)
