"""Dates in the spellings that files use."""

_MONTHS = "jan|feb|mar mär mrz|apr|may mai|jun|jul|aug|sep|oct okt|nov|dec dez"
_MONTH_OF = {
    name: number for number, names in enumerate(_MONTHS.split("|"), 1) for name in names.split()
}
_DAYS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_SEPARATORS = str.maketrans("/.-,", "    ")


def date_readings(text: str) -> list[str]:
    """Every day that the text could mean, as `YYYY/MM/DD`."""
    words = text[:40].lower().translate(_SEPARATORS).split()
    if len(words) == 1 and len(words[0]) == 8:
        words = [words[0][:4], words[0][4:6], words[0][6:]]
    if len(words) != 3:
        return []
    first, second, third = words
    orders = [(first, second, third), (third, second, first)]
    if "." not in text or first.isalpha():  # nobody writes the month first with dots
        orders.append((third, first, second))
    return sorted({day for order in orders if (day := _day(*order))})


def _day(year: str, month: str, day: str) -> str | None:
    number = int(month) if month.isdecimal() else _MONTH_OF.get(month[:3], 0)
    if not (year.isdecimal() and len(year) in (2, 4) and day.isdecimal() and len(day) <= 2):
        return None
    if not (1 <= number <= 12 and 1 <= int(day) <= _DAYS[number - 1]):
        return None
    century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
    return f"{century + int(year):04}/{number:02}/{int(day):02}"
