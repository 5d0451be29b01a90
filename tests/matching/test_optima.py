"""Each operation on `Optima` must leave exactly the matchings that brute force leaves."""

import random

import pytest

from tests.matching.graphs import (
    pairs_of,
    perfect_matchings,
    random_costs,
    random_graph,
    random_set,
)
from topboard.matching.bits import first, mask_of, members
from topboard.matching.duals import Duals
from topboard.matching.optima import Optima
from topboard.matching.solver import UNMATCHED


def crossings(matching, inside):
    return sum((inside >> one ^ inside >> other) & 1 for one, other in matching)


def described_by(optima):
    return {
        matching
        for matching in perfect_matchings(optima.edges, optima.vertices)
        if all(crossings(matching, fence) <= 1 for fence in optima.fences)
    }


def cheapest(matchings, cost):
    total = {matching: sum(cost(*pair) for pair in matching) for matching in matchings}
    return {matching for matching in matchings if total[matching] == min(total.values())}


def confine(rng, optima, expected):
    inside = random_set(rng, optima.vertices)
    optima.confine(inside)
    expected = cheapest(expected, lambda *pair: crossings([pair], inside))
    if len(optima.leaving(inside)) == 1:
        leaving = {pair for matching in expected for pair in matching if crossings([pair], inside)}
        assert optima.leavers(inside) == mask_of(v for pair in leaving for v in pair) & inside
    return expected


def avoid(rng, optima, expected):
    offences = []
    for _ in range(rng.randint(1, 2)):
        near, far = random_set(rng, optima.vertices, 0.4), random_set(rng, optima.vertices)
        offences.append((near, rng.choice([near, far, far & ~near])))
    optima.avoid(offences)
    return cheapest(
        expected,
        lambda a, b: sum(
            (near >> a & far >> b | near >> b & far >> a) & 1 for near, far in offences
        ),
    )


def minimise(rng, optima, expected):
    rows, cost = random_costs(rng, len(optima.mate), 3, 2)
    left = optima.vertices
    groups = [(group & left, 0, [(c, to & left) for c, to in row]) for group, _, row in rows]
    paying = [vertex for vertex in members(left) if cost(vertex, optima.mate[vertex])]
    optima.minimise(Duals(groups), 4, paying, random_set(rng, left))
    return cheapest(expected, cost)


def take_first(rng, optima, expected):
    vertex = rng.choice(members(optima.vertices))
    pairs = {pair for matching in expected for pair in matching if vertex in pair}
    partner = first(mask_of(sum(pair) - vertex for pair in pairs))
    assert optima.take_first(vertex, optima.vertices) == partner
    pair = (min(vertex, partner), max(vertex, partner))
    return {matching - {pair} for matching in expected if pair in matching}


@pytest.mark.parametrize("seed", range(6))
def test_narrowing_keeps_exactly_the_best_matchings(seed):
    rng = random.Random(seed)
    for _ in range(50):
        size = rng.choice([4, 6, 6, 8, 8, 8, 10])
        edges = random_graph(rng, size, rng.uniform(0.3, 0.9))
        everyone = (1 << size) - 1
        expected = set(perfect_matchings(edges, everyone))
        optima = Optima(edges, everyone, [UNMATCHED] * size, [])
        assert optima.complete(everyone) == bool(expected)
        while expected and optima.vertices:
            expected = rng.choice([confine, avoid, minimise, take_first])(rng, optima, expected)
            assert described_by(optima) == expected
            assert pairs_of(optima.mate, optima.vertices) in expected
