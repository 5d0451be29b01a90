"""`topboard-engine -g`, in both grammars."""

import os
import subprocess
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest

import topboard
from tests.cli.running import EXAMPLE
from topboard import Result
from topboard.cli.dropin import recipe
from topboard.cli.dropin.config import read_config

SMALL = "PlayersNumber=20\nRoundsNumber=5\n"
RATED = EXAMPLE.read_text("utf-8").replace("Finn" + " " * 26, "Finn" + " " * 22 + "1500")


@pytest.fixture
def generate(engine, save):
    def call(config, line="--dutch -g config -o out -s 1"):
        save(config, "config")
        return engine(*line.split())

    return call


def tally(path="out"):
    return Counter(game.result for one in topboard.load(path).players for game in one.games)


@pytest.mark.parametrize("flag", ["--dutch", ""])
def test_the_seed_in_the_first_line_repeats_the_file(generate, flag):
    assert generate(SMALL, f"{flag} -g config -o first") == (0, "", "")
    *name, seed = Path("first").read_text("utf-8").splitlines()[0].split()
    assert name == ["012", "AutoTest", *["Tournament"] * bool(flag)]
    generate(SMALL, f"{flag} -g config -o again -s {seed}")
    assert Path("again").read_bytes() == Path("first").read_bytes()


def test_javafo_takes_a_number_for_the_seed_and_draws_the_rest(engine):
    assert engine("-g", "81", "-o", "out") == (0, "", "")
    tournament = topboard.load("out")
    assert tournament.name == "AutoTest 81"
    assert 15 <= len(tournament.players) <= 415
    assert 5 <= tournament.rounds == tournament.rounds_paired <= 17


def test_a_rate_is_one_in_so_many_for_bbppairings_and_per_thousand_for_javafo(save):
    path = save("ForfeitRate=20")
    assert recipe.as_bbp(read_config(path, as_bbp=True), 1).settings.forfeit_rate == 0.05
    assert recipe.as_javafo(read_config(path, as_bbp=False), 1).settings.forfeit_rate == 0.02


def test_bbppairings_keys(generate):
    keys = "RetiredRate=3\nHalfPointByteRate=2\nDrawPercentage=0\nForfeitRate=999999\n"
    assert generate(f"# a comment\n\n{SMALL}{keys}HighestRating=1300\n") == (0, "", "")
    seen, players = tally(), topboard.load("out").players
    assert (seen[Result.ZERO_BYE], seen[Result.HALF_BYE], seen[Result.DRAW]) == (6, 10, 0)
    assert all(player.games[-1].result is not Result.HALF_BYE for player in players)
    assert (players[0].name, players[0].rating) == ("Test0001 Player0001", 1300)
    assert sorted(player.reported_rank for player in players) == list(range(1, 21))


@pytest.mark.parametrize(
    ("keys", "bye"), [("PointsForWin=3\nPointsForPAB=1", 1), ("PointsForPAB=1\nPointsForWin=3", 3)]
)
def test_a_later_win_overwrites_the_bye(generate, keys, bye):
    generate(SMALL + keys)
    assert topboard.load("out").scoring == topboard.Scoring(3, pairing_bye=bye)


def test_the_points_for_a_forfeit_are_also_those_for_an_absence(generate):
    generate(SMALL + "PointsForForfeitLoss=0.5")
    assert topboard.load("out").scoring == topboard.Scoring(forfeit_loss="0.5", zero_bye="0.5")


def test_javafos_keys_in_a_properties_file_as_windows_saves_it(generate):
    keys = "! comment\nQuickgameRate : 1000\nFPBRate 200\nBWPoints = 1.5\nWWPoints=2\nGroups=3\n"
    done = generate("\ufeff" + (SMALL + keys).replace("\n", "\r\n"), "-g config -o out -s 1")
    assert done == (0, "", "Warning: Groups has no effect: the ratings are spread evenly.\n")
    seen, scoring = tally(), topboard.load("out").scoring
    assert (seen[Result.WIN], seen[Result.UNRATED_WIN] > 0, seen[Result.FULL_BYE] > 0) == (0, 1, 1)
    assert (scoring.win, scoring.black_win, scoring.pairing_bye) == (2, Decimal("1.5"), 1)


