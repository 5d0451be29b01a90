"""Columns 81-84: the totals that are legal, and the byes that only they reveal."""

import itertools

import pytest

from tests.trf.samples import (
    faults,
    five_with,
    found,
    line,
    outcome,
    outcomes,
    read,
    rounds_in_doubt,
    text,
)
from topboard import Result

BLANK = "0000 -  "


@pytest.mark.parametrize("points", ["1.5", "2.0", "2.5", "3.0"])
def test_the_points_may_include_the_coming_bye_and_virtual_points(points):
    player = line(2, points, "4 b 1", "1 w =", "0000 - H")
    tournament = read("XXA    2  0.0  0.0  1.0", players=five_with(player))
    assert (tournament.scores()[2], tournament.warnings) == (1.5, ())


def test_points_that_contradict_the_results_are_refused():
    (fault,) = faults(text(players=five_with(line(2, "2.0", "4 b 1", "1 w ="))))
    assert str(fault).startswith(
        "Line 4: Player 2: the points in columns 81-84 are 2.0, but the results add up to 1.5."
    )


def test_missing_points_are_added_up():
    tournament = read(players=five_with(line(2, "", "4 b 1", "1 w =")))
    assert (tournament, found(tournament.warnings)) == (read(), [("points-missing", 4)])


def test_an_unstated_point_system_loads_and_names_the_line_that_mends_it():
    players = [line(1, "3.0", "3 w 1"), line(2, "3.0", "4 b 1")]
    players += [line(3, "0.0", "1 b 0"), line(4, "0.0", "2 w 0")]
    tournament = read(players=players)
    assert outcome(tournament) == ["scoring-not-stated"]
    mended = read(tournament.doubts[0].message.params["record"], players=players)
    assert (mended.scoring.win, mended.warnings) == (3, ())


@pytest.mark.parametrize(("points", "bye"), [("0.5", Result.HALF_BYE), ("1.0", Result.FULL_BYE)])
def test_one_blank_bye_is_known_from_the_points(points, bye):
    tournament = read(line(6, points, "     -  ", "0000 - Z"))
    assert tournament.player(6).games[0].result is bye
    assert (found(tournament.warnings), tournament.doubts) == ([("bye-from-points", 8)], ())


def test_blank_byes_that_must_all_be_full_are_certain():
    tournament = read(line(6, "2.0", BLANK, BLANK))
    assert [game.result for game in tournament.player(6).games] == [Result.FULL_BYE] * 2
    assert tournament.doubts == ()


@pytest.mark.parametrize("cell", [BLANK, "0000 - 1"])
def test_a_full_point_of_unknown_kind_blocks_only_its_own_round(cell):
    tournament = read(players=five_with(line(3, "1.0", "1 b 0", cell)))
    assert tournament == read()
    assert rounds_in_doubt(tournament) == [2]


@pytest.mark.parametrize(
    ("player", "rounds"),
    [
        (line(6, "0.5", BLANK, BLANK), [3, 4]),  # only the floats differ
        (line(6, "0.5", BLANK, BLANK, "0000 - Z", "0000 - Z"), []),
        (line(6, "1.0", BLANK, BLANK), [3, 4, 5, 6, 7, 8, 9]),  # a full point would bar the bye
        (line(6, "0.5", "", "0000 - Z"), [3, 4, 5, 6, 7, 8, 9]),  # the points may be wrong
    ],
)
def test_shared_points_block_the_rounds_that_depend_on_the_share(player, rounds):
    tournament = read(player)
    assert found(tournament.warnings) == [("byes-uncertain", 8)]
    assert rounds_in_doubt(tournament) == rounds


def test_the_refusal_names_line_player_rounds_and_the_mend():
    (doubt,) = read(line(6, "0.5", BLANK, BLANK)).doubts
    assert str(doubt.message) == (
        "Line 8: Player 6: the results of rounds 1, 2 are blank, and the points column leaves "
        "0.5 to share among them. Enter H, F, U or Z in each."
    )


def test_a_surplus_that_a_coming_bye_may_be_part_of_is_not_given_to_a_blank():
    tournament = read(line(6, "1.0", BLANK, "0000 - Z", "0000 - H"))
    assert rounds_in_doubt(tournament) == [4, 5, 6, 7, 8, 9]


def test_a_round_that_is_not_in_doubt_pairs_the_same_for_every_share():
    def event(first, third):
        return read(
            head=["XXR 7"],
            players=[
                line(1, "2.0", "3 w 1", "5 b 0", "2 w 1"),
                line(2, "1.0", "4 b 1", "0000 - Z", "1 b 0"),
                line(3, "1.5", "1 b 0", "4 w =", "6 w 1"),
                line(4, "0.5", "2 w 0", "3 b =", "0000 - Z"),
                line(5, "2.0", first, "1 w 1", third),
                line(6, "0.0", "0000 - Z", "0000 - Z", "3 b 0"),
            ],
        )

    shares = [event(*share) for share in ("HH", *itertools.permutations("FZ"), "UZ", "ZU")]
    differing = [
        round for round in range(1, 5) if len({str(outcome(one, round)) for one in shares}) > 1
    ]
    assert differing
    assert all(outcomes(event(BLANK, BLANK))[k - 1] == ["byes-uncertain"] for k in differing)
