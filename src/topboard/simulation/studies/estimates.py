"""Means and shares with 95% confidence intervals, from sums of whole numbers.

One tournament is one observation, as its games depend on each other.
"""

from math import sqrt
from typing import NamedTuple

from topboard.simulation.runner import Tally

_UNIT = 10**9  # observations are rounded to this, so that their sums are exact in any order
_DIGITS = 6
_Z = 1.959963984540054
_T_FOR_FEW = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706, 6: 2.4469, 7: 2.3646}


class Estimate(NamedTuple):
    """A figure and the two ends of its 95% confidence interval."""

    value: float
    low: float
    high: float


def observe(tally: Tally, name: str, value: float) -> None:
    units = round(value * _UNIT)
    tally[f"{name} count"] += 1
    tally[f"{name} sum"] += units
    tally[f"{name} squares"] += units * units


def average(tally: Tally, name: str) -> float:
    return round(tally[f"{name} sum"] / (tally[f"{name} count"] * _UNIT), _DIGITS)


def share(tally: Tally, name: str) -> Estimate | None:
    """Wilson's interval. It errs on the wide side if observations lie between 0 and 1."""
    count = tally[f"{name} count"]
    if not count:
        return None
    value, weight = tally[f"{name} sum"] / (count * _UNIT), _Z * _Z / count
    centre = (value + weight / 2) / (1 + weight)
    margin = sqrt(weight * value * (1 - value) + weight * weight / 4) / (1 + weight)
    return _rounded(value, max(centre - margin, 0), min(centre + margin, 1))


def mean(tally: Tally, name: str, least: float, most: float) -> Estimate | None:
    """Student's interval, kept within the values that are possible."""
    count, total = tally[f"{name} count"], tally[f"{name} sum"]
    if not count:
        return None
    value = total / (count * _UNIT)
    if count == 1:
        return _rounded(value, least, most)
    scatter = count * tally[f"{name} squares"] - total * total
    margin = _student(count - 1) * sqrt(scatter / (count * count * (count - 1))) / _UNIT
    return _rounded(value, max(value - margin, least), min(value + margin, most))


def _student(freedom: int) -> float:
    """The 97.5% quantile of Student's t, by the Cornish-Fisher expansion around the normal one."""
    if freedom in _T_FOR_FEW:
        return _T_FOR_FEW[freedom]
    z2 = _Z * _Z
    first = (z2 + 1) / 4
    second = ((5 * z2 + 16) * z2 + 3) / 96
    third = (((3 * z2 + 19) * z2 + 17) * z2 - 15) / 384
    return _Z * (1 + (first + (second + third / freedom) / freedom) / freedom)


def _rounded(*figures: float) -> Estimate:
    return Estimate(*(round(figure, _DIGITS) + 0.0 for figure in figures))  # never -0.0
