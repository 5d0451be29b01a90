"""CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

Cell = str | int | Decimal | None
Row = Sequence[Cell]

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel would not take a file for UTF-8."""

_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")
# A spreadsheet set to German splits at semicolons, so a cell can also begin after one.
_BEFORE_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-+=@\uff0d\uff0b\uff1d\uff20])')


def csv_text(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(value: Cell) -> Cell:
    if isinstance(value, str):
        return _BEFORE_FORMULA.sub("'", _BLANKS.sub(" ", value).strip())
    return value
