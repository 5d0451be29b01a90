"""Tables for people: the same on a terminal, in a pipe and in a file, and never cut short.

Rich measures the cells. Its own `Table` takes seconds for a large open, so the padding is here.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from topboard.cli.streams import encodable, one_line


class Column(NamedTuple):
    heading: str
    numeric: bool = False


def table(columns: Sequence[Column], rows: Iterable[Sequence[object]], encoding: str) -> str:
    """Lines of aligned cells. `None` is an empty cell, and a row may end early."""
    heading = [_cell(column.heading, encoding) for column in columns]
    body = [
        [_cell(value, encoding) for value in row] + [""] * (len(columns) - len(row)) for row in rows
    ]
    widths = [max(map(cell_len, cells)) for cells in zip(heading, *body, strict=True)]
    rule = ["-" * width for width in widths]
    return "".join(_line(row, columns, widths) for row in (heading, rule, *body))


def _cell(value: object, encoding: str) -> str:
    return "" if value is None else encodable(one_line(str(value)), encoding)


def _line(row: Sequence[str], columns: Sequence[Column], widths: Sequence[int]) -> str:
    cells = []
    for text, column, width in zip(row, columns, widths, strict=True):
        padding = " " * (width - cell_len(text))
        cells.append(padding + text if column.numeric else text + padding)
    return "  ".join(cells).rstrip() + "\n"
