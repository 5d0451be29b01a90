"""Standings, cross-table and working for people."""

from collections.abc import Iterable, Sequence

from topboard.cli import messages
from topboard.cli.session import Session
from topboard.cli.streams import one_line
from topboard.cli.table import Column, table
from topboard.model.message import Message
from topboard.standings import messages as words
from topboard.standings.categories import rating_of
from topboard.standings.ranking import POINTS
from topboard.standings.table import Standing, Standings
from topboard.standings.working import Working, named


def standings_text(
    session: Session, name: str, parts: Sequence[Standings], *, cross: bool, encoding: str
) -> str:
    """One table for each of `parts`, which are the whole field or categories of it."""
    first = parts[0]
    blocks = [_lines([name, session.words(first.title)])]
    for part in parts:
        heading = _lines([part.category.name] if part.category else [])
        notices = _said(session, part.category_notices)
        blocks.append(heading + _table(session, part, cross, encoding) + notices)
    legend = {tie_break.descriptor: tie_break for tie_break in first.tie_breaks}
    keys = [
        words.LEGEND(descriptor=descriptor, name=tie_break.name)
        for descriptor, tie_break in legend.items()
        if tie_break != POINTS
    ]
    blocks.append(_said(session, keys + [words.CROSS_TABLE_LEGEND()] * cross))
    blocks.append(_said(session, first.notices))
    return "\n".join(filter(None, blocks))


def working_text(session: Session, workings: Iterable[Working], encoding: str) -> str:
    columns = [
        Column(session.words(words.ROUND_HEADING()), numeric=True),
        Column(session.words(words.OPPONENT_HEADING())),
        Column(session.words(words.RESULT_HEADING())),
        Column(session.words(words.AMOUNT_HEADING()), numeric=True),
        Column(""),
    ]
    blocks = []
    for working in workings:
        rows = [
            (
                step.round,
                step.opponent and named(step.opponent),
                session.words(step.outcome),
                ("{}" if step.counted else "({})").format(session.decimal(step.amount)),
                "; ".join(map(session.words, step.notes)),
            )
            for step in working.steps
        ]
        steps = table(columns, rows, encoding) if rows else ""
        blocks.append(_said(session, [working.title]) + steps + _said(session, working.summary))
    return "\n".join(blocks)


def _table(session: Session, standings: Standings, cross: bool, encoding: str) -> str:
    in_category = standings.category is not None
    with_points = POINTS not in standings.tie_breaks
    points = session.words(messages.POINTS())
    columns = [
        Column(session.words(words.RANK_HEADING()), numeric=True),
        *[Column(session.words(words.OVERALL_HEADING()), numeric=True)] * in_category,
        Column(session.words(messages.NUMBER()), numeric=True),
        Column(session.words(words.NAME_HEADING())),
        Column(session.words(messages.RATING()), numeric=True),
        *(Column(str(round), numeric=True) for round in range(1, standings.round + 1) if cross),
        *[Column(points, numeric=True)] * with_points,
        *(
            Column(points if one == POINTS else one.descriptor, True)
            for one in standings.tie_breaks
        ),
    ]
    games = [row.cells for row in standings.cross_table()] if cross else [()] * len(standings.rows)
    rows = [
        (
            row.rank,
            *[row.overall_rank] * in_category,
            row.player.number,
            row.player.name,
            rating_of(row.player) or None,
            *(session.words(cell.short) for cell in cells),
            *[session.decimal(row.points)] * with_points,
            *_values(session, standings, row),
        )
        for row, cells in zip(standings.rows, games, strict=True)
    ]
    return table(columns, rows, encoding)


def _values(session: Session, standings: Standings, row: Standing) -> Iterable[str]:
    for tie_break, value in zip(standings.tie_breaks, row.values, strict=True):
        undecided = tie_break.code == "DE" and not value
        yield "-" if value is None or undecided else session.decimal(value)


def _said(session: Session, said: Iterable[Message]) -> str:
    return _lines(map(session.words, said))


def _lines(lines: Iterable[str]) -> str:
    return "".join(one_line(line) + "\n" for line in lines if line)
