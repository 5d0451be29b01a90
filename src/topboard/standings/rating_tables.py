"""The two conversion tables of the FIDE rating regulations (B.02 8.1)."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache

# The rating difference that goes with 50%, 51%, ... 100%.
_DIFFERENCES = (
    *(0, 7, 14, 21, 29, 36, 43, 50, 57, 65),
    *(72, 80, 87, 95, 102, 110, 117, 125, 133, 141),
    *(149, 158, 166, 175, 184, 193, 202, 211, 220, 230),
    *(240, 251, 262, 273, 284, 296, 309, 322, 336, 351),
    *(366, 383, 401, 422, 444, 470, 501, 538, 589, 677),
    800,
)
# The largest lead in rating from which 50%, 51%, ... 99% are expected.
_LEADS = (
    *(3, 10, 17, 25, 32, 39, 46, 53, 61, 68),
    *(76, 83, 91, 98, 106, 113, 121, 129, 137, 145),
    *(153, 162, 170, 179, 188, 197, 206, 215, 225, 235),
    *(245, 256, 267, 278, 290, 302, 315, 328, 344, 357),
    *(374, 391, 411, 432, 456, 484, 517, 559, 619, 735),
)
WIDEST_DIFFERENCE = _DIFFERENCES[-1]


def rating_difference(percent: int) -> int:
    return _DIFFERENCES[percent - 50] if percent >= 50 else -_DIFFERENCES[50 - percent]


@lru_cache(maxsize=8192)
def expected_percent(lead: int) -> int:
    return 50 + bisect_left(_LEADS, lead) if lead >= 0 else 50 - bisect_left(_LEADS, -lead)


def lowest_rating_to_expect(percent: int, opponents: Sequence[int]) -> int:
    """The lowest rating whose expected scores against `opponents` add up to `percent`, above 0."""

    def expected(own: int) -> int:
        return sum(map(expected_percent, map(own.__sub__, opponents)))

    # Each game is expected to bring at least the mean from `high` on, and less below `low`.
    low = min(opponents) + _least_lead(percent // len(opponents))
    high = max(opponents) + _least_lead(-(-percent // len(opponents)))
    return low + bisect_left(range(low, high), percent, key=expected)


@cache
def _least_lead(percent: int) -> int:
    leads = range(-WIDEST_DIFFERENCE, WIDEST_DIFFERENCE)
    return leads[bisect_left(leads, percent, key=expected_percent)]
