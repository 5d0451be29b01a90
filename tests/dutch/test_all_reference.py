"""Every recorded round in `../shared`. Too slow for each run: `pytest -m slow`."""

import pytest

from tests.reference import SAMPLES, SHARED, mismatches, needs_shared, recorded_rounds

pytestmark = [pytest.mark.slow, needs_shared]


@pytest.mark.parametrize("engine", ["matching", "stepwise"])
@pytest.mark.parametrize("name", [sample.name for sample in SAMPLES])
def test_every_recorded_round_is_met(name, engine):
    assert mismatches(recorded_rounds(SHARED / "rounds" / name), engine=engine) == []


@pytest.mark.parametrize("players", [250, 500, 1001, 3000])
def test_every_round_of_a_large_open_is_met(players):
    assert mismatches(recorded_rounds(SHARED / "large" / f"{players}.jsonl.xz")) == []
