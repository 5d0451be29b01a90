"""Dates and years of birth, as `YYYY/MM/DD` or `YYYY`."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from topboard.event.importing import messages
from topboard.event.importing.cells import BadCell
from topboard.model.names import plain

_FIRST_YEAR = 1900
_YOUNGEST = 3
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_MONTH_NAMES = "jan|feb|mar mrz|apr|may mai|jun|jul|aug|sep|oct okt|nov|dec dez"
_MONTHS = {
    name: str(number)
    for number, names in enumerate(_MONTH_NAMES.split("|"), 1)
    for name in names.split()
}
_TIME = re.compile(r"[ T,]+[0-9]{1,2}:[0-9]{2}.*")
_NUMBER = re.compile(r"([12][., '’]?[0-9]{3}|[0-9]{5})(?:[.,]0+)?")
_EITHER_WAY = re.compile(r"([0-9]{1,2})[-/]([0-9]{1,2})[-/][0-9]{2,4}")


def month_comes_first(column: Iterable[str]) -> bool | None:
    """What the dates of a column show about `03/04/2010`; `None` if they leave it open."""
    matches = [match for cell in column if (match := _EITHER_WAY.match(cell))]
    day_first = any(int(match[1]) > 12 >= int(match[2]) for match in matches)
    month_first = any(int(match[2]) > 12 >= int(match[1]) for match in matches)
    return None if day_first == month_first else month_first


def birth(cell: str, month_first: bool | None = None) -> str:
    cell = _TIME.sub("", cell)
    if number := _NUMBER.fullmatch(cell):
        digits = re.sub(r"\D", "", number[1])
        if len(digits) == 4:
            return str(_year(digits))
        day = _SPREADSHEET_EPOCH + timedelta(int(digits))  # a date that lost its format
        return _day(str(day.year), str(day.month), str(day.day))
    parts = re.findall(r"[0-9]+|[a-z]+", re.sub(r"(?<=[0-9])(?:st|nd|rd|th)", "", plain(cell)))
    if len(parts) == 1 and len(cell) == 8 and cell.isdecimal():
        parts = [cell[:4], cell[4:6], cell[6:]]
    if len(parts) != 3:
        raise BadCell(messages.BAD_BIRTH)
    first, second, third = parts
    if len(first) == 4 and first.isdecimal():
        return _day(first, second, third)
    if first.isalpha():
        return _day(third, first, second)
    if _EITHER_WAY.fullmatch(cell) and max(int(first), int(second)) > 12:
        month_first = int(second) > 12
    elif not _EITHER_WAY.fullmatch(cell) or int(first) == int(second):
        month_first = False  # nobody writes the month first with dots
    if month_first is None:
        raise BadCell(messages.AMBIGUOUS_BIRTH, str(_year(third)))
    return _day(third, first, second) if month_first else _day(third, second, first)


def birth_year(cell: str, month_first: bool | None = None) -> str:
    """In a column of years, two digits are a year too."""
    return str(_year(cell)) if re.fullmatch("[0-9]{2}", cell) else birth(cell, month_first)


def _year(digits: str) -> int:
    this_year = date.today().year
    if len(digits) == 2 and digits.isdecimal():
        return this_year - _YOUNGEST - (this_year - _YOUNGEST - int(digits)) % 100
    if not (digits.isdecimal() and _FIRST_YEAR <= int(digits) <= this_year):
        raise BadCell(messages.BAD_BIRTH)
    return int(digits)


def _day(year_digits: str, month: str, day: str) -> str:
    year = _year(year_digits)
    month = _MONTHS.get(month[:3], month)
    if not (month + day).strip("0"):  # how rating lists write a year alone
        return str(year)
    try:
        return f"{date(year, int(month), int(day)):%Y/%m/%d}"
    except (ValueError, OverflowError):
        raise BadCell(messages.BAD_BIRTH) from None
