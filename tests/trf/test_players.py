"""Record 001: its fields, its cells, and which rounds they show to be over."""

import pytest

import topboard
from tests.trf.samples import FIVE, faults, five_with, found, line, outcome, read, text
from topboard import Colour, Game, NationalRating, Player, Result

FULL = "001    1 wWFM Ärvane, Zoë                       2260 GER    12345678 1990/04/01  0.0    7"


def test_every_field_is_read_from_its_columns():
    national = "SUI    1 w NM Ärvane, Z.                        2301 ZH       X28735 1990"
    assert read(national, players=[FULL]).players == (
        Player(
            1,
            "Ärvane, Zoë",
            2260,
            sex="w",
            title="WFM",
            federation="GER",
            fide_id="12345678",
            born="1990/04/01",
            reported_rank=7,
            national_ratings=(
                NationalRating(
                    "SUI",
                    2301,
                    name="Ärvane, Z.",
                    sex="w",
                    title="NM",
                    region="ZH",
                    national_id="X28735",
                    born="1990",
                ),
            ),
        ),
    )


def test_every_field_is_found_without_its_columns():
    assert read(players=[" ".join(FULL.split())]).players == read(players=[FULL]).players


def test_a_name_may_start_a_column_late_and_the_rank_be_missing():
    tournament = read(players=[line(1, "0.0", name=" alice")[:84]])
    assert (tournament.player(1).name, tournament.warnings) == ("alice", ())


def test_a_rating_that_is_no_number_is_left_out():
    tournament = read(players=[line(1, "0.0", rating="unr."), line(2, "0.0", rating=0)])
    assert [player.rating for player in tournament.players] == [None, None]
    assert found(tournament.warnings) == [("bad-rating", 3)]


@pytest.mark.parametrize(
    ("cell", "points", "result", "repaired"),
    [
        ("U", "1.0", Result.PAIRING_BYE, False),
        ("0000 - f", "1.0", Result.FULL_BYE, False),
        ("   0 - H", "0.5", Result.HALF_BYE, False),
        ("0000   -", "0.0", Result.ZERO_BYE, False),
        ("0000 -  ", "0.0", Result.ZERO_BYE, False),
        ("", "0.0", Result.ZERO_BYE, False),
        ("0000 - +", "1.0", Result.PAIRING_BYE, True),
        ("0000 w +", "1.0", Result.PAIRING_BYE, True),
        ("0000 - =", "0.5", Result.HALF_BYE, True),
        ("0000 - ½", "0.5", Result.HALF_BYE, True),
        ("0000 - 0", "0.0", Result.ZERO_BYE, True),
    ],
)
def test_a_cell_without_opponent_is_a_bye(cell, points, result, repaired):
    tournament = read(line(6, points, cell, "0000 - Z"))
    assert tournament.player(6).games[0] == Game(result)
    assert found(tournament.warnings) == [("cell-repaired", 8)] * repaired


@pytest.mark.parametrize(
    ("white", "black", "points", "game"),
    [
        ("2 w w", "1 b L", ("1", "0"), Game(Result.UNRATED_WIN, 2, Colour.WHITE)),
        ("0002 W 1", "1 B 0", ("1,0", "0.00"), Game(Result.WIN, 2, Colour.WHITE)),
        ("2 w ½", "1 b =", (".5", "½"), Game(Result.DRAW, 2, Colour.WHITE)),
        ("2 - +", "1 - -", ("1.0", "0.0"), Game(Result.FORFEIT_WIN, 2)),
        ("2 w ?", "1 b ?", ("0.5", "0.0"), Game(Result.ADJOURNED, 2, Colour.WHITE)),
        ("2 w  ", "1 b  ", ("0.0", "0.0"), Game(Result.PENDING, 2, Colour.WHITE)),
    ],
)
def test_a_game_and_its_points_are_read_in_any_spelling(white, black, points, game):
    tournament = read(players=[line(1, points[0], white), line(2, points[1], black)])
    assert tournament.player(1).games == (game,)


