import os
import subprocess

import pytest

from tests.cli.running import CASES, after_round_one
from tests.reference import SAMPLES, recorded_rounds
from topboard.cli.dropin.report import BANNER

BBP = os.environ.get("TOPBOARD_BBP")
BBP = BBP and os.path.abspath(BBP)


def test_the_layout_is_that_of_bbppairings(engine, save):
    file = save(after_round_one("XXR 5"))
    engine("--dutch", file, "-p", "-l")
    assert file.with_suffix(".list").read_text("ascii") == (
        "\nID\tPts\t--\tPref\tC2\tC14\tC16\t  Cur\t\tR1\t\n"
        "\n 1\t1.0\t W\t (B)\t Y\t   \t   \t (2B)\t\t 3\t\n"
        " 5\t1.0\t  \t  A \t N\t  D\t   \t (4W)\t\t  \t\n"
        "\n 2\t0.5\t B\t (W)\t Y\t   \t   \t (1W)\t\t 4\t\n"
        " 4\t0.5\t W\t (B)\t Y\t   \t   \t (5B)\t\t 2\t\n"
        f"\n 3\t0.0\t B\t (W)\t Y\t   \t   \t(bye)\t\t 1\t\n\n\n{BANNER}"
    )


def test_an_impossible_round_has_a_checklist_without_opponents_or_banner(engine, tmp_path):
    path = tmp_path / "list"
    assert engine("--dutch", CASES / "no_valid_pairing.trf", "-p", "-l", path).code == 1
    assert path.read_text("ascii").endswith("\t   \t\t 2\t 6\t 4\t\n\n\n")


@pytest.mark.skipif(not BBP, reason="TOPBOARD_BBP does not name bbpPairings")
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name.split(".")[0])
def test_checklists_equal_those_of_bbppairings_byte_for_byte(engine, save, tmp_path, sample):
    for record in recorded_rounds(sample)[:30]:
        file, ours, theirs = save(record.trf), tmp_path / "ours", tmp_path / "theirs"
        done = subprocess.run([BBP, "--dutch", file, "-p", "-l", theirs], capture_output=True)
        assert engine("--dutch", file, "-p", "-l", ours).code == done.returncode, record.id
        table = theirs.read_bytes().partition(b"BBP Pairings")[0]
        assert ours.read_bytes().removesuffix(BANNER.encode()) == table, record.id
