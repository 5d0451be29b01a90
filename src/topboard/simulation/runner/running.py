"""Handing out jobs in batches, and adding up what comes back in the order of their numbers."""

import time
from collections import Counter, deque
from collections.abc import Callable, Generator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Future, wait
from contextlib import closing
from typing import Any, NamedTuple

from topboard.model.errors import InternalError, InvalidTournament
from topboard.simulation.runner import messages
from topboard.simulation.runner.checkpoint import Checkpoint, Reached
from topboard.simulation.runner.executors import Pool
from topboard.simulation.runner.work import Batch, Tally, Work, do_batch
from topboard.trf.files import Path

_BATCH_SECONDS = 0.5
_SAVE_SECONDS = 5
# Batches for each worker: handed out, and waiting behind a slow one. This bounds the memory.
_HANDED_OUT = 2
_WAITING = 200


class Progress(NamedTuple):
    """Where a run stands. The tally is that of the jobs from 0 to `done` - 1."""

    done: int
    total: int
    tally: Tally
    seconds_left: float | None = None

    @property
    def complete(self) -> bool:
        return self.done == self.total


def run(
    work: Work,
    jobs: int,
    pool: Pool,
    *,
    checkpoint: Path | None = None,
    on_progress: Callable[[Progress], object] = lambda _: None,
    on_finding: Callable[[Any], object] = lambda _: None,
) -> Progress:
    """Does the first `jobs` jobs, apart from those that `checkpoint` already holds.

    On Ctrl-C it returns what it has, which is then not `complete`. The checkpoint is saved every
    few seconds and however the run ends; a later run may ask for more jobs.
    """
    store = None if checkpoint is None else Checkpoint(checkpoint, work.settings())
    reached = _resume(store, jobs)
    first = reached.done
    started = saved = time.monotonic()
    try:
        on_progress(Progress(first, jobs, reached.tally))
        with closing(_batches(work, range(first, jobs), pool)) as batches:
            for done, batch in batches:
                for finding in batch.findings:
                    on_finding(finding)
                batch.tally.update(reached.tally)
                reached = Reached(done, batch.tally)  # in one step, so Ctrl-C cannot split it
                now = time.monotonic()
                if store and now - saved >= _SAVE_SECONDS:
                    store.save(reached)
                    saved = now
                left = (now - started) / (done - first) * (jobs - done)
                on_progress(Progress(done, jobs, reached.tally, left))
    except KeyboardInterrupt:
        pass
    except (BrokenExecutor, CancelledError) as error:
        raise InternalError(messages.WORKER_LOST()) from error
    finally:
        if store:
            store.save(reached)
    return Progress(reached.done, jobs, Counter(dict(sorted(reached.tally.items()))))


def _resume(store: Checkpoint | None, jobs: int) -> Reached:
    if store is None:
        return Reached(0, Counter())
    reached = store.load()
    if reached.done > jobs:
        raise InvalidTournament(messages.ALREADY_FURTHER(path=store.path, done=reached.done))
    store.save(reached)  # a path that cannot be written should fail before the work, not after
    return reached


def _batches(work: Work, jobs: range, pool: Pool) -> Generator[tuple[int, Batch], None, None]:
    """Each batch in order, with the number of the job that follows it."""
    queue: deque[tuple[range, Future[Batch]]] = deque()
    size = 1
    try:
        while jobs or queue:
            running = [future for _, future in queue if not future.done()]
            has_room = len(running) < _HANDED_OUT * pool.workers
            if queue and queue[0][1].done():
                numbers, future = queue.popleft()
                batch = future.result()
                size = _next_size(len(numbers), batch.seconds)
                yield numbers.stop, batch
            elif jobs and has_room and len(queue) < _WAITING * pool.workers:
                size = min(size, len(jobs) // pool.workers or 1)  # so that all end together
                numbers, jobs = jobs[:size], jobs[size:]
                queue.append((numbers, pool.executor.submit(do_batch, work, numbers)))
            else:  # on Windows, only a wait with a limit notices Ctrl-C
                wait(running, _BATCH_SECONDS, FIRST_COMPLETED)
    finally:
        for _, future in queue:
            future.cancel()


def _next_size(size: int, seconds: float) -> int:
    """Towards batches of `_BATCH_SECONDS`, and slowly upwards, as one quick job says little."""
    if 2 * seconds <= _BATCH_SECONDS:
        return 2 * size
    return max(1, round(size * _BATCH_SECONDS / seconds))
