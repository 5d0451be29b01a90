"""The tournaments that are timed: the recorded ones in `../shared`, or else our own."""

import random

import topboard
from benchmarks.hostile import fresh, play
from tests.reference import SHARED, Recorded, answer, recorded_rounds


def open_of(size):
    """The state before each round of one nine-round open."""
    path = SHARED / "large" / f"{size}.jsonl.xz"
    return recorded_rounds(path) if path.exists() else _played(size, 9, random.Random(size))


def medium():
    """Some 3,000 rounds of 8 to 31 players and 5 to 9 rounds."""
    path = SHARED / "rounds" / "medium.jsonl.xz"
    if path.exists():
        return recorded_rounds(path)
    rng = random.Random(1)
    sizes = [rng.randint(8, 31) for _ in range(450)]
    return [state for size in sizes for state in _played(size, rng.randint(5, 9), rng)]


def _played(size, rounds, rng):
    tournament = fresh(size, rounds)
    states = []
    while tournament.rounds_paired < rounds and (expected := answer(tournament)):
        name = f"{size}-r{tournament.next_round}"
        states.append(Recorded(name, topboard.dumps(tournament), expected))
        tournament = play(tournament, 1, rng)
    return states
