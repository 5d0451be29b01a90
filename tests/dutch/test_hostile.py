"""The benchmark's hostile positions, at sizes that the reference programs can pair."""

import subprocess
import sys

import pytest

import topboard
from benchmarks.hostile import GENERATORS
from tests.reference import BBP, answer, needs_bbp

GACRUX = (sys.executable, "-m", "gacrux.pairingchecker", "-p", "-m", "dutch", "-d", "B", "-i")

each_generator = pytest.mark.parametrize("name", GENERATORS)


def boards(text):
    """Nothing for an impossible round. Boards are a set: the programs order them differently."""
    return {tuple(line.split()) for line in (text or "").splitlines()[1:] if line.strip()}


def theirs(command, tournament, folder, *flags):
    topboard.dump(tournament, path := folder / "hostile.trf")
    done = subprocess.run([*command, path, *flags], capture_output=True, text=True, timeout=300)
    return boards(done.stdout)


@each_generator
def test_a_large_field_gets_a_legal_round_or_none(name):
    assert (answer(GENERATORS[name](300)) is None) == (name == "impossible_at_the_bottom")


@needs_bbp
@each_generator
@pytest.mark.parametrize("size", [60, 101, 150])
def test_bbppairings_agrees(name, size, tmp_path):
    tournament = GENERATORS[name](size)
    assert boards(answer(tournament)) == theirs((BBP, "--dutch"), tournament, tmp_path, "-p")


@pytest.mark.slow
@each_generator
def test_gacrux_agrees(name, tmp_path):
    tournament = GENERATORS[name](60)
    found = theirs(GACRUX, tournament, tmp_path)
    complete = len(found) == (len(tournament.players) + 1) // 2  # it never refuses a round
    assert boards(answer(tournament)) == (found if complete else set())
