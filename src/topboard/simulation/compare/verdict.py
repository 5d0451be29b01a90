"""Which of two answers the rules prefer, and why."""

from typing import NamedTuple

from topboard.dutch import quality
from topboard.dutch.field import Field
from topboard.explain.checker.faults import illegal
from topboard.explain.checker.given import GivenRound
from topboard.explain.checker.shortfalls import other_colours, shortfall
from topboard.model.message import Message
from topboard.model.tournament import Tournament
from topboard.simulation.compare import messages
from topboard.simulation.compare.answers import Answer, Failure, Reply, differences

TOPBOARD, REFERENCE = "topboard", "reference"


class Verdict(NamedTuple):
    kind: str
    """One of the `ASPECTS`, or what the worse side did: `illegal`, `crash` or `hang`."""
    better: str
    criterion: str | None
    reasons: tuple[Message, ...]
    """What is wrong with the worse answer."""

    @property
    def cause(self) -> tuple[str, str, str | None]:
        return self.kind, self.better, self.criterion


def verdict(state: Tournament, ours: Reply, theirs: Reply) -> Verdict | None:
    """None if the two agree."""
    if isinstance(ours, Failure):
        return _failed(ours, REFERENCE)
    if isinstance(theirs, Failure):
        return _failed(theirs, TOPBOARD)
    aspects, _ = differences(ours, theirs)
    if not aspects:
        return None
    field = Field(state)
    if found := _illegal(state, field, ours, REFERENCE) or _illegal(state, field, theirs, TOPBOARD):
        return found
    if ours is None or theirs is None:
        better = REFERENCE if ours is None else TOPBOARD
        return Verdict("possibility", better, "C4", (messages.PAIRING_MISSED(),))
    return _of_legal_rounds(state, field, ours, theirs)


def _failed(failure: Failure, better: str) -> Verdict:
    if failure.hang:
        return Verdict("hang", better, None, ())
    return Verdict("crash", better, None, (messages.IT_SAID(text=failure.detail),))


def is_illegal(state: Tournament, answer: Answer) -> bool:
    return _illegal(state, Field(state), answer, TOPBOARD) is not None


def _illegal(state: Tournament, field: Field, answer: Answer, better: str) -> Verdict | None:
    if answer is None:
        return None
    # The checker knows several byes only from recorded rounds, where each goes to an entrant.
    if strangers := [bye for bye in answer.byes if bye not in field.rank_of]:
        answer = answer.replace(byes=tuple(strangers[:1]))
    judgement = illegal(state, field, answer)
    return Verdict("illegal", better, judgement.criterion, judgement.reasons) if judgement else None


def _of_legal_rounds(
    state: Tournament, field: Field, ours: GivenRound, theirs: GivenRound
) -> Verdict:
    own, other = ours.in_ranks(field), theirs.in_ranks(field)
    difference = quality.compare(field, other, own)
    if difference is None:
        judgement = other_colours(state, field, theirs, ours)
        return Verdict("colours", TOPBOARD, judgement.criterion, judgement.reasons)
    better = TOPBOARD
    if difference.better == 0:  # the words speak of the first round as the worse one
        better, difference = REFERENCE, quality.compare(field, own, other)
        assert difference
    judgement = shortfall(state, field, difference)
    kind = "pairs" if ours.byes == theirs.byes else "bye"
    return Verdict(kind, better, judgement.criterion, judgement.reasons)
