"""A pytest plugin for `benchmarks.mutation`: it ends a mutant that is stuck or eats the memory."""

import os
import resource
import signal
import time

import pytest

SLOWER, GRACE_SECONDS = 5, 0.5
MOST_MEMORY = 2 << 30

_seconds = {}
"""The processor time of each test on the unchanged code. A mutant's process inherits it."""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    start = time.process_time()
    if "__mutmut_" in os.environ["MUTANT_UNDER_TEST"]:
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        # mutmut takes this signal for a timeout.
        signal.signal(signal.SIGPROF, lambda *_: signal.raise_signal(signal.SIGXCPU))
        signal.setitimer(signal.ITIMER_PROF, SLOWER * _seconds[item.nodeid] + GRACE_SECONDS)
    try:
        return (yield)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        _seconds[item.nodeid] = max(time.process_time() - start, _seconds.get(item.nodeid, 0))
