"""Real and virtual points in tenths. Every list here follows the order of the players."""

from operator import itemgetter

from topboard.model import messages
from topboard.model.acceleration import VirtualPoints
from topboard.model.errors import InvalidTournament
from topboard.model.points import to_tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topboard.model.scoring import Adjustment
    from topboard.model.tournament import Tournament


def points_by_round(tournament: "Tournament") -> list[list[int]]:
    """What each round brought each player, without bonuses and penalties."""
    worth = tournament.scoring._tenths
    players = tournament.players
    rounds = tournament.rounds_paired
    flat = [worth[game.colour][game.result] for player in players for game in player.games]
    points = [flat[place * rounds : (place + 1) * rounds] for place in range(len(players))]
    for adjustment in tournament.adjustments:
        if adjustment.replaces:
            tenths = to_tenths(adjustment.points)
            for place in _places(tournament, adjustment):
                for index, game in enumerate(players[place].games):
                    if game.result in adjustment.replaces and adjustment.round in (None, index + 1):
                        points[place][index] = tenths
    return points


def scores_after(tournament: "Tournament", round: int, points: list[list[int]]) -> list[int]:
    """The real scores once `round` is over, given `points_by_round`."""
    scores = list(map(sum, map(itemgetter(slice(round)), points))) if round else [0] * len(points)
    for adjustment in tournament.adjustments:
        if not adjustment.replaces and (adjustment.round or 0) <= round:
            tenths = to_tenths(adjustment.points)
            for place in _places(tournament, adjustment):
                scores[place] += tenths
    return scores


def pairing_scores(tournament: "Tournament", round: int, points: list[list[int]]) -> list[int]:
    """The scores that `round` is paired with: real plus virtual points (C.04.7 1.5)."""
    scores = scores_after(tournament, round - 1, points)
    for number, tenths in virtual_tenths(tournament, round).items():
        scores[tournament._place[number]] += tenths
    return scores


def virtual_tenths(tournament: "Tournament", round: int) -> dict[int, int]:
    """The virtual points of one round, by player's number."""
    tenths: dict[int, int] = {}
    for entry in explicit_virtual_points(tournament):
        if entry.first_round <= round <= entry.last_round:
            tenths.update(dict.fromkeys(entry.players, to_tenths(entry.points)))
    return tenths


def explicit_virtual_points(tournament: "Tournament") -> tuple[VirtualPoints, ...]:
    """The tournament's acceleration written out. Explicit entries take the place of Baku."""
    if tournament.virtual_points or tournament.baku is None:
        return tuple(tournament.virtual_points)
    scoring = tournament.scoring
    if to_tenths(scoring.win) != 2 * to_tenths(scoring.draw) or scoring.loss:
        raise InvalidTournament(messages.BAKU_SCORING())
    if tournament.rounds is None:
        raise InvalidTournament(messages.ROUNDS_MISSING())
    group = group_a(tournament)
    accelerated = (tournament.rounds + 1) // 2  # C.04.7 1.4
    in_full = (accelerated + 1) // 2
    stages = (
        VirtualPoints(scoring.win, group, first_round=1, last_round=in_full),
        VirtualPoints(scoring.draw, group, first_round=in_full + 1, last_round=accelerated),
    )
    return tuple(stage for stage in stages if group and stage.first_round <= stage.last_round)


def group_a(tournament: "Tournament") -> list[int]:
    """The numbers of Baku's group A: everyone down to its last player (C.04.7 1.2, 1.3)."""
    last = tournament.baku.last_player if tournament.baku else None
    if last is None:
        starters = [
            player.number
            for player in tournament.players
            if (player.games[0].paired if player.games else not player.sits_out(1))
        ]
        if not starters:
            return []
        last = starters[: 2 * ((len(starters) + 3) // 4)][-1]
    return [player.number for player in tournament.players[: tournament._place[last] + 1]]


def _places(tournament: "Tournament", adjustment: "Adjustment") -> list[int]:
    return [tournament._place[number] for number in adjustment.players or tournament._place]
