"""What a list without a header holds, judged by its values."""

import re
from collections.abc import Callable, Sequence
from datetime import date

from topboard.event.entry import TITLES
from topboard.event.importing import births, cells
from topboard.event.importing.listing import Row

SAMPLE = 200
_MARK = re.compile(r"(?:[0-9]{1,4}[.):] ?(?=\D)|[0-9]{1,4} |[-*•–] )")
_TITLE = re.compile(rf"({'|'.join(TITLES)}) (?=\S)")
_RATING = re.compile(r"[-–,:( ]+((?:[12]\.?[0-9]|[5-9])[0-9]{2}(?:-[0-9]{1,3})?)\)?$")
_CLUB = re.compile(
    r"\b(?:S[CKVFG]|TSV|TuS|CC)\b|(?i:schach|chess|club|klub|verein|schule|school)|e\. ?V\."
)


def as_rating(cell: str) -> int | None:
    try:
        return cells.rating(cell)[0]
    except cells.BadCell:
        return None


def is_table(rows: Sequence[Row]) -> bool:
    return 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)


def starts_with_header(rows: Sequence[Row]) -> bool:
    """Whether the first row has words, whichever, above a column of numbers."""
    first, rest = rows[0], rows[1:SAMPLE]
    if len(first.cells) < 2 or any(character.isdigit() for character in "".join(first.cells)):
        return False
    for position, cell in enumerate(first.cells):
        below = [value for row in rest if (value := row.cell(position))]
        is_word = not cells.is_blank(cell) and not _reads(cells.rating, cell)
        if is_word and below and _most(below, lambda value: value[0].isdigit()):
            return True
    return False


def title_rows(rows: Sequence[Row]) -> int:
    """How many rows at the top are a title: they end in a colon, or a gap sets them apart."""
    gaps = [at for at in range(1, len(rows)) if rows[at].number > rows[at - 1].number + 1]
    count = gaps[0] if gaps and gaps[0] <= 2 and len(rows) > 2 * gaps[0] else 0
    top = rows[:count]
    if top and all(len(row.cells) == 1 for row in top):
        numbered = any(character.isdigit() for character in top[0].cells[0])
        following = _MARK.sub("", rows[count].cells[0], count=1)
        if numbered and (is_table(rows[count:]) or not re.search(r"\d", following)):
            return count
    return int(len(rows) > 1 and len(rows[0].cells) == 1 and rows[0].cells[0].endswith(":"))


def take_lines_apart(rows: list[Row]) -> list[Row]:
    """Lines such as `3. FM Roth, Ida (2210)` as a name, a title and a rating."""
    taken = []
    for number, (line,) in rows:
        if mark := _MARK.match(line):
            line = line[mark.end() :]
        title = _TITLE.match(line)
        taken.append((number, line[title.end() :] if title else line, title[1] if title else ""))
    ratings = [_RATING.search(line[-cells.LONGEST_TEXT :]) for _, line, _ in taken]
    names = [
        line.removesuffix(rating[0]) if rating else line
        for (_, line, _), rating in zip(taken, ratings, strict=True)
    ]
    if 2 * len(set(names)) <= len({line for _, line, _ in taken}):  # "Guest 1001", "Guest 1002"
        names, ratings = [line for _, line, _ in taken], [None] * len(taken)
    return [
        Row(number, [name, rating[1] if rating else "", title] if rating or title else [name])
        for (number, _, title), name, rating in zip(taken, names, ratings, strict=True)
    ]


def guess_fields(columns: Sequence[Sequence[str]]) -> dict[str, int]:
    """The position of each field that can be told from the values, which are not blank."""
    if len(columns) == 1:
        return {"name": 0}
    positions: dict[str, int] = {}
    texts = []
    for position, values in enumerate(columns):
        field = _field(values) if values else None
        if field == "text":
            texts.append(position)
        elif field:
            positions.setdefault(field, position)
    if len(texts) > 1 and _are_halves_of_names(columns[texts[0]], columns[texts[1]]):
        return positions | dict(zip(("last_name", "first_name", "club"), texts, strict=False))
    texts.sort(key=lambda position: _most(columns[position], _CLUB.search))
    return positions | dict(zip(("name", "club"), texts, strict=False))


def _field(values: Sequence[str]) -> str | None:
    if _most(values, lambda cell: cell.upper() in TITLES):
        return "title"
    if _most(values, lambda cell: _reads(cells.sex, cell)):
        return "sex"
    if _most(values, re.compile("[A-Z]{3}").fullmatch):
        return "federation"
    if _most(values, lambda cell: len(cell) > 5 and not cell.isdecimal() and _is_birth(cell)):
        return "born"
    years = range(date.today().year - 90, date.today().year - 2)
    if len(values) > 3 and all(cell.isdecimal() and as_rating(cell) in years for cell in values):
        return "birth_year"
    if _most(values, lambda cell: (as_rating(cell) or 0) >= 500):
        return "national_rating"
    if _most(values, lambda cell: "@" not in cell and any(map(str.isalpha, cell))):
        return "text"
    return None


def _are_halves_of_names(first: Sequence[str], second: Sequence[str]) -> bool:
    def single(cell: str) -> bool:
        return " " not in cell and "," not in cell

    return _most(first, single) and _most(second, single) and not _most(second, _CLUB.search)


def _is_birth(cell: str) -> bool:
    return _reads(lambda text: births.birth(text, month_first=False), cell)


def _reads(reader: Callable[[str], object], cell: str) -> bool:
    try:
        reader(cell)
    except cells.BadCell:
        return False
    return True


def _most(values: Sequence[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(value)) for value in values) > len(values)
