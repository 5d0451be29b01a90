"""Recorded rounds with the answers of bbpPairings: a sample here, all of them in `../shared`."""

import json
import lzma
import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

import topboard

DATA = Path(__file__).parent / "data"
SHARED = Path(__file__).resolve().parents[2] / "shared" / "reference"
SAMPLES = sorted((DATA / "rounds").glob("*.jsonl.xz"))

BBP = os.environ.get("TOPBOARD_BBP")

needs_bbp = pytest.mark.skipif(not BBP, reason="TOPBOARD_BBP does not name bbpPairings")
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is not present")


class Recorded(NamedTuple):
    id: str
    trf: str
    expected: str | None


def recorded_rounds(path):
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        return [Recorded(*map(json.loads(line).get, Recorded._fields)) for line in lines]


def engine_text(pairing):
    lines = [f"{board.white} {board.black}" for board in pairing.boards]
    if pairing.bye is not None:
        lines.append(f"{pairing.bye} 0")
    return "".join(f"{line}\n" for line in [len(lines), *lines])


def answer(tournament, **options):
    """The next round in the form of `Recorded.expected`."""
    try:
        return engine_text(topboard.pair(tournament, **options))
    except topboard.NoValidPairing:
        return None


@cache
def loaded(sample):
    """A sample's records, each with its tournament. Reading takes longer than pairing."""
    return [(record, topboard.loads(record.trf)) for record in recorded_rounds(sample)]


def mismatches(rounds, **options):
    """Lazily, so that a test can stop at the first."""
    for record, tournament in rounds:
        if answer(tournament, **options) != record.expected:
            yield record.id
