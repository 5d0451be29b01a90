"""The hall's editions, kept fresh while someone reads them.

Standings and explanations are worked out by two processes of the hall's own, so that a crowd
neither holds the interpreter's lock against the desk nor queues in front of it. Everything here
runs on the event loop.
"""

import asyncio
import logging
import time
from collections.abc import Mapping
from typing import NamedTuple

from topboard.event.snapshot import Snapshot
from topboard.model.errors import TopboardError
from topboard.web import limits
from topboard.web.desk.shelf import Shelf
from topboard.web.hall import reasons
from topboard.web.hall.edition import Edition, edition_of
from topboard.web.hall.programme import Listed, Programme
from topboard.web.workers import Workers

LOOK_AGAIN_SECONDS = 1.0
TOO_OLD_SECONDS = 3.0
"""Until then a reader gets the last edition while the next is made. After that they wait."""
PLAYERS_PER_SECOND = 100
"""An edition's pages cost time in step with the field. So while only results come in, one for a
thousand players stays up for ten seconds."""


class Rendered(NamedTuple):
    packed: bytes
    """With gzip, as nearly every browser takes it."""
    tag: str


class Posting(NamedTuple):
    """An edition, and what has been made of it so far."""

    source: Snapshot
    made: float
    edition: Edition
    pages: dict[object, Rendered]
    answers: dict[tuple[int, int], "asyncio.Task[reasons.Answer]"]

    def will_do_for(self, listed: Listed) -> bool:
        now, then = listed.now, self.source
        is_recent = time.monotonic() - self.made < len(now.players) / PLAYERS_PER_SECOND
        return now is then or (
            is_recent and listed.only_results_since <= then.revision < now.revision
        )


class Noticeboard:
    def __init__(self, shelf: Shelf) -> None:
        self._programme = Programme(shelf)
        self._postings: dict[str, Posting] = {}
        self._looked = float("-inf")
        self._looking: asyncio.Task[None] | None = None
        self._workers: dict[str, Workers] = {}

    async def postings(self) -> Mapping[str, Posting]:
        """By the events' keys."""
        age = time.monotonic() - self._looked
        if age > LOOK_AGAIN_SECONDS:
            if self._looking is None or self._looking.done():
                self._looking = asyncio.create_task(self._look())
            if age > TOO_OLD_SECONDS:
                await asyncio.shield(self._looking)
        return self._postings

    async def why(self, posting: Posting, round: int, number: int) -> reasons.Answer:
        """All who ask the same share one answer, even while it is being worked out."""
        question = round, number
        if question not in posting.answers:
            work = self._worker("reasons").run(reasons.answer, posting.edition.grounds, *question)
            posting.answers[question] = asyncio.create_task(work)
        try:
            return await asyncio.shield(posting.answers[question])
        except Exception:
            posting.answers.pop(question, None)
            raise

    def close(self) -> None:
        for workers in self._workers.values():
            workers.close()

    async def _look(self) -> None:
        events = await asyncio.to_thread(self._programme.events)
        postings = {}
        for key, listed in events.items():
            try:
                postings[key] = await self._posting(key, listed)
            except TopboardError as error:  # no page is better than one that is out of date
                logging.getLogger(__name__).warning("The hall cannot show %s: %s", key, error)
        self._postings, self._looked = postings, time.monotonic()

    async def _posting(self, key: str, listed: Listed) -> Posting:
        old, now = self._postings.get(key), listed.now
        if old and old.will_do_for(listed):
            return old
        edition = await self._worker("edition").run(edition_of, now)
        answers = old.answers if old and old.edition.grounds == edition.grounds else {}
        return Posting(now, time.monotonic(), edition, {}, answers)

    def _worker(self, job: str) -> Workers:
        """Started when first needed: many events run without the hall."""
        if job not in self._workers:
            self._workers[job] = Workers(1, limits.WORK_SECONDS)
        return self._workers[job]
