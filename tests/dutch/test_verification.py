import pytest

import topboard
from tests.dutch.notation import position
from topboard import Board, Pairing
from topboard.dutch.verification import confirmed

FIVE = position(*[""] * 5)
REMATCH_ONLY = position("2w1", "1b0")


def test_an_answer_is_confirmed_unless_the_time_runs_out():
    answer = topboard.pair(FIVE)
    assert confirmed(FIVE, answer, round=None, time_limit=60) is True
    assert confirmed(FIVE, answer, round=None, time_limit=0) is False


def test_a_round_without_a_bye_can_differ_too():
    with pytest.raises(topboard.InternalError, match=r"matching: 1-2; stepwise: -\."):
        confirmed(REMATCH_ONLY, Pairing([Board(1, 2)]), round=None, time_limit=60)


def test_an_impossible_round_and_an_earlier_one_can_be_confirmed():
    assert confirmed(REMATCH_ONLY, None, round=None, time_limit=60)
    assert confirmed(REMATCH_ONLY, topboard.pair(REMATCH_ONLY, round=1), round=1, time_limit=60)


@pytest.mark.parametrize(
    ("answer", "matching", "stepwise"),
    [
        (Pairing([Board(1, 3), Board(5, 2)], 4), ("5-2", "4-0"), ("4-2", "5-0")),
        (None, ("-",), ("1-3", "4-2", "5-0")),
    ],
)
def test_a_difference_names_the_boards_that_only_one_engine_has(answer, matching, stepwise):
    with pytest.raises(topboard.InternalError) as error:
        confirmed(FIVE, answer, round=None, time_limit=60)
    assert error.value.messages[0].params == {"matching": matching, "stepwise": stepwise}
