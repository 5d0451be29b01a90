"""Times the standings of the largest field, or compares every tie-break with gacrux.

python -m benchmarks.standings speed
python -m benchmarks.standings compare [--events 500]
"""

import argparse
import random
import sys
import time
from collections import Counter

import topboard
from tests.standings import peer
from topboard.model.limits import MAX_PLAYERS

TARGET = 2.0
TIMED = ("PTS,DE,BH/C1,BH,SB", "PTS,FB/C1,AOB,PS,KS", "PTS,ARO/C1,TPR,APRO,WON", "PTS,PTP,APPO")
RESULTS = {"1-0": 37, "1/2-1/2": 28, "0-1": 31, "+-": 2, "-+": 2}


def largest_field(rounds=9):
    """Paired at random: the time for a ranking does not depend on who met whom."""
    draw = random.Random(1)
    numbers = list(range(1, MAX_PLAYERS + 1))
    players = [topboard.Player(one, f"Player {one}", 2700 - one // 8) for one in numbers]
    tournament = topboard.Tournament(players, rounds=rounds)
    for _ in range(rounds):
        present = draw.sample(numbers, MAX_PLAYERS - 300)
        bye = present.pop()
        boards = [topboard.Board(*two) for two in zip(present[::2], present[1::2], strict=True)]
        results = draw.choices(list(RESULTS), list(RESULTS.values()), k=len(boards))
        tournament = tournament.with_round(topboard.Pairing(boards, bye), results)
    return tournament


def speed():
    tournament = largest_field()
    print(f"{len(tournament.players)} players, {tournament.rounds} rounds, CPU seconds")
    times = []
    for tie_breaks in TIMED:
        start = time.process_time()
        topboard.rank_players(tournament, tie_breaks)
        times.append(time.process_time() - start)
        print(f"{tie_breaks:26} {times[-1]:.2f}", flush=True)
    return int(max(times) >= TARGET)


def compare(events):
    compared, found = 0, Counter()
    for seed in range(events):
        tournament, round = peer.event(seed)
        for descriptors in map(str.split, peer.LISTS):
            compared += len(tournament.players) * (len(descriptors) + 1)
            for name, player, own, other in peer.differences(tournament, round, descriptors):
                found[name] += 1
                print(f"seed {seed}, player {player}, {name}: {own}, gacrux {other}", flush=True)
    print(f"{events} events, {compared} values and ranks, {found.total()} differ {dict(found)}")
    return int(bool(found))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("speed", "compare"))
    parser.add_argument("--events", type=int, default=500)
    options = parser.parse_args()
    return speed() if options.what == "speed" else compare(options.events)


if __name__ == "__main__":
    sys.exit(main())
