"""Much of an engine only saves work: without it the rounds would be the same, but late.

So the steps of the searches are counted, which no machine's speed affects. A change that needs
fewer should lower the figures here.
"""

from collections import Counter
from functools import cache

import pytest

from benchmarks.hostile import GENERATORS
from tests.positions import random_position, sparse_position
from tests.reference import DATA, loaded
from topboard.dutch import matching_engine, stepwise
from topboard.dutch.field import Field
from topboard.dutch.stepwise.bounds.completion import Completion
from topboard.dutch.stepwise.bounds.search import Search
from topboard.matching import cardinality, optima, solver

LEEWAY = 1.03
STEPS = {
    matching_engine: {
        "solves": (optima, "solve"),
        "repairs": (optima.Optima, "join"),
        "trees": (solver._Forest, "_augment_from"),
        "branches": (solver._Forest, "_branch"),
        "dual moves": (solver._Forest, "move_duals"),
    },
    stepwise: {
        "round cases": (Completion, "_attempt"),
        "bracket cases": (Search, "_bound"),
        "matchings": (cardinality.MaximumMatching, "__init__"),
        "trees": (cardinality._Tree, "path_to"),
    },
}
POSITIONS = {
    "opens": lambda: [one for _, one in loaded(DATA / "rounds" / "open.jsonl.xz")[::4]],
    "tangled": lambda: [one for _, one in loaded(DATA / "rounds" / "tangled.jsonl.xz")[::6]],
    "drawn": lambda: [random_position(seed, players=(12, 40), rounds=(1, 8)) for seed in range(30)],
    "sparse": lambda: [sparse_position(seed) for seed in range(30)],
    "hostile": lambda: [generate(61) for generate in GENERATORS.values()],
    "scattered": lambda: [GENERATORS["scattered_exchanges"](200)],
}
NEEDED = {
    matching_engine: {
        "opens": (126, 253, 219, 313, 83),
        "tangled": (240, 216, 811, 1024, 353),
        "drawn": (171, 139, 366, 477, 169),
        "sparse": (182, 234, 835, 1348, 328),
        "hostile": (136, 264, 629, 1088, 159),
        "scattered": (7, 107, 81, 112, 5),
    },
    stepwise: {
        "opens": (302, 376, 1335, 2157),
        "tangled": (703, 625, 3087, 7418),
        "drawn": (447, 701, 3056, 5813),
        "sparse": (1054, 456, 2610, 7304),
        "hostile": (754, 382, 2001, 10626),
    },
}


@cache
def fields(name):
    return [Field(tournament) for tournament in POSITIONS[name]()]


def counted(function, step, counts):
    def counting(*arguments, **options):
        counts[step] += 1
        return function(*arguments, **options)

    return counting


@pytest.mark.parametrize(
    ("name", "engine"),
    [(name, engine) for engine in NEEDED for name in NEEDED[engine]],
    ids=lambda value: getattr(value, "__name__", value).rpartition(".")[2],
)
def test_an_engine_needs_no_more_steps_than_it_did(name, engine, monkeypatch):
    positions, counts = fields(name), Counter()
    for step, (owner, attribute) in STEPS[engine].items():
        monkeypatch.setattr(owner, attribute, counted(getattr(owner, attribute), step, counts))
    for field in positions:
        engine.pair_field(field)
    found = tuple(counts[step] for step in STEPS[engine])
    assert all(found), found
    assert all(
        now <= LEEWAY * then for now, then in zip(found, NEEDED[engine][name], strict=True)
    ), found
