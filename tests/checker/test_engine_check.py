"""`topboard-engine -c`."""

import random
import subprocess

import pytest

from tests.checker import events
from tests.checker.events import trf
from tests.reference import BBP, needs_bbp

SECOND_ROUND = """\
event: Round #2
  Checker pairings        Tournament pairings\x20
      2 -   1                  4 -   1
      3 -   4                  2 -   3


"""


@pytest.mark.parametrize("line", ["--dutch event.trf -c", "event.trf -c", "-check event.trf"])
def test_every_spelling_gives_the_report_and_exits_with_0(engine, save, line):
    save(trf(events.SPLIT_SCOREGROUPS))
    assert engine(*line.split()) == (0, "event: Round #1\n" + SECOND_ROUND, "")


def test_a_round_after_the_option_is_checked_alone(engine, save):
    file = save(trf(events.SPLIT_SCOREGROUPS))
    assert engine(file, "-c", 2) == (0, SECOND_ROUND, "")
    assert engine(file, "-c", 3)[:2] == (3, "")


def test_a_round_that_cannot_be_checked_is_an_error_and_leaves_no_old_checklist(engine, save):
    file = save(trf(events.CORRECT))
    assert engine(file, "-c", "-l").code == 0
    assert "\nRound #2\n\nID\t" in file.with_suffix(".list").read_text("ascii")
    done = engine(save(trf(events.CORRECT, [*events.SETTINGS, "192 FIDE_DUBOV"])), "-c", "-l")
    assert (done.code, done.out, done.err.count("dubov system")) == (3, "", 1)
    assert not file.with_suffix(".list").exists()


def test_more_rounds_than_announced_are_refused_in_the_known_words(engine, save):
    done = engine("--dutch", save(trf(events.CORRECT, ["XXR 1"])), "-c")
    assert done.code == 3
    assert "The number of rounds is larger than the reported number of rounds." in done.err


def paired_by_lot(seed):
    """Rounds that obey no rule at all, with byes and with forfeits that may lack colours."""
    lot = random.Random(seed)
    rows = {number: [] for number in range(1, lot.randint(5, 14))}
    for _ in range(lot.randint(1, 4)):
        waiting = lot.sample(list(rows), len(rows))
        for _ in range(lot.choice([0, 0, 1, 2])):
            rows[waiting.pop()].append(lot.choice("ZHU"))
        if len(waiting) % 2:
            rows[waiting.pop()].append("U")
        for one, other in zip(waiting[::2], waiting[1::2], strict=True):
            cells = lot.choice(["w1 b0", "w0 b1", "w= b=", "w= b=", "w+ b-", "-+ --"]).split()
            rows[one].append(f"{other}{cells[0]}")
            rows[other].append(f"{one}{cells[1]}")
    accelerated = [f"XXA {number:4}  1.0  0.5" for number in lot.sample(list(rows), 2)]
    settings = ["XXC black1", *lot.choice([[], ["XXR 6"], ["XXR 6", *accelerated]])]
    return trf(map(" ".join, rows.values()), settings)


@needs_bbp
@pytest.mark.parametrize(
    "text",
    [
        pytest.param(trf(events.EXHAUSTED), id="impossible"),
        pytest.param(trf(events.BYE_AHEAD), id="bye-ahead"),
        pytest.param(trf(events.CORRECT) + "240 H 003 0001\n", id="bye-ahead-as-240"),
        pytest.param(trf([""] * 4), id="no-rounds"),
        *(pytest.param(paired_by_lot(seed), id=str(seed)) for seed in range(40)),
    ],
)
def test_report_and_checklist_are_those_of_bbppairings(engine, save, text):
    file = save(text)
    command = [BBP, "--dutch", file, "-c", "-l", "theirs"]
    theirs = subprocess.run(command, capture_output=True, text=True)
    assert engine("--dutch", file, "-c", "-l", "ours")[:2] == (theirs.returncode, theirs.stdout)
    without_banner = [
        file.with_name(name).read_bytes().split(b"\n")[:-1] for name in ("ours", "theirs")
    ]
    assert without_banner[0] == without_banner[1]