def test_all_faults_are_listed_at_once_each_with_line_and_player():
    players = [
        line(1, "1.5", "3 w 1", "2 b q"),
        line(2, "1.5", "4 b 1", "1 w ="),
        line(3, "2.0", "1 b 0", "0000 - U"),
        line(4, "1.0", "2 b 0", "5 b 1"),
        line(5, "one", "0000 - U", "4 w 0"),
        line(5, "0.0"),
        line(8, "1.0", "0000 w 1", "1x x 0"),
    ]
    listed = faults(text("XXP 1 two", "XXZ 44", players=players))
    assert [(fault.line, fault.code, fault.params.get("player")) for fault in listed] == [
        (3, "bad-result-code", 1),
        (4, "same-colour", 2),
        (5, "points-disagree", 3),
        (7, "bad-points-column", 5),
        (8, "number-taken", 5),
        (9, "bad-opponent", 8),
        (9, "bad-colour-code", 8),
        (9, "opponent-missing", 8),
        (9, "number-missing", 8),
        (10, "bad-record", None),
        (11, "unlisted-player", 44),
    ]


def test_a_gap_in_the_numbers_is_refused_unless_the_lines_give_the_order():
    players = [line(9, "0.0"), line(1, "0.0"), line(4, "0.0")]
    assert [str(fault.params["missing"]) for fault in faults(text(players=players))] == [
        "5-8",
        "2-3",
    ]
    tournament = read("XXC rank", players=players)
    assert [player.number for player in tournament.players] == [9, 1, 4]
    assert outcome(tournament) == "2\n9 1\n4 0\n"


def test_a_stray_digit_in_the_number_of_a_shifted_line_is_a_fault():
    record = line(6, "0.0", name="x" * 40).replace("001    6", "001 1  6")
    assert found(faults(text(record))) == [("number-taken", 8)]


def test_an_exact_repeat_of_a_player_is_read_once():
    tournament = read(FIVE[1])
    assert (tournament, found(tournament.warnings)) == (read(), [("player-repeated", 8)])


def test_a_wrong_count_of_players_is_pointed_out():
    assert read("062 005 (5)").warnings == ()
    assert found(read("062 6").warnings) == [("player-count", 8)]


@pytest.mark.parametrize(
    ("cells", "byes"),
    [
        (["0000 - U"], {3: Result.PAIRING_BYE}),
        (["0000   -"], {3: Result.ZERO_BYE}),
        (["", "0000 - H", "0000 - F"], {4: Result.HALF_BYE, 5: Result.FULL_BYE}),
    ],
)
def test_a_bye_entered_ahead_ends_no_round(cells, byes):
    tournament = read(players=five_with(line(2, "1.5", "4 b 1", "1 w =", *cells)))
    assert (tournament.next_round, tournament.player(2).byes) == (3, byes)


def test_a_round_without_games_is_over_once_everyone_has_an_entry():
    assert read(players=[line(1, "1.0", "U"), line(2, "0.0", "-")]).next_round == 2


def test_a_round_with_empty_entries_for_everyone_is_still_to_be_paired():
    tournament = read(players=[f"{record}  0000 -    0000 -  " for record in FIVE])
    assert tournament == read()
    assert found(tournament.warnings) == [("empty-round", 3)] * 2


def test_one_game_ahead_of_all_others_is_pointed_out():
    ahead = line(1, "2.5", "3 w 1", "2 b =", "4 w +"), line(4, "1.0", "2 w 0", "5 b 1", "1 b -")
    assert found(read(players=five_with(*ahead)).warnings) == [("round-half-empty", 3)]


def test_a_round_without_results_loads_and_can_be_paired_again():
    players = [line(1, "0.0", "2 w  "), line(2, "0.0", "1 b  "), line(3, "0.0", "0000 - U")]
    tournament = read(players=players)
    assert outcome(tournament) == ["round-without-results"]
    assert outcome(tournament, 1) == "2\n1 2\n3 0\n"


@pytest.mark.parametrize(
    ("head", "refusal"), [(["XXR 2"], "finished"), (["142 1"], "finished"), ([], "rounds-missing")]
)
def test_a_file_that_cannot_be_paired_further_still_loads(head, refusal):
    assert outcome(read(head=head)) == [refusal]


@pytest.mark.parametrize(
    ("first", "colour"),
    [
        ([line(1, "1.0", "2 b 1"), line(2, "0.0", "1 w 0")], "black"),
        ([line(1, "0.5", "H"), line(2, "1.0", "3 w +"), line(3, "0.0", "2 b -")], "white"),
        ([line(1, "1.0", "U"), line(2, "1.0", "3 w 1"), line(3, "0.0", "2 b 0")], "black"),
        ([line(1, "2.0", "2 - +", "2 b 1"), line(2, "0.0", "1 - -", "1 w 0")], "black"),
        ([line(1, "0.0"), line(2, "0.0")], None),
    ],
)
def test_the_initial_colour_follows_from_the_first_colour_on_record(first, colour):
    assert topboard.loads(text(head=[], players=first)).initial_colour == colour
