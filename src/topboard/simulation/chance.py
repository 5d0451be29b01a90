"""Luck that is the same on every platform and Python version.

There is no stream of random numbers. Each one is a hash of the seed and of the question asked, so
no answer depends on what was asked before. Floats pass only through the operations that IEEE 754
rounds exactly; the exponential function comes from `decimal`, not from the platform's C library.
"""

from bisect import bisect_right
from decimal import ROUND_HALF_EVEN, Context
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from os import urandom

MAX_SEED = 2**64 - 1

_DECIMAL = Context(prec=20, rounding=ROUND_HALF_EVEN, Emin=-999, Emax=999, traps=[])
_LN_10 = _DECIMAL.ln(10)


def new_seed() -> int:
    """A seed that is short enough to type again."""
    return int.from_bytes(urandom(8)) % 10**9


def bits(seed: int, question: str) -> int:
    """64 random bits."""
    return int.from_bytes(blake2b(f"{seed} {question}".encode(), digest_size=8).digest())


def uniform(seed: int, question: str) -> float:
    """A number from 0 up to, but never reaching, 1."""
    return (bits(seed, question) >> 11) / 2**53


def happens(seed: int, question: str, rate: float) -> bool:
    return rate > 0 and uniform(seed, question) < rate


def between(seed: int, question: str, low: int, high: int) -> int:
    """A whole number from `low` to `high`, each as likely as any other."""
    return low + (bits(seed, question) * (high - low + 1) >> 64)


def near_middle(seed: int, question: str, low: int, high: int, spread: int) -> int:
    """A whole number from a normal distribution around the middle, cut off at both ends."""
    totals = _bell(high - low, spread)
    return low + bisect_right(totals, uniform(seed, question) * totals[-1], hi=high - low)


@lru_cache(maxsize=8)
def _bell(width: int, spread: int) -> list[float]:
    exponents = (_DECIMAL.divide(-((2 * x - width) ** 2), 8 * spread**2) for x in range(width + 1))
    return list(accumulate(float(_DECIMAL.exp(exponent)) for exponent in exponents))


@lru_cache(maxsize=8192)
def expected_score(lead: int) -> float:
    """The Elo expectation of a player who is rated `lead` points above the opponent."""
    odds_against = _DECIMAL.exp(_DECIMAL.multiply(_LN_10, _DECIMAL.divide(-lead, 400)))
    return 1 / (1 + float(odds_against))
