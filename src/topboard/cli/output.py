"""Where a command's result goes, and JSON and CSV that are safe to open."""

import json
import os
import sys
from collections.abc import Iterable
from decimal import Decimal

from topboard.cli import messages
from topboard.cli.source import STDIN
from topboard.cli.streams import encode, encoding_of, same_file, write_stdout
from topboard.model.errors import InvalidTournament
from topboard.spreadsheet import BYTE_ORDER_MARK, Row, csv_text
from topboard.trf.files import write_atomically


class Output:
    """Standard output, or the file named by `-o`, which is replaced whole or not at all."""

    def __init__(self, path: str | None, *, inputs: Iterable[str] = ()) -> None:
        """Refuses a path that is one of `inputs`, so make this before the work starts."""
        self._path = None if path == "-" else path
        if self._path is not None and any(_reads_from(file, self._path) for file in inputs):
            raise InvalidTournament(messages.OUTPUT_IS_INPUT(path=path))
        self.encoding = encoding_of(sys.stdout) if self._path is None else "utf-8"
        """The encoding of text for people."""

    def write_text(self, text: str) -> None:
        self._write(text, self.encoding)

    def write_json(self, data: object) -> None:
        """ASCII with escapes, which no console or shell can garble."""
        self._write(json.dumps(data, indent=2, default=_json_number) + "\n", "utf-8")

    def write_csv(self, rows: Iterable[Row]) -> None:
        text = csv_text(rows)
        self._write(text if self._path is None else BYTE_ORDER_MARK + text, "utf-8")

    def _write(self, text: str, encoding: str) -> None:
        if self._path is None:
            write_stdout(text, encoding)
        else:
            write_atomically(self._path, encode(text, encoding))


def _reads_from(file: str, path: str) -> bool:
    try:
        if not os.path.isfile(path):
            return False
        if file == STDIN:
            return sys.stdin is not None and os.path.samestat(os.fstat(0), os.stat(path))
    except OSError:
        return False
    return same_file(file, path)


def _json_number(value: object) -> float:
    """A float only as a way to print: its digits have to be exactly those of the decimal."""
    if isinstance(value, Decimal) and Decimal(repr(float(value))) == value:
        return float(value)
    raise TypeError(f"{value!r} has no exact form in JSON")
