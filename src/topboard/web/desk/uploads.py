"""An event file that arrives or leaves as bytes. SQLite wants it on a disk."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from topboard.event.errors import UnusableEventFile
from topboard.event.event import Event
from topboard.event.log.store import SQLITE_MAGIC
from topboard.web.desk import messages
from topboard.web.messages import Refusal


def is_event(data: bytes) -> bool:
    return data.startswith(SQLITE_MAGIC)


@contextmanager
def opened(data: bytes) -> Iterator[Event]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        path.write_bytes(data)
        try:
            event = Event(path)
        except UnusableEventFile:  # its message names a path that the user has never seen
            raise Refusal(422, messages.UNUSABLE_UPLOAD()) from None
        yield event


def as_bytes(event: Event) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "download")
        event.save_copy(path)
        return path.read_bytes()
