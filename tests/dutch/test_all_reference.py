"""Every recorded round in `../shared`. Too slow for each run: `pytest -m slow`."""

import pytest

import topboard
from tests.reference import SAMPLES, SHARED, mismatches, needs_shared, recorded_rounds

pytestmark = [pytest.mark.slow, needs_shared]


def missed(path, **options):
    rounds = ((record, topboard.loads(record.trf)) for record in recorded_rounds(path))
    return list(mismatches(rounds, **options))


@pytest.mark.parametrize("engine", ["matching", "stepwise"])
@pytest.mark.parametrize("name", [sample.name for sample in SAMPLES])
def test_every_recorded_round_is_met(name, engine):
    assert missed(SHARED / "rounds" / name, engine=engine) == []


@pytest.mark.parametrize("players", [250, 500, 1001, 3000])
def test_every_round_of_a_large_open_is_met(players):
    assert missed(SHARED / "large" / f"{players}.jsonl.xz") == []
