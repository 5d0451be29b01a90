"""Random graphs and the slow, obvious answers about them."""

from itertools import combinations

from topboard.matching.bits import mask_of, members


def random_graph(rng, size, density):
    edges = [0] * size
    for one, other in combinations(range(size), 2):
        if rng.random() < density:
            edges[one] |= 1 << other
            edges[other] |= 1 << one
    return edges


def random_set(rng, vertices, share=0.5):
    return mask_of(vertex for vertex in members(vertices) if rng.random() < share)


def random_costs(rng, size, class_count, highest):
    """The solver's groups, and the same costs as a function of two vertices."""
    class_of = [rng.randrange(class_count) for _ in range(size)]
    table = {}
    for one in range(class_count):
        for other in range(one + 1):
            table[one, other] = table[other, one] = 2 * rng.randint(0, highest)
    classes = [mask_of(v for v in range(size) if class_of[v] == c) for c in range(class_count)]
    rows = [
        (vertices, 0, [(table[one, other], targets) for other, targets in enumerate(classes)])
        for one, vertices in enumerate(classes)
    ]
    return rows, lambda one, other: table[class_of[one], class_of[other]]


def perfect_matchings(edges, vertices):
    if not vertices:
        return [frozenset()]
    one, *_ = members(vertices)
    return [
        rest | {(one, other)}
        for other in members(edges[one] & vertices)
        for rest in perfect_matchings(edges, vertices ^ 1 << one ^ 1 << other)
    ]


def pairs_of(mate, vertices):
    return frozenset(
        (vertex, mate[vertex]) for vertex in members(vertices) if vertex < mate[vertex]
    )
