"""From a tournament to verdicts, decided in the order: impossible, illegal, correct, the rest."""

from collections.abc import Callable

from topboard.dutch.field import Field
from topboard.dutch.messages import NO_VALID_PAIRING
from topboard.dutch.pairing import pair
from topboard.dutch.quality import compare
from topboard.dutch.readiness import ready_for
from topboard.explain.checker import messages
from topboard.explain.checker.faults import illegal
from topboard.explain.checker.given import GivenRound, in_board_order, proposed, recorded
from topboard.explain.checker.judgement import CheckReport, Judgement, Verdict
from topboard.explain.checker.shortfalls import other_colours, shortfall
from topboard.model.details import Details
from topboard.model.errors import InternalError, InvalidTournament, NoValidPairing
from topboard.model.game import Colour
from topboard.model.message import Message
from topboard.model.pairing import Pairing
from topboard.model.tournament import Tournament
from topboard.trf.dates import date_readings
from topboard.trf.particulars import RULES_IN_FORCE


def check(tournament: Tournament, *, round: int | None = None) -> CheckReport:
    """Judges every recorded round, or only `round`, against what was known before it.

    Raises `InvalidTournament` if `round` is not recorded.
    """
    rounds = range(1, tournament.next_round)
    if round is not None and (not isinstance(round, int) or round not in rounds):
        raise InvalidTournament(messages.NOT_RECORDED(round=round, last=len(rounds)))
    if not rounds:
        return CheckReport((), (messages.NOTHING_RECORDED(),))
    notes: list[Message] = []
    if date := _earlier_date(tournament.details):
        notes.append(messages.EARLIER_EDITION(date=date))
    if tournament.rounds is None:
        tournament = with_round_count(tournament)
        notes.append(messages.ROUNDS_ASSUMED(rounds=tournament.rounds))
    if tournament.initial_colour is None and not _has_any_colour(tournament):
        tournament = tournament.replace(initial_colour=Colour.WHITE)  # either gives these verdicts
    judgements = (
        _judgement(_as_seated(tournament, number), lambda field: recorded(tournament, field))
        for number in (rounds if round is None else [round])
    )
    return CheckReport(tuple(judgements), tuple(notes))


def judge(tournament: Tournament, pairing: Pairing, *, round: int | None = None) -> Judgement:
    """Judges any pairing: for `round`, else for the round that it names, else for the next.

    Raises `InvalidTournament` if the tournament has not got as far as that round.
    """
    if round is None:
        round = tournament.next_round if pairing.round is None else pairing.round
    elif pairing.round not in (None, round):
        raise InvalidTournament(messages.OTHER_ROUND(round=round, named=pairing.round))
    return _judgement(tournament.before(round), lambda _: proposed(pairing))


def with_round_count(tournament: Tournament) -> Tournament:
    """If no number of rounds is stated, the event is taken to end where its record does."""
    if tournament.rounds is not None:
        return tournament
    announced = (round for player in tournament.players for round in player.byes)
    return tournament.replace(rounds=max(announced, default=tournament.rounds_paired) or None)


def _as_seated(tournament: Tournament, round: int) -> Tournament:
    """What was known before a round, with those present who sat down to it, as a TRF has it.

    So a latecomer's game is judged as a pairing, and is no breach in itself.
    """
    state = tournament.before(round)
    if round not in tournament.paired_from:
        return state
    players = []
    for player in state.players:
        if player.number in tournament._place:
            game = tournament.player(player.number).games[round - 1]
            if not game.paired and not player.sits_out(round):
                player = player.replace(byes={round: game.result})
            elif game.paired and player.byes.get(round) is not game.result:
                player = player.replace(byes={}, withdrawn=False)
        players.append(player)
    return state._replace_unchecked(players=tuple(players))


def _has_any_colour(tournament: Tournament) -> bool:
    return any(game.colour for player in tournament.players for game in player.games)


def _earlier_date(details: Details) -> str | None:
    """A date of the event that lies before the present rules, however it is read."""
    for date in (details.start_date, *details.round_dates[:1], details.end_date):
        if (readings := date_readings(date)) and max(readings) < RULES_IN_FORCE:
            return date
    return None


def _judgement(state: Tournament, given_for: Callable[[Field], GivenRound]) -> Judgement:
    round = state.next_round
    try:
        field = Field(ready_for(state, None))
        prescribed = pair(state)
    except InvalidTournament as error:
        return Judgement(round, Verdict.UNCHECKED, error.messages)
    except NoValidPairing:
        return Judgement(round, Verdict.IMPOSSIBLE, (NO_VALID_PAIRING(round=round),))
    given, right = given_for(field), proposed(prescribed)
    ours, theirs = given.seats(), right.seats()
    shared = set(ours) & set(theirs)
    judgement = illegal(state, field, given) or _legal(state, field, given, right)
    return judgement.replace(
        prescribed=prescribed,
        given_only=in_board_order(field, (seats for seats in ours if seats not in shared)),
        prescribed_only=tuple(seats for seats in theirs if seats not in shared),
    )


def _legal(state: Tournament, field: Field, given: GivenRound, right: GivenRound) -> Judgement:
    if set(given.seats()) == set(right.seats()):
        return Judgement(field.round, Verdict.CORRECT, ())
    difference = compare(field, given.in_ranks(field), right.in_ranks(field))
    if difference is None:
        return other_colours(state, field, given, right)
    if difference.better == 0:
        raise InternalError(messages.BETTER_THAN_PRESCRIBED(round=field.round))
    return shortfall(state, field, difference)