def test_baku_is_written_as_xxa_and_checks_out(generate, engine):
    generate(SMALL, "-g config -b -o out -s 1")
    assert "XXA    1  1.0  1.0  0.5" in Path("out").read_text("utf-8").splitlines()
    assert "Checker pairings" not in engine("out", "-c").out


def test_a_model_gives_players_rounds_and_rates_but_no_games(engine, save):
    model = topboard.load(save(RATED + "XXP 1 8\n", "in/model"))
    assert engine("--dutch", "in/model", "-g", "-o", "out", "-s", "1") == (0, "", "")
    made = topboard.load("in/out")
    assert [(p.name, p.rating) for p in made.players] == [(p.name, p.rating) for p in model.players]
    assert (made.rounds, made.rounds_paired, made.forbidden) == (5, 3, model.forbidden)
    assert all(game.opponent != 8 for game in made.player(1).games)
    settings = recipe.like(model, 1).settings
    assert (settings.draw_rate, settings.forfeit_rate) == (3 / 20, 1 / 21)
    assert (settings.bye_rate, settings.zero_bye_rate) == (1 / 45, 0)


def test_a_model_needs_every_rating(engine):
    done = engine("--dutch", EXAMPLE, "-g", "-o", "./out")
    assert (done.code, os.listdir()) == (3, [])
    assert "These have none: 15." in done.err


def test_the_checklist_is_the_checkers_with_a_stop_after_each_round(generate, engine):
    generate(SMALL, "--dutch -g config -o out -s 1 -l")
    engine("--dutch", "out", "-c", "-l", "checked")
    listed = Path("out.list").read_text("utf-8")
    assert listed.count(".\n") == 5
    assert listed.replace(".\n", "\n") == Path("checked").read_text("utf-8")


def test_the_rounds_before_an_impossible_one_are_written(generate):
    done = generate("PlayersNumber=4\nRoundsNumber=9\nForfeitRate=999999")
    assert (done.code, topboard.load("out").rounds_paired) == (1, 3)
    assert done.err.startswith("Error generating out: No valid pairing exists for round 4")


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("ZPBRate=5", 3, "Line 3: There is no key ZPBRate"),
        ("ForfeitRate=0", 3, "1 or more"),
        ("RetiredRate=1", 3, "2 or more"),
        ("DrawPercentage=101", 3, "0 to 100"),
        ("DrawPercentage", 3, "0 to 100"),
        ("PointsForWin=0.25", 3, "whole tenths"),
        ("HighestRating=1000\nLowestRating=2000", 3, "above the highest"),
        ("PointsForZPB=0.5", 4, "must be equal"),
        ("PointsForWin=50", 4, "99.9"),
        ("PlayersNumber=10000", 4, "9999"),
    ],
)
def test_a_bad_configuration_writes_nothing(generate, line, code, words):
    done = generate(SMALL + line)
    assert (done.code, os.listdir()) == (code, ["config"])
    assert done.err.startswith("Error parsing file config: ")
    assert words in done.err


def test_the_configuration_is_never_written_over_and_must_exist(generate):
    assert generate(SMALL, "--dutch -g config -o config").code == 3
    assert generate(SMALL, "--dutch -g config -o out -l config").code == 0
    assert Path("config").read_text("utf-8") == SMALL
    assert generate(SMALL, "--dutch -g missing -o out").code == 5


@pytest.mark.skipif("TOPBOARD_BBP" not in os.environ, reason="TOPBOARD_BBP is not set")
@pytest.mark.parametrize(
    ("keys", "options"),
    [
        ("RetiredRate=2\nHalfPointByeRate=2\nPointsForWin=3\nPointsForDraw=1", "--dutch"),
        ("QuickgameRate=100\nZPBRate=100\nFPBRate=50", "-b"),
    ],
)
def test_bbppairings_finds_every_round_correct(generate, keys, options):
    generate(SMALL + keys, f"{options} -g config -o out -s 1")
    command = [os.environ["TOPBOARD_BBP"], "--dutch", "out", "-c"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert report.strip().splitlines() == [f"out: Round #{round}" for round in range(1, 6)]
