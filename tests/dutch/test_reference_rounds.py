import pytest

import topboard
from tests.reference import DATA, SAMPLES, answer, loaded, mismatches

CASES = DATA / "cases"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name.split(".")[0])
def test_recorded_rounds_are_met_in_pairs_colours_and_order(sample):
    assert next(mismatches(loaded(sample)), None) is None


@pytest.mark.parametrize("expected", sorted(CASES.glob("*.expected")), ids=lambda path: path.stem)
def test_reported_case_is_met(expected):
    tournament = topboard.load(expected.with_suffix(".trf"))
    assert answer(tournament) == expected.read_text(encoding="ascii")


def test_impossible_round_is_refused_by_its_number():
    with pytest.raises(topboard.NoValidPairing, match=r"No valid pairing exists.*round 4"):
        topboard.pair(topboard.load(CASES / "no_valid_pairing.trf"))
