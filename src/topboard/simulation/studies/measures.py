"""What one finished tournament tells an organiser."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt

from topboard.model.points import to_tenths
from topboard.model.scores import points_by_round, scores_after
from topboard.model.tournament import Tournament
from topboard.simulation.games import strengths

Observations = Iterator[tuple[str, float]]


def measures(tournament: Tournament, *, favourites: int, mismatch: int) -> Observations:
    """Names and values. A measure that has no value in this tournament is left out."""
    strength = strengths(tournament.players)
    points = points_by_round(tournament)
    scores = scores_after(tournament, tournament.rounds_paired, points)
    ratings = list(strength.values())
    yield from _winners(scores, ratings)
    yield from _perfect_scores(tournament, points)
    yield from _favourites(tournament, sorted(strength, key=lambda n: -strength[n])[:favourites])
    yield from _mismatches(tournament, strength, mismatch)
    if (correlation := rank_correlation(scores, ratings)) is not None:
        yield "rank_correlation", correlation


def _winners(scores: Sequence[int], ratings: Sequence[int]) -> Observations:
    best, strongest = max(scores), ratings.index(max(ratings))
    is_sole = scores.count(best) == 1
    yield "sole_winner", is_sole
    yield "strongest_wins_alone", is_sole and scores[strongest] == best
    yield "strongest_first", scores[strongest] == best


def _perfect_scores(tournament: Tournament, points: Sequence[Sequence[int]]) -> Observations:
    win = to_tenths(min(tournament.scoring.win, tournament.scoring.black_win))
    for index in range(tournament.rounds_paired):
        points = [own for own in points if own[index] >= win]
        yield f"perfect_scores {index + 1}", len(points)


def _favourites(tournament: Tournament, favourites: Sequence[int]) -> Observations:
    among = set(favourites)
    meetings = [
        round
        for number in favourites
        for round, game in enumerate(tournament.player(number).games, 1)
        if game.played and game.opponent in among
    ]
    yield "favourites_meet", bool(meetings)
    first = min(meetings, default=tournament.next_round)
    if meetings:
        yield "favourites_first_round", first
    for round in range(1, tournament.next_round):
        yield f"favourites_met_by_round {round}", first <= round


def _mismatches(tournament: Tournament, strength: Mapping[int, int], gap: int) -> Observations:
    everything: list[bool] = []
    for index in range(tournament.rounds_paired):
        games = [
            abs(strength[player.number] - strength[game.opponent]) >= gap
            for player in tournament.players
            if (game := player.games[index]).played and game.opponent is not None
        ]
        everything += games
        if games:
            yield f"mismatches_by_round {index + 1}", sum(games) / len(games)
    if everything:
        yield "mismatches", sum(everything) / len(everything)


def rank_correlation(these: Sequence[int], those: Sequence[int]) -> float | None:
    """Spearman's coefficient, with mean ranks for ties. None if either side is all level."""
    xs, ys = _centred_ranks(these), _centred_ranks(those)
    scale = sum(x * x for x in xs) * sum(y * y for y in ys)
    return sum(x * y for x, y in zip(xs, ys, strict=True)) / sqrt(scale) if scale else None


def _centred_ranks(values: Sequence[int]) -> list[int]:
    """Twice each rank's distance from the middle one, which is a whole number."""
    order = sorted(values)
    return [bisect_left(order, one) + bisect_right(order, one) - len(order) for one in values]
