"""How long an explanation takes at 1,000 players, from the tournament to its words.

    python -m benchmarks.explain [--players N] [--hostile]

Exits with 1 if an answer about one player, in an ordinary event, takes a second or more.
"""

import argparse
import random
import statistics
import sys
import time
from collections import defaultdict

import topboard
from benchmarks import hostile

TARGET = 1.0
ABOUT_ONE_PLAYER = ("player", "why not")


def ordinary(size, rng):
    """Each round of a nine-round open with a few absences."""
    tournament = hostile.fresh(size)
    for round in range(1, 10):
        yield f"round {round}", tournament
        if round < 9:
            tournament = hostile.play(tournament, 1, rng, absent=0.02)


def questions(tournament, rng, samples):
    """Players by lot, and those who float or get the bye, since they take the most searching."""
    try:
        pairing = topboard.pair(tournament)
    except topboard.NoValidPairing:
        yield "impossible", topboard.explain_impossible, ()
        return
    scores = tournament.scores()
    seated = [number for board in pairing.boards for number in (board.white, board.black)]
    uneven = [b for b in pairing.boards if scores[b.white] != scores[b.black]][:samples]
    floaters = [max(board.white, board.black, key=scores.get) for board in uneven]
    for player in [*rng.sample(seated, samples), *floaters, pairing.bye or seated[-1]]:
        yield "player", topboard.explain_player, (player,)
        others = [number for number in seated if number != player]
        level = [number for number in others if scores[number] == scores[player]]
        for choice in (others, level or others):
            yield "why not", topboard.explain_why_not, (player, rng.choice(choice))
    yield "bye", topboard.explain_bye, ()
    yield "round", topboard.explain_round, ()


def measure(tournament, rng, samples):
    times = defaultdict(list)
    for kind, explain, arguments in questions(tournament, rng, samples):
        start = time.process_time()
        explain(tournament, *arguments).text()
        times[kind].append(time.process_time() - start)
    return times


def report(label, times):
    cells = (
        f"{kind} {statistics.median(spent) * 1000:.0f}/{max(spent) * 1000:.0f}"
        for kind, spent in times.items()
    )
    print(f"{label:36}", "  ".join(cells), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=1001, help="odd, so that there is a bye")
    parser.add_argument("--hostile", action="store_true", help="also the positions made to hurt")
    options = parser.parse_args()
    rng = random.Random(1)
    print("CPU time in ms, median/worst")
    overall = defaultdict(list)
    for label, tournament in ordinary(options.players, rng):
        times = measure(tournament, rng, samples=8)
        report(label, times)
        for kind, spent in times.items():
            overall[kind] += spent
    report("all rounds", overall)
    for name, build in hostile.GENERATORS.items() if options.hostile else ():
        report(name, measure(build(options.players), rng, samples=2))
    return int(any(max(overall[kind]) >= TARGET for kind in ABOUT_ONE_PLAYER))


if __name__ == "__main__":
    sys.exit(main())
