"""Runs the two programs as their users do, and builds small tournament files."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tests.reference import DATA

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = ROOT / "examples" / "open.trf"
CASES = DATA / "cases"
TOPBOARD = [sys.executable, "-m", "topboard"]
ENGINE = [sys.executable, "-c", "from topboard.cli.dropin import script; script()"]
SETTINGS = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "TOPBOARD_ALWAYS_DUTCH")


class Run(NamedTuple):
    code: int
    out: str
    err: str


def environment(**settings):
    inherited = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    return inherited | {"LANG": "C", "PYTHONIOENCODING": "utf-8"} | settings


def run(program, *arguments, cwd=None, input=b"", encoding="utf-8", **settings):
    command = [*program, *map(str, arguments)]
    done = subprocess.run(
        command, input=input, capture_output=True, cwd=cwd, env=environment(**settings)
    )
    out, err = (data.decode(encoding).replace("\r\n", "\n") for data in (done.stdout, done.stderr))
    return Run(done.returncode, out, err)


def player_line(number, name=None, points="0.0", *cells):
    name = f"Player {number}" if name is None else name
    line = f"001 {number:4}      {name:33} {2400 - number % 1000 * 2:4}{points:>32} {number:4}"
    return line + "".join(f"{cell:>10}" for cell in cells)


def new_event(players, *records):
    """A file before round 1, of so many players or of these names."""
    names = [None] * players if isinstance(players, int) else players
    lines = [player_line(number, name) for number, name in enumerate(names, 1)]
    return "\n".join([*records, *lines]) + "\n"


def after_round_one(*records):
    """Five players; round 2 is 2-1, 5-4 and a bye for 3."""
    lines = [
        player_line(1, "Ash", "1.0", "3 w 1"),
        player_line(2, "Birch", "0.5", "4 b ="),
        player_line(3, "Cedar", "0.0", "1 b 0"),
        player_line(4, "Douglas", "0.5", "2 w ="),
        player_line(5, "Elm", "1.0", "0000 - U"),
    ]
    return "\n".join([*records, *lines]) + "\n"


ROUND_TWO = "3\n2 1\n5 4\n3 0\n"
