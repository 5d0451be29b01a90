"""Pairing a round: check the tournament, run an engine, check its answer."""

from topboard.dutch import matching_engine, messages
from topboard.dutch.boards import Pairs, seat
from topboard.dutch.field import Field
from topboard.dutch.legality import violations
from topboard.dutch.readiness import ready_for
from topboard.model.errors import InternalError, InvalidTournament, NoValidPairing
from topboard.model.pairing import Pairing
from topboard.model.tournament import Tournament

ENGINES = ("matching", "stepwise")


def pair(
    tournament: Tournament,
    *,
    engine: str = "matching",
    round: int | None = None,
    time_limit: float | None = None,
) -> Pairing:
    """The next round by the Dutch system, or `round` afresh from what was known before it.

    Both engines give the same round: "matching" is the fast one, and "stepwise" follows the
    procedure of the rules. Only that one takes a `time_limit`, in seconds of search.

    Raises `InvalidTournament` if the tournament is not ready to be paired, `NoValidPairing` if no
    round obeys the absolute rules, and `TimeLimitExceeded` if the time runs out.
    """
    _check_options(engine, time_limit)
    state = ready_for(tournament, round)
    field = Field(state)
    answer = _run(engine, field, time_limit)
    if answer is None:
        raise NoValidPairing(messages.NO_VALID_PAIRING(round=field.round))
    pairing = seat(field, answer)
    if faults := violations(state, pairing):
        raise InternalError(messages.ILLEGAL_ANSWER(engine=engine, round=field.round), *faults)
    return pairing


def _check_options(engine: str, time_limit: float | None) -> None:
    if engine not in ENGINES:
        raise InvalidTournament(messages.UNKNOWN_ENGINE(engine=engine, engines=ENGINES))
    if time_limit is None:
        return
    if engine != "stepwise":
        raise InvalidTournament(messages.TIME_LIMIT_NOT_TAKEN(engine=engine))
    if not (isinstance(time_limit, int | float) and time_limit >= 0):
        raise InvalidTournament(messages.BAD_TIME_LIMIT(value=repr(time_limit)))


def _run(engine: str, field: Field, time_limit: float | None) -> Pairs | None:
    if engine == "matching":
        return matching_engine.pair_field(field)
    from topboard.dutch import stepwise  # here, to keep it out of every other run's start-up

    return stepwise.pair_field(field, time_limit=time_limit)
