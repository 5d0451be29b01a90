"""Inside a worker process: it leaves Ctrl-C to its parent, and stops when the parent lets go."""

import _thread
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol, TypeVar

_T = TypeVar("_T")
_SECONDS_TO_TIDY_UP = 1

_let_go = threading.Event()
_busy = False


class _Lifeline(Protocol):
    """The reading end of a pipe, whose class depends on the platform."""

    def recv_bytes(self) -> bytes: ...


@contextmanager
def starting() -> Iterator[None]:
    """A process begun in here inherits a blocked Ctrl-C, which would break off its start-up."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def start(lifeline: _Lifeline) -> None:
    signal.signal(signal.SIGINT, _on_interrupt)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
    threading.Thread(target=_watch, args=(lifeline,), daemon=True).start()


def call(function: Callable[..., _T], /, *args: object, **kwargs: object) -> _T:
    global _busy
    try:
        _busy = True
        if _let_go.is_set():
            raise KeyboardInterrupt
        return function(*args, **kwargs)
    finally:
        _busy = False


def _on_interrupt(_signal: int, _frame: object) -> None:
    """An exception rather than an exit, so that the job can end the programs it started."""
    if _busy and _let_go.is_set():
        raise KeyboardInterrupt


def _watch(lifeline: _Lifeline) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()  # nothing is ever sent
    _let_go.set()
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:  # only a real signal ends a wait
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
    if parent := multiprocessing.parent_process():
        parent.join()  # if it was killed, nobody else will end this process
        time.sleep(_SECONDS_TO_TIDY_UP)
        os._exit(1)
