"""The standings as rows for a spreadsheet."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from topboard.standings.table import Standings

CsvRow = tuple[str | int | Decimal | None, ...]


def standings_csv(parts: Sequence[Standings], *, cross: bool) -> Iterator[CsvRow]:
    """The columns that a category or a cross-table adds come last, so that the others stay put."""
    first = parts[0]
    rounds = range(1, first.round + 1) if cross else ()
    yield (
        *("rank", "number", "name"),
        *(tie_break.descriptor for tie_break in first.tie_breaks),
        *(("category", "overall_rank") if first.category else ()),
        *(f"{field}_{round}" for round in rounds for field in ("opponent", "colour", "result")),
    )
    for part in parts:
        for row in part.rows:
            games = row.player.games[: len(rounds)]
            yield (
                *(row.rank, row.player.number, row.player.name, *row.values),
                *((part.category.name, row.overall_rank) if part.category else ()),
                *(value for game in games for value in (game.opponent, game.colour, game.result)),
            )
