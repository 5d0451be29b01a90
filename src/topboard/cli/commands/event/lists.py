"""The entry list as a table, as JSON and as CSV."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from topboard.cli import messages as cli
from topboard.cli.commands.event import messages
from topboard.cli.pairing_sheet import BYE_NAMES
from topboard.cli.session import Session
from topboard.cli.table import Column, table
from topboard.model.limits import MAX_ROUNDS
from topboard.model.message import Message

if TYPE_CHECKING:
    from topboard.event.entry import Entry
    from topboard.event.snapshot import Snapshot
    from topboard.event.state import Participant

_HEADINGS = {
    "name": messages.NAME,
    "title": messages.TITLE,
    "fide_rating": messages.FIDE_RATING,
    "national_rating": messages.NATIONAL_RATING,
    "federation": messages.FEDERATION,
    "club": messages.CLUB,
    "sex": messages.SEX,
    "born": messages.BORN,
    "fide_id": messages.FIDE_ID,
    "national_id": messages.NATIONAL_ID,
}
KEYS = ("id", "number", *_HEADINGS, "to_be_paired", "withdrawn_from", "table")


def entries_table(
    session: Session,
    rows: Sequence[tuple["Entry", Message | str]],
    encoding: str,
    numbers: Sequence[object] = (),
) -> str:
    """Each entry with a remark. A column that nobody fills is left out."""
    fields = [key for key in _HEADINGS if any(getattr(entry, key) for entry, _ in rows)] or ["name"]
    columns = [Column(session.words(_HEADINGS[key]()), key.endswith("rating")) for key in fields]
    cells = [
        [
            *(getattr(entry, key) for key in fields),
            remark if isinstance(remark, str) else session.words(remark),
        ]
        for entry, remark in rows
    ]
    if numbers:
        columns.insert(0, Column(session.words(cli.NUMBER()), numeric=True))
        cells = [[number, *row] for number, row in zip(numbers, cells, strict=True)]
    return table([*columns, Column("")], cells, encoding)


def players_table(
    session: Session, now: "Snapshot", players: Sequence["Participant"], encoding: str
) -> str:
    rows = [(one.entry, "; ".join(map(session.words, _remarks(now, one)))) for one in players]
    numbers = [now.numbers.get(one.id) or f"#{one.id}" for one in players]
    return entries_table(session, rows, encoding, numbers)


def players_data(now: "Snapshot", players: Iterable["Participant"]) -> Iterator[dict[str, Any]]:
    for one in players:
        yield {
            "id": one.id,
            "number": now.numbers.get(one.id),
            **{key: getattr(one.entry, key) or None for key in _HEADINGS},
            "to_be_paired": one.id in now.to_be_paired,
            "withdrawn_from": one.withdrawn_from,
            "table": one.table,
            "byes": [{"round": round, "bye": bye} for round, bye in sorted(one.byes.items())],
        }


def _remarks(now: "Snapshot", player: "Participant") -> Iterator[Message]:
    if now.settings.check_in and not player.checked_in:
        yield messages.NOT_CHECKED_IN()
    for round, bye in sorted(player.byes.items()):
        yield messages.BYE_IN(round=round, bye=BYE_NAMES[bye]())
    if player.withdrawn_from:
        yield messages.WITHDRAWN_FROM(round=player.withdrawn_from)
    if player.table:
        yield messages.AT_TABLE(table=player.table)
    for group in now.forbidden:
        if player.id in group.players and group.last_round > now.rounds_published:
            others = tuple(
                now.numbers.get(id) or f"#{id}" for id in group.players if id != player.id
            )
            last = now.settings.rounds if group.last_round == MAX_ROUNDS else group.last_round
            yield messages.APART_FROM(players=others, first=group.first_round, last=last)
