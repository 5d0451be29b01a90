"""The file that lets a run go on where it stopped."""

import json
import os
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from topboard._version import __version__
from topboard.model.errors import InvalidTournament
from topboard.simulation.runner import messages
from topboard.simulation.runner.work import Tally
from topboard.trf.files import Path, read_bytes, write_atomically

_FORMAT = "topboard-checkpoint-1"


class Reached(NamedTuple):
    """The tally of the first `done` jobs."""

    done: int
    tally: Tally


class Checkpoint:
    def __init__(self, path: Path, settings: Mapping[str, object]) -> None:
        self.path = os.fspath(path)
        self._settings = json.loads(json.dumps({**settings, "topboard": __version__}))

    def load(self) -> Reached:
        """What was saved; nothing if there is no file yet. Other settings are refused."""
        content = read_bytes(self.path) if os.path.exists(self.path) else b""
        if not content:
            return Reached(0, Counter())
        try:
            settings, reached = _parse(content)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise InvalidTournament(messages.NOT_A_CHECKPOINT(path=self.path)) from None
        names = sorted(settings.keys() | self._settings.keys())
        if other := tuple(name for name in names if settings.get(name) != self._settings.get(name)):
            raise InvalidTournament(messages.OTHER_SETTINGS(path=self.path, names=other))
        return reached

    def save(self, reached: Reached) -> None:
        data = {
            "format": _FORMAT,
            "settings": self._settings,
            "done": reached.done,
            "tally": dict(sorted(reached.tally.items())),
        }
        write_atomically(self.path, json.dumps(data, indent=1).encode() + b"\n")


def _parse(content: bytes) -> tuple[dict[str, object], Reached]:
    data = json.loads(content)
    done, tally = data["done"], data["tally"]
    counts = (done, *tally.values())
    if data["format"] != _FORMAT or any(type(count) is not int for count in counts) or done < 0:
        raise ValueError
    return dict(data["settings"].items()), Reached(done, Counter(tally))
