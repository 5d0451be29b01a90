"""From rows to entries. A bad cell costs that cell and nothing else."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from topboard.event.entry import Entry
from topboard.event.importing import births, cells, headings, messages
from topboard.event.importing.layout import Layout
from topboard.event.importing.listing import NAME_FIELDS, ListProblem, Row
from topboard.model.message import Wording

_FOOTER = re.compile(
    r"(?:grand total|totals?|sum|summe|gesamt|gesamtsumme|insgesamt|anzahl|count|average"
    r"|durchschnitt|schnitt)\W*(?:$|[0-9])|(?:stand|source|quelle|note|hinweis) ?:|#\s"
    r"|(?:exported|generated|created|printed|erstellt|exportiert|gedruckt)\b"
    r"|(?:page|seite) [0-9]|[0-9]* ?(?:rows|players|teilnehmer|spieler)$",
    re.IGNORECASE,
)
_NO_NAME = re.compile(r"[-0-9.,:/ _*#]*|#[A-Z/0]+[!?]?")  # or a spreadsheet's error value
_FIDE_TYPES = ("", "f", "fide")
_QUOTED_LENGTH = 40


class EntryReader:
    def __init__(self, layout: Layout, *, only_players: bool) -> None:
        """With `only_players` no row is a total or a note, however its name looks."""
        self._only_players = only_players
        self._layout = layout
        self._positions = layout.positions
        self.name_column = min(at for f, at in layout.positions.items() if f in NAME_FIELDS) + 1
        self.problems: list[ListProblem] = []
        self._readers = dict(cells.READERS)
        for field, reader in (("born", births.birth), ("birth_year", births.birth_year)):
            if field in self._positions:
                order = births.month_comes_first(layout.values(self._positions[field]))
                self._readers[field] = partial(reader, month_first=order)

    def entries(self) -> Iterator[tuple[int, Entry]]:
        """Each with the number of its row."""
        for row in self._layout.body:
            if not self._is_filler(row) and (name := self._name(row)):
                yield row.number, self._entry(row, name)

    def _is_filler(self, row: Row) -> bool:
        """A ruled line, or the header again on a new page."""
        if row.cells == self._layout.header.cells:
            return True
        known = len(row.cells) > 1 and headings.meaning(row.cell(self.name_column - 1))
        is_header = bool(known) and headings.header_strength(row.cells) > 1
        return is_header or not "".join(row.cells).strip("-=_+:*– ")

    def _name(self, row: Row) -> str:
        whole, last, first = (
            self._read(row, field, cells.name) for field in ("name", "last_name", "first_name")
        )
        last = last or whole
        name = f"{last}, {first}" if last and first else last or first
        leading = next(filter(None, row.cells))
        is_odd = _FOOTER.match(name or leading) or (name and _NO_NAME.fullmatch(name))
        if is_odd and not self._only_players:
            self._report(row, self.name_column, messages.NO_PLAYER, name or leading)
            return ""
        if not name and not (len(row.cells) == 1 and leading.rstrip(".").isdecimal()):
            self._report(row, self.name_column, messages.NAME_MISSING, " ".join(row.cells).strip())
        if "\ufffd" in name:
            self._report(row, self.name_column, messages.LOST_LETTERS, name)
        return name

    def _entry(self, row: Row, name: str) -> Entry:
        values = {
            field: self._read(row, field, reader)
            for field, reader in self._readers.items()
            if not cells.is_blank(self._cell(row, field))
        }
        year = values.pop("birth_year", "")
        values["born"] = values.get("born") or year
        header = self._layout.header.cells
        beyond = [at for at in range(len(header), len(row.cells)) if header and row.cells[at]]
        if beyond and beyond[0] not in self._positions.values():
            self._report(row, beyond[0] + 1, messages.BEYOND_HEADER, row.cells[beyond[0]])
        fide, national = self._ratings(row)
        return Entry(name, fide_rating=fide, national_rating=national, **values)

    def _ratings(self, row: Row) -> tuple[int | None, int | None]:
        fide, marked = self._rating(row, "fide_rating")
        national, _ = self._rating(row, "national_rating")
        if fide and marked:
            column = self._positions["fide_rating"] + 1
            self._report(row, column, messages.NOT_FIDE, self._cell(row, "fide_rating"))
        if marked or self._cell(row, "rating_type").lower() not in _FIDE_TYPES:
            return None, national or fide
        return fide, national

    def _rating(self, row: Row, field: str) -> tuple[int | None, bool]:
        cell = self._cell(row, field)
        try:
            return cells.rating(cell)
        except cells.BadCell as bad:
            self._report(row, self._positions[field] + 1, bad.why, cell)
            return None, False

    def _read(self, row: Row, field: str, reader: Callable[[str], str]) -> str:
        cell = self._cell(row, field)
        try:
            return cell and reader(cell)
        except cells.BadCell as bad:
            self._report(row, self._positions[field] + 1, bad.why, cell)
            return bad.kept

    def _cell(self, row: Row, field: str) -> str:
        return row.cell(self._positions[field]) if field in self._positions else ""

    def _report(self, row: Row, column: int, why: Wording, cell: str) -> None:
        value = cell if len(cell) <= _QUOTED_LENGTH else cell[:_QUOTED_LENGTH] + "…"
        self.problems.append(ListProblem(row.number, column, why(value=value)))
