"""What a long run is made of."""

import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

Tally = Counter[str]
"""Whole numbers by name. Their sums are exact, so it does not matter who added up which jobs."""


@dataclass
class Batch:
    """What some consecutive jobs came to."""

    tally: Tally = field(default_factory=Counter)
    findings: list[Any] = field(default_factory=list)
    """Whatever is no count. The run hands each to its caller, and keeps none."""
    seconds: float = 0.0


class Work(Protocol):
    """Jobs numbered from 0. It is sent to the workers, so it must be picklable."""

    def settings(self) -> Mapping[str, object]:
        """All that decides what a job does, as JSON values. A checkpoint is tied to them."""

    def do(self, number: int, batch: Batch) -> None:
        """Adds one job to `batch`. What it adds must follow from `number` and the settings."""


def do_batch(work: Work, numbers: range) -> Batch:
    batch, start = Batch(), time.perf_counter()
    for number in numbers:
        work.do(number, batch)
    batch.seconds = time.perf_counter() - start
    return batch
