"""Where a command's result goes, and JSON and CSV that are safe to open."""

import csv
import io
import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from decimal import Decimal

from topboard.cli import messages
from topboard.cli.source import STDIN
from topboard.cli.streams import encode, encoding_of, one_line, same_file, write_stdout
from topboard.model.errors import InvalidTournament
from topboard.trf.files import write_atomically

# A spreadsheet set to German splits at semicolons, so a cell can also begin after one.
_BEFORE_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-+=@\uff0d\uff0b\uff1d\uff20])')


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

    def write_csv(self, rows: Iterable[Sequence[str | int | Decimal | None]]) -> None:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(map(_csv_cell, row) for row in rows)
        # Without the byte-order mark Excel would not take a file for UTF-8.
        self._write(text.getvalue() if self._path is None else "\ufeff" + text.getvalue(), "utf-8")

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


def _csv_cell(value: str | int | Decimal | None) -> str | int | Decimal | None:
    if isinstance(value, str):
        return _BEFORE_FORMULA.sub("'", " ".join(one_line(value).split()))
    return value
