"""A few processes for heavy work.

A thread would hold the interpreter's lock against all other pages, and could not be stopped.
"""

import asyncio
import multiprocessing
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any, ParamSpec, TypeVar

from topboard.model.errors import TopboardError
from topboard.web import limits, messages
from topboard.web.messages import Refusal

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    """`preload` names the modules that each process imports while it waits for its first job."""

    def __init__(self, count: int, seconds: float, preload: tuple[str, ...] = ()) -> None:
        self._seconds = seconds
        self._all = [_Worker(preload) for _ in range(count)]
        # The one that worked last has the warmest caches.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._all:
            self._idle.put_nowait(worker)

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The function's result or `TopboardError`. All of them must survive pickling."""
        try:
            async with asyncio.timeout(limits.QUEUE_SECONDS):
                worker = await self._idle.get()
        except TimeoutError:
            raise Refusal(503, messages.BUSY()) from None
        job = partial(function, *args, **kwargs)
        running = asyncio.get_running_loop().run_in_executor(None, worker.do, job, self._seconds)
        running.add_done_callback(lambda _: self._idle.put_nowait(worker))
        result: T = await asyncio.shield(running)  # a cancelled request leaves the worker busy
        return result

    def close(self) -> None:
        for worker in self._all:
            worker.close()


class _Worker:
    def __init__(self, preload: tuple[str, ...]) -> None:
        self._preload = preload
        self._closed = False
        self._start()

    def do(self, job: Callable[[], object], seconds: float) -> Any:
        if not self._process.is_alive():
            self._restart()
        try:
            self._pipe.send(job)
            answer = self._pipe.recv() if self._pipe.poll(seconds) else None
        except (EOFError, OSError):
            self._restart()
            raise Refusal(500, messages.SERVER_FAULT()) from None
        if answer is None:
            self._restart()
            raise Refusal(503, messages.WORK_TOO_LONG(seconds=f"{seconds:g}"))
        result, error = answer
        if error:
            raise error
        return result

    def close(self) -> None:
        self._closed = True
        self._process.kill()
        self._process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")  # the only way that Windows has
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end, self._preload), daemon=True)
        self._process.start()
        far_end.close()

    def _restart(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()
        if not self._closed:
            self._start()


def _work(pipe: Any, preload: tuple[str, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    for module in preload:
        import_module(module)
    with suppress(EOFError, OSError):  # the server is gone
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], object]) -> tuple[object, TopboardError | None]:
    try:
        return job(), None
    except TopboardError as error:
        return None, error
    except Exception:
        traceback.print_exc()
        return None, Refusal(500, messages.SERVER_FAULT())
