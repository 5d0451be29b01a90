"""Pairing a round: check the tournament, run an engine, check its answer."""

from collections.abc import Callable

from topboard.dutch import matching_engine, messages
from topboard.dutch.boards import Pairs, seat
from topboard.dutch.field import Field
from topboard.dutch.legality import violations
from topboard.dutch.readiness import ready_for
from topboard.model.errors import InternalError, InvalidTournament, NoValidPairing
from topboard.model.pairing import Pairing
from topboard.model.tournament import Tournament

ENGINES: dict[str, Callable[[Field], Pairs | None]] = {"matching": matching_engine.pair_field}


def pair(tournament: Tournament, *, engine: str = "matching", round: int | None = None) -> Pairing:
    """The next round by the Dutch system, or `round` afresh from what was known before it.

    Raises `InvalidTournament` if the tournament is not ready to be paired, and `NoValidPairing`
    if no round obeys the absolute rules.
    """
    if engine not in ENGINES:
        raise InvalidTournament(messages.UNKNOWN_ENGINE(engine=engine, engines=tuple(ENGINES)))
    state = ready_for(tournament, round)
    field = Field(state)
    answer = ENGINES[engine](field)
    if answer is None:
        raise NoValidPairing(messages.NO_VALID_PAIRING(round=field.round))
    pairing = seat(field, answer)
    if faults := violations(state, pairing):
        raise InternalError(messages.ILLEGAL_ANSWER(engine=engine, round=field.round), *faults)
    return pairing
