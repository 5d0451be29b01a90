"""A value together with the terms it was made from. Ranking and working both read this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from topboard.model.message import Message, Wording

Exact = int | Fraction


@dataclass(slots=True, eq=False)
class Term:
    """What one round adds, in the unit of its tie-break."""

    round: int
    amount: int
    why: Wording | None = None
    score: int = 0
    """In tenths: the score of the opponent or the dummy, which `why` may quote."""
    voluntary: bool = False
    """The round is a voluntary unplayed one (16.1)."""


class Tally(NamedTuple):
    value: Exact | None
    terms: Sequence[Term] = ()
    cut: Mapping[int, Wording] = {}
    """Why a term does not count, by its round."""
    summary: Callable[[], list[Message]] = list
    """How the terms make the value, where it is not their sum. Only a working asks for it."""


def summed(terms: Sequence[Term], cut: Mapping[int, Wording] | None = None) -> Tally:
    if not cut:
        return Tally(sum([term.amount for term in terms]), terms)
    return Tally(sum([term.amount for term in terms if term.round not in cut]), terms, cut)
