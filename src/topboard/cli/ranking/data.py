"""Standings, cross-table and working for programs."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from topboard.cli.session import Session
from topboard.model.game import Game
from topboard.model.message import Message
from topboard.standings.cross_table import CrossTableCell
from topboard.standings.rows import CsvRow
from topboard.standings.table import Standings
from topboard.standings.working import Working


def standings_json(
    session: Session, whole: Standings, parts: Sequence[Standings] | None, *, cross: bool
) -> dict[str, object]:
    """The whole field, and its categories if any were asked for."""
    data = {
        "round": whole.round,
        "open_games": whole.open_games,
        "tiebreaks": [tie_break.descriptor for tie_break in whole.tie_breaks],
        "players": _players(whole, cross),
        "notices": _said(session, whole.notices),
    }
    if parts is not None:
        data["categories"] = [
            {
                "name": part.category and part.category.name,
                "players": _players(part, cross),
                "notices": _said(session, part.category_notices),
            }
            for part in parts
        ]
    return data


def working_json(
    session: Session, standings: Standings, workings: Sequence[Working]
) -> dict[str, object]:
    player = workings[0].player
    return {
        "round": standings.round,
        "number": player.number,
        "name": player.name,
        "workings": [_working(session, working) for working in workings],
        "notices": _said(session, standings.notices),
    }


def working_csv(session: Session, workings: Sequence[Working]) -> Iterator[CsvRow]:
    yield (
        "tiebreak",
        "value",
        "round",
        "opponent",
        "colour",
        "result",
        "amount",
        "counted",
        "note",
    )
    for working in workings:
        head = (working.tie_break.descriptor, working.value)
        for step in working.steps:
            game, note = step.game, "; ".join(map(session.words, step.notes))
            facts = (step.round, game.opponent, game.colour, game.result, step.amount)
            yield (*head, *facts, int(step.counted), note)
        if working.summary or not working.steps:
            yield (*head, *[None] * 6, " ".join(map(session.words, working.summary)))


def _players(standings: Standings, cross: bool) -> list[dict[str, object]]:
    players: list[dict[str, object]] = [
        {
            "rank": row.rank,
            **({"overall_rank": row.overall_rank} if standings.category else {}),
            "number": row.player.number,
            "name": row.player.name,
            "rating": row.player.rating,
            "points": row.points,
            "values": [_number(value) for value in row.values],
        }
        for row in standings.rows
    ]
    if cross:
        for player, row in zip(players, standings.cross_table(), strict=True):
            player["games"] = [_cell(round, cell) for round, cell in enumerate(row.cells, 1)]
    return players


def _cell(round: int, cell: CrossTableCell) -> dict[str, object]:
    return {**_game(round, cell.game), "opponent_rank": cell.opponent_rank, "points": cell.points}


def _game(round: int, game: Game) -> dict[str, object]:
    return {"round": round, "opponent": game.opponent, "colour": game.colour, "result": game.result}


def _working(session: Session, working: Working) -> dict[str, object]:
    return {
        "tiebreak": working.tie_break.descriptor,
        "value": _number(working.value),
        "title": session.words(working.title),
        "steps": [
            {
                **_game(step.round, step.game),
                "amount": _number(step.amount),
                "counted": step.counted,
                "notes": _said(session, step.notes),
            }
            for step in working.steps
        ],
        "summary": _said(session, working.summary),
    }


def _number(value: Decimal | None) -> Decimal | int | None:
    """A count or a rating is a whole number in JSON too."""
    return int(value) if value is not None and value.as_tuple().exponent == 0 else value


def _said(session: Session, said: Sequence[Message]) -> list[dict[str, str]]:
    return [{"code": message.code, "text": session.words(message)} for message in said]
