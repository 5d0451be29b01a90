"""Times one call or one whole process, and checks its answer."""

import gc
import json
import subprocess
import sys
import time
from typing import NamedTuple

import topboard
from tests.reference import engine_text

# A child's peak memory starts at its parent's, so a small process of its own starts each program.
_LAUNCHER = """
import json, subprocess, sys, time
start = time.perf_counter()
done = subprocess.run(sys.argv[1:], capture_output=True, text=True)
seconds = time.perf_counter() - start
try:
    import resource
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6
except ImportError:
    peak = None
json.dump([seconds, peak, done.stdout], sys.stdout)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float | None
    output: str


def run_process(*command):
    launched = subprocess.run(
        [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)], capture_output=True, check=True
    )
    return Run(*json.loads(launched.stdout))


def time_pairing(tournament):
    """Seconds for one `pair()`, and its answer in the engines' format."""
    start = time.perf_counter()
    try:
        pairing = topboard.pair(tournament)
    except topboard.NoValidPairing:
        pairing = None
    seconds = time.perf_counter() - start
    return seconds, pairing and engine_text(pairing)


def time_record(record, repeats):
    """The times of several calls, each on a tournament loaded anew."""
    times = []
    for _ in range(repeats):
        tournament = topboard.loads(record.trf)
        if repeats > 1:
            gc.collect()  # so that the call does not pay for the previous one's garbage
        seconds, text = time_pairing(tournament)
        require_same(text, record, "pair()")
        times.append(seconds)
    return times


def require_same(output, record, who):
    """A time counts only for the right boards. Their order is not compared: peers differ in it."""
    if _boards(output) != _boards(record.expected):
        raise SystemExit(f"{who} gives another pairing for {record.id}")


def _boards(text):
    return text and {tuple(line.split()) for line in text.splitlines()[1:] if line.strip()}
