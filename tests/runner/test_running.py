"""A run adds up each job exactly once, whoever does it and however often it is broken off."""

import json
import tracemalloc
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.runner.works import Dies, FailsAt, Residues
from topboard.model.errors import FileError, InternalError, InvalidTournament
from topboard.simulation import runner


def run(work, jobs, workers=1, **options):
    with runner.local(workers) as pool:
        return runner.run(work, jobs, pool, **options)


def expected(jobs):
    return Counter([f"residue {n * n % 7}" for n in range(jobs)], sum=sum(range(jobs)))


@pytest.mark.parametrize("workers", [1, 3])
def test_tally_and_findings_do_not_depend_on_the_workers(workers):
    found = []
    reached = run(Residues(), 1000, workers, on_finding=found.append)
    assert reached.complete
    assert list(reached.tally.items()) == sorted(expected(1000).items())
    assert found == list(range(0, 1000, 100))


def test_any_executor_will_do():
    with ThreadPoolExecutor(2) as executor:
        assert runner.run(Residues(), 500, runner.Pool(executor, 2)).tally == expected(500)


def test_progress_rises_to_the_total_with_the_time_left():
    seen = []
    run(Residues(), 100, on_progress=seen.append)
    assert [now.done for now in seen] == sorted({0, 100, *(now.done for now in seen)})
    assert seen[0].seconds_left is None
    assert seen[1].seconds_left > seen[-1].seconds_left == 0


def test_an_interrupted_run_keeps_whole_jobs_and_resumes(tmp_path):
    path = tmp_path / "run.json"
    part = run(FailsAt(number=300), 1000, checkpoint=path)
    assert 0 < part.done <= 300
    assert not part.complete
    assert part.tally == expected(part.done)
    # Job 0 would stop it again, if it were done again.
    assert run(FailsAt(number=0), 1000, checkpoint=path).tally == expected(1000)


def test_a_finished_run_can_be_extended_but_not_shortened(tmp_path):
    path = tmp_path / "run.json"
    run(Residues(), 50, checkpoint=path)
    assert run(Residues(), 50, checkpoint=path).tally == expected(50)
    assert run(Residues(), 80, checkpoint=path).tally == expected(80)
    with pytest.raises(InvalidTournament, match="already holds 80"):
        run(Residues(), 79, checkpoint=path)


def test_a_failing_job_leaves_what_was_done(tmp_path):
    path = tmp_path / "run.json"
    with pytest.raises(ZeroDivisionError):
        run(FailsAt(number=40, error=ZeroDivisionError), 100, checkpoint=path)
    assert 0 < json.loads(path.read_bytes())["done"] <= 40


def test_a_lost_worker_is_reported():
    with pytest.raises(InternalError, match="ended unexpectedly"):
        run(Dies(), 10, workers=2)


def test_a_checkpoint_refuses_other_settings(tmp_path):
    path = tmp_path / "run.json"
    run(Residues(), 10, checkpoint=path)
    before = path.read_bytes()
    with pytest.raises(InvalidTournament, match=r"other settings \(modulus\)"):
        run(Residues(5), 20, checkpoint=path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "content",
    [
        b"012 An event\n",
        b"\xff\x00",
        b"[]",
        b'{"done": 3}',
        b'{"format": "topboard-checkpoint-1", "settings": {}, "done": 1, "tally": {"a": "1"}}',
    ],
)
def test_another_file_is_not_taken_for_a_checkpoint_nor_overwritten(tmp_path, content):
    path = tmp_path / "event.trf"
    path.write_bytes(content)
    with pytest.raises(InvalidTournament, match="not a checkpoint"):
        run(Residues(), 10, checkpoint=path)
    assert path.read_bytes() == content


def test_a_checkpoint_that_cannot_be_written_fails_before_the_work(tmp_path):
    seen = []
    with pytest.raises(FileError):
        run(Residues(), 10, checkpoint=tmp_path / "no" / "run.json", on_progress=seen.append)
    assert seen == []


def test_memory_does_not_grow_with_the_jobs():
    def peak(jobs):
        tracemalloc.start()
        try:
            run(Residues(), jobs)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(50_000) < peak(500) + 50_000  # less than a byte a job
