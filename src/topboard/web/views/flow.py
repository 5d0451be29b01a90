"""The geometry of the diagram in which players flow between scoregroups."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

_WIDTH, _MARGIN, _TOP, _BODY, _GAP, _BAR = 760, 44, 34, 240, 13, 7

Scores = Mapping[int, Decimal]


class Group(NamedTuple):
    score: Decimal
    players: int
    x: float
    y: float
    height: float


class Band(NamedTuple):
    players: int
    origin: Decimal
    target: Decimal
    outline: str


class Flow(NamedTuple):
    width: int
    height: int
    bar: int
    columns: list[dict[Decimal, Group]]
    bands: list[Band]
    trail: str
    """The path of the chosen player, if there is one."""


def flow(scores: Sequence[Scores], player: int | None = None) -> Flow:
    """`scores` are those at the start, and after each of at least one round."""
    unit = _BODY / len(scores[0])
    sizes = [Counter(column.values()) for column in scores]
    height = _BODY + _GAP * (max(map(len, sizes)) - 1)
    step = (_WIDTH - 2 * _MARGIN) / (len(scores) - 1)
    columns = [_column(size, 14 + step * index, height, unit) for index, size in enumerate(sizes)]
    bands, trail = [], ""
    for (before, after), (left, right) in zip(pairwise(scores), pairwise(columns), strict=True):
        leaving: dict[Decimal, float] = defaultdict(float)
        arriving: dict[Decimal, float] = defaultdict(float)
        moves = Counter((before[number], after[number]) for number in before)
        for (origin, target), count in sorted(moves.items(), reverse=True):
            x1, y1 = left[origin].x + _BAR, left[origin].y + leaving[origin]
            x2, y2 = right[target].x, right[target].y + arriving[target]
            thick = count * unit
            leaving[origin] += thick
            arriving[target] += thick
            outline = f"M{_curve(x1, y1, x2, y2)}L{_curve(x2, y2 + thick, x1, y1 + thick)}Z"
            bands.append(Band(count, origin, target, outline))
            if player is not None and (before[player], after[player]) == (origin, target):
                trail += ("L" if trail else "M") + _curve(x1, y1 + thick / 2, x2, y2 + thick / 2)
    return Flow(_WIDTH, _TOP + height + 10, _BAR, columns, bands, trail)


def _column(sizes: Mapping[Decimal, int], x: float, room: int, unit: float) -> dict[Decimal, Group]:
    y = _TOP + (room - _BODY - _GAP * (len(sizes) - 1)) / 2
    groups = {}
    for score, count in sorted(sizes.items(), reverse=True):
        groups[score] = Group(score, count, round(x, 1), round(y, 1), round(count * unit, 1))
        y += count * unit + _GAP
    return groups


def _curve(x1: float, y1: float, x2: float, y2: float) -> str:
    middle = (x1 + x2) / 2
    return f"{x1:.1f} {y1:.1f}C{middle:.1f} {y1:.1f} {middle:.1f} {y2:.1f} {x2:.1f} {y2:.1f}"
