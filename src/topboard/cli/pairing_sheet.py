"""A paired round with its players' names and scores, as a table, as JSON and as CSV."""

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING

from topboard.cli import messages
from topboard.cli.session import Session
from topboard.cli.streams import one_line
from topboard.cli.table import Column, table
from topboard.model.game import Result
from topboard.model.message import Wording
from topboard.model.pairing import Pairing
from topboard.model.tournament import Tournament
from topboard.standings.seats import Seat, seats

if TYPE_CHECKING:
    from topboard.event.views.sheet import Seat as EventSeat

BYE_NAMES = {
    Result.PAIRING_BYE: messages.PAIRING_BYE,
    Result.FULL_BYE: messages.FULL_BYE,
    Result.HALF_BYE: messages.HALF_BYE,
    Result.ZERO_BYE: messages.ABSENT,
}


class PairingSheet:
    """`tournament` is the state that the round was paired from."""

    def __init__(self, tournament: Tournament, pairing: Pairing) -> None:
        self._tournament = tournament
        self._round = tournament.next_round
        self._seats = seats(tournament)
        self._boards = [
            (place, self._seats[board.white], self._seats[board.black])
            for place, board in enumerate(pairing.boards, 1)
        ]
        self._bye = None if pairing.bye is None else self._seats[pairing.bye]

    def as_json(self) -> dict[str, object]:
        return {
            "round": self._round,
            "boards": [
                {"board": place, "white": white._asdict(), "black": black._asdict()}
                for place, white, black in self._boards
            ],
            "bye": self._bye._asdict() if self._bye else None,
        }

    def as_csv(self) -> Iterator[tuple[str | int | Decimal | None, ...]]:
        sides = (f"{side}_{field}" for side in ("white", "black") for field in Seat._fields)
        yield ("round", "board", *sides)
        for place, white, black in self._boards:
            yield (self._round, place, *white, *black)
        if self._bye:
            yield (self._round, None, *self._bye, *[None] * len(Seat._fields))

    def as_text(self, session: Session, encoding: str) -> str:
        round = session.words(
            messages.ROUND_TITLE(round=self._round, rounds=self._tournament.rounds)
        )
        title = "".join(one_line(line) + "\n" for line in (self._tournament.name, round) if line)
        parts = [title, self._boards_table(session, encoding)]
        if any(player.sits_out(self._round) for player in self._tournament.players):
            parts.append(self._unpaired_table(session, encoding))
        if any(seat.virtual_points for seat in self._seats.values()):
            parts.append(session.words(messages.VIRTUAL_POINTS()) + "\n")
        return "\n".join(parts)

    def _boards_table(self, session: Session, encoding: str) -> str:
        columns = [
            Column(session.words(messages.BOARD()), numeric=True),
            *seat_columns(session, messages.WHITE),
            *seat_columns(session, messages.BLACK),
        ]
        rows: list[tuple[object, ...]] = [
            (place, *seat_cells(session, white), *seat_cells(session, black))
            for place, white, black in self._boards
        ]
        if self._bye:
            bye = session.words(messages.PAIRING_BYE())
            rows.append((None, *seat_cells(session, self._bye), None, bye))
        return table(columns, rows, encoding)

    def _unpaired_table(self, session: Session, encoding: str) -> str:
        rows = []
        for player in self._tournament.players:
            if player.sits_out(self._round):
                reason = BYE_NAMES[player.byes.get(self._round, Result.ZERO_BYE)]
                rows.append(
                    (*seat_cells(session, self._seats[player.number]), session.words(reason()))
                )
        return table(
            [*seat_columns(session, messages.NOT_PAIRED_HEADING), Column("")], rows, encoding
        )


def seat_columns(session: Session, names: Wording) -> list[Column]:
    return [
        Column(session.words(messages.NUMBER()), numeric=True),
        Column(session.words(names())),
        Column(session.words(messages.RATING()), numeric=True),
        Column(session.words(messages.POINTS()), numeric=True),
    ]


def seat_cells(session: Session, seat: "Seat | EventSeat") -> tuple[object, ...]:
    points = session.decimal(seat.score)
    if seat.virtual_points:
        sign = "+" if seat.virtual_points > 0 else ""
        points = f"({sign}{session.decimal(seat.virtual_points)}) {points}"
    return seat.number, seat.name, seat.rating, points
