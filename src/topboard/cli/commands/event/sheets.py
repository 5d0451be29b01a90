"""A round of an event as a table, as JSON and as CSV."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from topboard.cli import messages as cli
from topboard.cli.commands.event import messages
from topboard.cli.pairing_sheet import BYE_NAMES, seat_cells, seat_columns
from topboard.cli.session import Session
from topboard.cli.streams import one_line
from topboard.cli.table import Column, table
from topboard.model.game import Result

if TYPE_CHECKING:
    from topboard.event.settings import Settings
    from topboard.event.views.sheet import Seat, Sheet, SheetBoard

_SEAT_KEYS = ("id", "number", "paired_as", "name", "rating", "score", "virtual_points")


def as_json(sheet: "Sheet") -> dict[str, object]:
    boards = [
        {
            "board": board.board,
            "table": board.table,
            "white": _seat(board.white),
            "black": _seat(board.black),
            "result": board.result,
            "rating_result": board.rating_result,
        }
        for board in sheet.boards
    ]
    return {
        "round": sheet.round,
        "draft": sheet.is_draft,
        "boards": boards,
        "bye": _seat(sheet.bye) if sheet.bye else None,
        "unpaired": [{**_seat(seat), "bye": bye} for seat, bye in sheet.unpaired],
        "verdict": sheet.verdict,
    }


def as_csv(sheet: "Sheet") -> Iterator[tuple[Any, ...]]:
    sides = (f"{side}_{key}" for side in ("white", "black") for key in _SEAT_KEYS)
    yield ("round", "board", "table", *sides, "result")
    for board in sheet.boards:
        white, black = _seat(board.white).values(), _seat(board.black).values()
        yield (sheet.round, board.board, board.table, *white, *black, board.result)
    byes = [(sheet.bye, Result.PAIRING_BYE)] if sheet.bye else []
    for seat, bye in (*byes, *sheet.unpaired):
        yield (sheet.round, None, None, *_seat(seat).values(), *[None] * len(_SEAT_KEYS), bye)


def as_text(
    session: Session, settings: "Settings", sheet: "Sheet", encoding: str, *, by_name: bool = False
) -> str:
    title = cli.ROUND_TITLE(round=sheet.round, rounds=settings.rounds)
    title = messages.DRAFT_TITLE(title=title) if sheet.is_draft else title
    parts = [f"{one_line(settings.name)}\n{session.words(title)}\n"]
    if by_name:
        return "\n".join([*parts, _by_name(session, sheet, encoding)])
    parts.append(_by_board(session, sheet, encoding))
    if sheet.unpaired:
        columns = [*seat_columns(session, cli.NOT_PAIRED_HEADING), Column("")]
        rows = (
            (*seat_cells(session, seat), session.words(BYE_NAMES[bye]()))
            for seat, bye in sheet.unpaired
        )
        parts.append(table(columns, rows, encoding))
    if any(seat.virtual_points for board in sheet.boards for seat in (board.white, board.black)):
        parts.append(session.words(cli.VIRTUAL_POINTS()) + "\n")
    return "\n".join(parts)


def _seat(seat: "Seat") -> dict[str, Any]:
    return {key: getattr(seat, key) for key in _SEAT_KEYS}


def _places(session: Session, sheet: "Sheet") -> list[Column]:
    """The table is named only where some board is not at its own."""
    is_apart = any(board.table != board.board for board in sheet.boards)
    headings = (cli.BOARD, messages.TABLE) if is_apart else (cli.BOARD,)
    return [Column(session.words(heading()), numeric=True) for heading in headings]


def _by_board(session: Session, sheet: "Sheet", encoding: str) -> str:
    places = _places(session, sheet)
    columns = [*places, *seat_columns(session, cli.WHITE), *seat_columns(session, cli.BLACK)]
    if not sheet.is_draft:
        columns.append(Column(session.words(messages.RESULT())))
    rows = [
        (
            *(board.board, board.table)[: len(places)],
            *seat_cells(session, board.white),
            *seat_cells(session, board.black),
            _result(session, board),
        )[: len(columns)]
        for board in sheet.boards
    ]
    if sheet.bye:
        bye = session.words(cli.PAIRING_BYE())
        rows.append((*[None] * len(places), *seat_cells(session, sheet.bye), None, bye))
    return table(columns, rows, encoding)


def _result(session: Session, board: "SheetBoard") -> str | None:
    if board.rating_result:
        return session.words(messages.RATED_AS(result=board.result, rated=board.rating_result))
    return board.result


def _by_name(session: Session, sheet: "Sheet", encoding: str) -> str:
    places = _places(session, sheet)
    name, colour, opponent = (
        Column(session.words(heading()))
        for heading in (messages.NAME, messages.COLOUR, messages.OPPONENT)
    )
    rows: list[tuple[object, ...]] = []
    for seat, game in sheet.by_name():
        if isinstance(game, Result):
            rows.append((seat.name, *[None] * (len(places) + 1), session.words(BYE_NAMES[game]())))
        else:
            side, other = (cli.WHITE, game.black) if seat is game.white else (cli.BLACK, game.white)
            where = (game.board, game.table)[: len(places)]
            rows.append((seat.name, *where, session.words(side()), other.name))
    return table([name, *places, colour, opponent], rows, encoding)
