"""bbpPairings and gacrux read what we write, and pair it as we do."""

import subprocess
import sys

import pytest

import topboard
from tests.reference import BBP, needs_bbp
from tests.trf.samples import outcome, random_event


def run(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pairs(engine_output):
    return sorted(engine_output.strip().splitlines()[1:])


def pairable(seeds):
    events = (random_event(seed, ordinary=True) for seed in seeds)
    return [(event, answer) for event in events if isinstance(answer := outcome(event), str)]


@needs_bbp
def test_bbppairings_pairs_and_checks_our_trf26(tmp_path):
    path = tmp_path / "event.trf"
    events = pairable(range(60))
    assert sum(bool(event.baku) for event, _ in events) > 5
    for event, answer in events:
        topboard.dump(event, path)
        assert pairs(run(BBP, "--dutch", path, "-p")) == pairs(answer), event.name
        report = run(BBP, "--dutch", path, "-c").splitlines()
        assert [line for line in report if line and "Round #" not in line] == [], event.name


@needs_bbp
def test_bbppairings_pairs_our_trf16(tmp_path):
    path = tmp_path / "event.trf"
    events = [
        (event, answer)
        for event, answer in pairable(range(100))
        if event.scoring == topboard.Scoring()  # it ignores XXS
        and all(group.last_round == 99 for group in event.forbidden)
    ]
    assert len(events) > 10
    for event, answer in events:
        topboard.dump(event, path, dialect="trf16", on_warning=lambda _: None)
        assert pairs(run(BBP, "--dutch", path, "-p")) == pairs(answer), event.name


@pytest.mark.slow
def test_gacrux_pairs_our_trf26(tmp_path):
    pytest.importorskip("gacrux")
    path = tmp_path / "event.trf"
    events = pairable(range(6))
    assert any(event.baku for event, _ in events)
    for event, answer in events:
        topboard.dump(event, path)
        output = run(sys.executable, "-m", "gacrux.pairingchecker", "-i", path, "-p", "-dT")
        assert pairs(output) == pairs(answer), event.name
