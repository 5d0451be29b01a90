"""Which row is the header, and which column is read as what."""

from collections.abc import Mapping, Sequence
from itertools import islice

from topboard.event.importing import cells, guessing, headings, messages
from topboard.event.importing.listing import FIELDS, NAME_FIELDS, ListColumn, Row
from topboard.model.errors import InvalidTournament
from topboard.model.message import Message

Overrides = Mapping[int, str | None] | Mapping[str, str | None] | Mapping[int | str, str | None]

_SAMPLES = 3
_LOWEST_FIDE_RATING = 1000  # the floor until 2024; lists from before then are still about


class Layout:
    def __init__(self, rows: list[Row], overrides: Overrides) -> None:
        position, strength = headings.find_header(rows)
        if not strength and not guessing.starts_with_header(rows):
            position = -1
        self.above = rows[: max(position, 0)]
        self.header = rows[position] if position >= 0 else Row(0, [])
        self.body = rows[position + 1 :]
        if len(self.header.cells) == 1 and guessing.is_table(self.body):  # that was a title
            self.above, self.header = rows[: position + 1], Row(0, [])
        if not self.header.cells:
            titles = guessing.title_rows(self.body)
            self.above, self.body = self.above + self.body[:titles], self.body[titles:]
        if max(len(row.cells) for row in (self.header, *self.body)) == 1:
            self.body = guessing.take_lines_apart(self.body)
            if any(len(row.cells) > 1 for row in self.body):
                self.header = Row(0, [])
        self.width = max(len(row.cells) for row in (self.header, *self.body))
        self._assumed: dict[int | None, Message] = {}
        self.positions = self._by_headings() if self.header.cells else self._by_content()
        """Where each field stands, from 0."""
        self._override(overrides)

    @property
    def notices(self) -> list[Message]:
        skipped = tuple(row.number for row in self.above)
        return [messages.TITLE_ROWS(rows=skipped)] * bool(skipped) + list(self._assumed.values())

    def columns(self) -> tuple[ListColumn, ...]:
        """Those that hold anything."""
        fields = {position: field for field, position in self.positions.items()}
        columns = []
        for position in range(self.width):
            heading = self.header.cell(position)
            samples = tuple(islice(filter(None, (r.cell(position) for r in self.body)), _SAMPLES))
            if heading or samples:
                columns.append(ListColumn(position + 1, heading, fields.get(position), samples))
        return tuple(columns)

    def values(self, position: int) -> list[str]:
        return [cell for row in self.body if not cells.is_blank(cell := row.cell(position))]

    def _sample(self, position: int) -> list[str]:
        found = (cell for row in self.body if (cell := row.cell(position)))
        return [cell for cell in islice(found, guessing.SAMPLE) if not cells.is_blank(cell)]

    def _by_content(self) -> dict[str, int]:
        positions = guessing.guess_fields([self._sample(one) for one in range(self.width)])
        if len(positions) > 1:
            self._assumed[None] = messages.NO_HEADER()
        if (position := positions.get("national_rating")) is not None:
            self._assumed[position] = messages.TAKEN_AS_NATIONAL(column=position + 1)
        return positions

    def _by_headings(self) -> dict[str, int]:
        known = [
            (meant[1], position, meant[0])
            for position, cell in enumerate(self.header.cells)
            if (meant := headings.meaning(cell))
        ]
        positions: dict[str, int] = {}
        for _, position, field in sorted(known, key=lambda one: (not self._sample(one[1]), one)):
            positions.setdefault(field, position)
        words = [headings.word_of(cell) for cell in self.header.cells]
        if "zps" in words and "id" in words:  # elsewhere an ID is usually the row's number
            positions.setdefault("national_id", words.index("id"))
        if "fide" in words:
            position = words.index("fide")
            is_id = any(len(cell) > 5 for cell in self.values(position))
            positions.setdefault("fide_id" if is_id else "fide_rating", position)
        self._settle_ratings(positions)
        if not positions.keys() & NAME_FIELDS:
            free = [
                [] if at in positions.values() else self._sample(at) for at in range(self.width)
            ]
            guessed = guessing.guess_fields(free)
            positions |= {field: at for field, at in guessed.items() if field in NAME_FIELDS}
        return _settled_names(positions)

    def _settle_ratings(self, positions: dict[str, int]) -> None:
        """A rating of no named list is FIDE's only if nothing speaks against it."""
        for kind in (headings.RATING, headings.MIXED_RATING):
            position = positions.pop(kind, None)
            if position is None:
                continue
            could_be_fide = "rating_type" in positions or not _too_low(self.values(position))
            if kind == headings.RATING and "fide_rating" not in positions and could_be_fide:
                positions["fide_rating"] = position
                if "rating_type" not in positions:
                    self._assumed[position] = messages.TAKEN_AS_FIDE(column=position + 1)
            elif "national_rating" not in positions:
                positions["national_rating"] = position
                self._assumed[position] = messages.TAKEN_AS_NATIONAL(column=position + 1)

    def _override(self, overrides: Overrides) -> None:
        chosen: dict[int, str | None] = {}
        for column, field in overrides.items():
            if field and field not in FIELDS:
                raise InvalidTournament(messages.UNKNOWN_FIELD(value=field, fields=tuple(FIELDS)))
            position = self._position(column)
            if field and any(field == other and at != position for at, other in chosen.items()):
                raise InvalidTournament(messages.FIELD_TWICE(field=field))
            chosen[position] = field
            self._assumed.pop(position, None)
        kept = {field: at for field, at in self.positions.items() if at not in chosen}
        self.positions = kept | {field: at for at, field in chosen.items() if field}
        if "name" in chosen.values():
            for part in {"last_name", "first_name"}.difference(chosen.values()):
                self.positions.pop(part, None)
        read = (None, *self.positions.values())
        self._assumed = {at: notice for at, notice in self._assumed.items() if at in read}

    def _position(self, column: int | str) -> int:
        typed = str(column).strip().casefold()
        names = [cell.casefold() for cell in self.header.cells]
        if isinstance(column, str) and typed and typed in names:
            return names.index(typed)
        if typed.isdecimal() and len(typed) < 4 and 1 <= int(typed) <= self.width:
            return int(typed) - 1
        raise InvalidTournament(messages.UNKNOWN_COLUMN(value=column, count=self.width))


def _settled_names(positions: dict[str, int]) -> dict[str, int]:
    """Beside a column of first names, `Name` is the last name."""
    if "name" in positions and "first_name" in positions:
        positions.setdefault("last_name", positions.pop("name"))
    elif "name" in positions:
        positions.pop("last_name", None)
    return positions


def _too_low(values: Sequence[str]) -> bool:
    ratings = (guessing.as_rating(cell) for cell in values)
    return any(rating and rating < _LOWEST_FIDE_RATING for rating in ratings)
