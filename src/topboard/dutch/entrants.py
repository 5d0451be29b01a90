"""From a tournament's games to the entrants of its next round."""

from topboard.dutch.entrant import ColourHistory, Entrant, Float, colour_history
from topboard.model.game import PLAYED, Colour, Result
from topboard.model.scores import pairing_scores, points_by_round
from topboard.model.tournament import Tournament


def ranked_entrants(tournament: Tournament) -> list[Entrant]:
    """Everyone who takes part in the next round, by score and then pairing order (1.2)."""
    round = tournament.next_round
    points = points_by_round(tournament)
    scores = pairing_scores(tournament, round, points)
    floats = zip(
        _floats(tournament, round - 1, points), _floats(tournament, round - 2, points), strict=True
    )
    win = tournament.scoring._tenths[None][Result.WIN]
    is_last_round = round == tournament.rounds
    histories: dict[tuple[Colour, ...], ColourHistory] = {}
    entrants = []
    tpn = 0
    for player, own_points, score, own_floats in zip(
        tournament.players, points, scores, floats, strict=True
    ):
        games = player.games
        if player.sits_out(round):
            tpn += any(game.paired for game in games)
            continue
        tpn += 1
        opponents: list[int] = []
        colours: tuple[Colour, ...] = ()
        may_get_bye = True
        for index, game in enumerate(games):
            if game.result in PLAYED and game.opponent and game.colour:
                opponents.append(game.opponent)
                colours += (game.colour,)
            elif game.result is Result.PAIRING_BYE or own_points[index] >= win:  # BR 4
                may_get_bye = False
        history = histories.get(colours)
        if history is None:
            history = histories[colours] = colour_history(colours)
        entrant = Entrant()
        entrant.number = player.number
        entrant.tpn = tpn
        entrant.score = score
        entrant.history = history
        entrant.floats = own_floats
        entrant.opponents = opponents
        entrant.may_get_bye = may_get_bye
        entrant.unplayed = len(games) - len(opponents)
        entrant.topscorer = is_last_round and 2 * score > (round - 1) * win
        entrants.append(entrant)
    entrants.sort(key=lambda entrant: -entrant.score)
    return entrants


def _floats(tournament: Tournament, round: int, points: list[list[int]]) -> list[Float]:
    """The marks that `round` left (1.4), judged by the scores it was paired with."""
    none, down, up = Float.NONE, Float.DOWN, Float.UP
    if round < 1:
        return [none] * len(points)
    scores = pairing_scores(tournament, round, points)
    loss = tournament.scoring._tenths[None][Result.LOSS]
    place = tournament._place
    floats = []
    for player, own_points, score in zip(tournament.players, points, scores, strict=True):
        game = player.games[round - 1]
        if game.result in PLAYED and game.opponent:
            theirs = scores[place[game.opponent]]
            floats.append(none if score == theirs else down if score > theirs else up)
        elif game.result is Result.PAIRING_BYE or own_points[round - 1] > loss:
            floats.append(down)
        else:
            floats.append(none)
    return floats
