"""Where each board is played. A table never has a say in the pairing."""

from collections.abc import Collection, Iterable
from itertools import count

from topboard.event.state import Match, State


def at_tables(state: State, matches: Iterable[Match], taken: Collection[int] = ()) -> list[Match]:
    """Fixed tables go to the highest board that asks; the other boards fill the rest in order."""
    matches = list(matches)
    used, fixed = set(taken), {}
    for match in matches:
        for id in (match.white, match.black):
            table = state.players[id].table
            if table and table not in used and match.board not in fixed:
                fixed[match.board] = table
                used.add(table)
    free = (table for table in count(1) if table not in used)
    return [match.replace(table=fixed.get(match.board) or next(free)) for match in matches]
