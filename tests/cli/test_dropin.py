import os
from pathlib import Path

import pytest

from tests.cli.running import (
    CASES,
    ENGINE,
    EXAMPLE,
    ROUND_TWO,
    after_round_one,
    new_event,
    player_line,
    run,
)
from topboard.cli.dropin import messages, report
from topboard.cli.dropin.arguments import parse
from topboard.cli.dropin.report import BANNER


@pytest.fixture
def file(save):
    return save(after_round_one("XXR 5"), "folder/event.trf")


@pytest.mark.parametrize("expected", sorted(CASES.glob("*.expected")), ids=lambda path: path.stem)
def test_each_case_is_paired_as_recorded(expected):
    done = run(ENGINE, "--dutch", expected.with_suffix(".trf"), "-p")
    assert (done.code, done.out) == (0, expected.read_text("ascii"))


def test_the_impossible_case_names_its_round():
    path = CASES / "no_valid_pairing.trf"
    done = run(ENGINE, "--dutch", path, "-p", LANGUAGE="de")
    assert (done.code, done.out) == (1, "")
    assert done.err.startswith(f"Error while pairing {path}: No valid pairing exists: ")
    assert "round 4" in done.err


def test_the_contradictory_case_names_line_player_round_and_remedy():
    path = CASES / "opponent_with_bye_result.trf"
    done = run(ENGINE, "--dutch", path, "-p")
    assert (done.code, done.out) == (3, "")
    assert done.err.startswith(f"Error parsing file {path}: Line ")
    assert "layer 4, round 2" in done.err
    assert "+ or -" in done.err


@pytest.mark.parametrize(
    "line",
    ["--dutch IN -p", "--fast IN -p", "IN -p", "IN -w -p", "IN -q 10000 -p", "-w -q IN -p"],
)
def test_both_grammars_pair_to_standard_output(engine, file, line):
    assert engine(*(file if word == "IN" else word for word in line.split())) == (0, ROUND_TWO, "")


def test_the_banner_comes_first(engine, file):
    assert engine() == engine("-r") == (0, BANNER + "\n", "")
    assert engine("-r", "--dutch", file, "-p").out == f"{BANNER}\n{ROUND_TWO}"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--dutch", "what to do"),
        ("--dutch in", "what to do"),
        ("--dutch -p in", "file is missing"),
        ("--dubov in -p", "no option --dubov"),
        ("--dutch --fast in -p", "--fast does not go with --dutch"),
        ("--dutch in -b -p", "-b does not go with --dutch"),
        ("in -p -c", "-c does not go with -p"),
        ("in -p -p", "twice"),
        ("my event.trf -p", "in quotes"),
        ("in -p -o out", "-o does not go with -p"),
        ("in -c six", "six"),
        ("--dutch -g", "needs -o"),
        ("--dutch model -g config -o out", "config does not go with model"),
        ("--dutch -g -o out -s", "-s needs a value"),
        ("--dutch -g -o out -s x", "x is not a seed"),
    ],
)
def test_a_bad_command_line_is_named_and_followed_by_the_usage(engine, line, words):
    done = engine(*line.split())
    assert (done.code, done.out) == (3, "")
    assert words in done.err.splitlines()[0]
    assert "topboard-engine [-r]" in done.err


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("--dutch a/in.trf -c -l", {"mode": "check", "round": None, "checklist": "a/in.list"}),
        ("in -c 6", {"mode": "check", "round": 6, "system": None}),
        ("-check in", {"mode": "check", "input": "in"}),
        (
            "--dutch -g a/config -o out.trf -s 7 -l",
            {"config": "a/config", "output": "a/out.trf", "seed": 7, "checklist": "a/out.list"},
        ),
        ("--dutch a/model -g -o b/out -l l", {"input": "a/model", "checklist": "b/l"}),
        ("--dutch -g 7 -o out", {"config": "7", "seed": None}),
        ("-g 7 -b -o out", {"mode": "generate", "config": None, "seed": 7, "baku": True}),
    ],
)
def test_checker_and_generator_calls_are_understood(line, fields):
    call = parse(line.replace("/", os.sep).split())
    for name, value in fields.items():
        assert getattr(call, name) == (
            value.replace("/", os.sep) if isinstance(value, str) else value
        )


def test_a_bare_name_goes_beside_the_input_and_a_path_does_not(engine, file):
    assert engine(file, "-p", "out.txt", "-l", "./list.txt") == (0, "", "")
    assert (file.parent / "out.txt").read_text("ascii") == ROUND_TWO
    assert sorted(os.listdir()) == ["folder", "list.txt"]


