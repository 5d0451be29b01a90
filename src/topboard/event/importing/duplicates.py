"""People who stand in one list more than once."""

from collections.abc import Iterable

from topboard.event.entry import Entry
from topboard.event.importing import messages, names
from topboard.event.importing.identity import Register, completed, disagree, have_like_names
from topboard.event.importing.listing import ListProblem
from topboard.model.message import Wording


class Sifted:
    """A row that repeats another joins it. One that only may be a repeat stays, and is reported."""

    def __init__(
        self, found: Iterable[tuple[int, Entry]], name_column: int, id_column: int
    ) -> None:
        self._register = Register()
        self._name_column, self._id_column = name_column, id_column
        self.entries = self._register.entries
        self.rows: list[int] = []
        self.problems: list[ListProblem] = []
        for row, entry in found:
            self._add(row, entry)

    def _add(self, row: int, entry: Entry) -> None:
        for position in self._register.with_id_of(entry):
            known = self.entries[position]
            if have_like_names(entry, known):
                return self._join(row, entry, position)
            if entry.fide_id and entry.fide_id == known.fide_id:
                self._report(row, self._id_column, messages.ID_TWICE, entry, position)
                entry = entry.replace(fide_id="")
        namesakes = self._register.namesakes(entry)
        for position in namesakes:
            known = self.entries[position]
            if names.words(entry.name) == names.words(known.name) and not disagree(entry, known):
                return self._join(row, entry, position)
        if namesakes:
            self._report(row, self._name_column, messages.MAYBE_DUPLICATE, entry, namesakes[0])
        self._register.put(len(self.entries), entry)
        self.rows.append(row)
        return None

    def _join(self, row: int, entry: Entry, position: int) -> None:
        known = self.entries[position]
        why = messages.DUPLICATE_DIFFERS if disagree(entry, known) else messages.DUPLICATE
        self._report(row, self._name_column, why, entry, position)
        self._register.put(position, completed(known, entry))

    def _report(self, row: int, column: int, why: Wording, entry: Entry, position: int) -> None:
        reason = why(name=entry.name, other=self.rows[position])
        self.problems.append(ListProblem(row, column, reason))
