"""Whether a tournament can be paired at all, with every reason why not."""

from collections.abc import Iterator

from topboard.dutch import messages
from topboard.model.errors import InvalidTournament
from topboard.model.game import Colour, Result
from topboard.model.message import Message
from topboard.model.messages import ROUNDS_MISSING
from topboard.model.tournament import Tournament

EDITION = 2026


def ready_for(tournament: Tournament, round: int | None) -> Tournament:
    """The tournament as it stood before `round` (by default the next), if that can be paired."""
    check_system(tournament)
    state = tournament if round is None else tournament.before(round)
    if faults := list(_faults(state)):
        raise InvalidTournament(*faults)
    return state


def check_system(tournament: Tournament) -> None:
    name, edition = tournament.system.name, tournament.system.edition
    if name == "team":
        raise InvalidTournament(messages.TEAM_EVENT())
    if name != "dutch":
        raise InvalidTournament(messages.OTHER_SYSTEM(system=name))
    if edition not in (None, EDITION):
        raise InvalidTournament(messages.OTHER_EDITION(edition=edition))


def _faults(state: Tournament) -> Iterator[Message]:
    round = state.next_round
    if not state.players:
        yield messages.NO_PLAYERS()
        return
    if state.rounds is None:
        yield ROUNDS_MISSING()
    elif round > state.rounds:
        yield messages.FINISHED(rounds=state.rounds)
        return
    if state.initial_colour is None:
        yield messages.INITIAL_COLOUR_MISSING()
    yield from (doubt.message for doubt in state.doubts if doubt.affects(round))
    yield from _missing_results(state)


def _missing_results(state: Tournament) -> Iterator[Message]:
    pending = Result.PENDING
    if not [game for player in state.players for game in player.games if game.result is pending]:
        return
    for index in range(state.rounds_paired):
        games = [(player.number, player.games[index]) for player in state.players]
        open_games = tuple(
            f"{number}-{game.opponent}"
            for number, game in games
            if game.result is pending and game.colour is Colour.WHITE
        )
        if not open_games:
            continue
        if any(game.played for _, game in games):
            yield messages.RESULTS_MISSING(round=index + 1, games=open_games)
        else:
            yield messages.ROUND_WITHOUT_RESULTS(round=index + 1)