def test_a_bare_l_is_no_output_name_and_replaces_the_extension(engine, file):
    assert engine(file, "-p", "-l").out == ROUND_TWO
    assert sorted(os.listdir("folder")) == ["event.list", "event.trf"]


def test_nobody_to_pair_is_a_zero(engine, save):
    assert engine(save(new_event(2, "XXR 3", "XXC white1", "XXZ 1 2")), "-p").out == "0\n"


@pytest.mark.parametrize(
    ("system", "input", "code"),
    [("--dutch", "bad.trf", 3), ("--dutch", "missing.trf", 5), ("--burstein", "event.trf", 3)],
)
def test_an_earlier_answer_does_not_survive_a_failed_call(engine, file, save, system, input, code):
    save(after_round_one(), "folder/bad.trf")
    assert engine("--dutch", file, "-p", "out.txt", "-l", "list.txt").code == 0
    assert engine(system, file.with_name(input), "-p", "out.txt", "-l", "list.txt").code == code
    assert sorted(os.listdir("folder")) == ["bad.trf", "event.trf"]


@pytest.mark.parametrize(("input", "code"), [("event.trf", 3), ("out.txt", 5)])
def test_naming_the_tournament_as_the_output_does_not_lose_it(engine, file, input, code):
    assert engine("--dutch", file.with_name(input), "-p", file).code == code
    assert file.read_text("ascii") == after_round_one("XXR 5")


@pytest.mark.parametrize("checklist", ["event.trf", "out.txt", "missing/list.txt"])
def test_a_checklist_that_cannot_be_written_only_warns(engine, file, checklist):
    done = engine("--dutch", file, "-p", "out.txt", "-l", checklist)
    assert done.code == 0
    assert done.err.startswith("Warning: ")
    assert file.read_text("ascii") == after_round_one("XXR 5")
    assert Path("folder/out.txt").read_text("ascii") == ROUND_TWO


def test_an_output_that_cannot_be_written_is_a_file_error(engine, file):
    assert engine("--dutch", file, "-p", "missing/out.txt").code == 5


def test_only_javafos_grammar_chooses_a_missing_colour_and_always_the_same(engine, save):
    seen = set()
    for size in range(4, 20, 2):
        text = new_event(size, "XXR 3")
        assert engine("--dutch", save(text), "-p").code == 3
        first = engine(save(text), "-p").out
        assert engine(save("\ufeff" + text.replace("\n", "\r\n")), "-p").out == first
        seen.add(first.splitlines()[1].startswith("1 "))
    assert seen == {True, False}
    assert run(ENGINE, save(text), "-p").out == first


def test_b_accelerates_by_todays_baku(engine, save):
    out = engine(save(new_event(10, "XXR 5", "XXC white1")), "-b", "-p").out
    assert out == "5\n1 4\n5 2\n3 6\n7 9\n10 8\n"


def test_b_supplies_the_coming_round_when_past_ones_are_written_out(engine, save):
    cells = ["3 w 1", "4 b 1", "1 b 0", "2 w 0", "7 w 1", "8 b 1", "5 b 0", "6 w 0"]
    lines = [player_line(n, None, cell[-1] + ".0", cell) for n, cell in enumerate(cells, 1)]
    plain = "\n".join(["XXR 9", *lines, ""])
    past = plain + "".join(f"XXA {number:4}  1.0\n" for number in range(1, 5))
    both = plain + "".join(f"XXA {number:4}  1.0  1.0\n" for number in range(1, 5))
    accelerated = engine(save(both), "-p")
    assert engine(save(past), "-b", "-p") == engine(save(plain), "-b", "-p") == accelerated
    assert engine(save(past), "-p") != accelerated


def test_warnings_cannot_fill_a_pipe_that_nobody_reads(capsys):
    report.warnings([messages.NO_MODE()] * 500)
    err = capsys.readouterr().err
    assert len(err) < 4096
    assert "492 more" in err


def test_pairing_imports_nothing_heavy(tmp_path):
    heavy = {
        *("argparse", "click", "dataclasses", "datetime", "gettext", "json", "pathlib", "rich"),
        *("tempfile", "traceback", "typing", "topboard.language", "topboard.cli.main"),
    }
    script = (
        "import sys; sys.path.insert(0, sys.argv.pop(1)); from topboard.cli.dropin import main; "
        "code = main(); print(code, *sys.modules)"
    )
    source = EXAMPLE.parents[1] / "src"
    # -S: whatever an environment's own start-up imports is not ours.
    program = [ENGINE[0], "-S", "-c", script, str(source)]
    done = run(program, "--dutch", EXAMPLE, "-p", tmp_path / "out", "-l", tmp_path / "list")
    code, *imported = done.out.split()
    assert code == "0"
    assert heavy.isdisjoint(imported)
