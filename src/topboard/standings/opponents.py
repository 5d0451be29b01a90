"""The tie-breaks that come from the opponents' scores (C.07 8, 9), with unplayed rounds (16)."""

from fractions import Fraction
from typing import TYPE_CHECKING

from topboard.model.game import Game, Result
from topboard.model.message import Wording
from topboard.standings import messages
from topboard.standings.figures import tenths_in_words
from topboard.standings.ledger import VOLUNTARY, Ledger
from topboard.standings.tally import Tally, Term, summed

if TYPE_CHECKING:
    from topboard.standings.descriptors import TieBreak


def buchholz(ledger: Ledger, tie_break: "TieBreak", place: int) -> Tally:
    terms = _opponents_scores(
        ledger.with_final_draws if tie_break.fore else ledger, tie_break, place
    )
    return summed(terms, _cut(terms, tie_break))


def sonneborn_berger(ledger: Ledger, tie_break: "TieBreak", place: int) -> Tally:
    points = ledger.points[place]
    terms = [
        Term(round, score * points[round - 1], why, score, voluntary)
        for round, _, why, score, voluntary in _opponents_scores(ledger, tie_break, place)
    ]
    return summed(terms, _cut(terms, tie_break))


def average_buchholz(ledger: Ledger, tie_break: "TieBreak", place: int) -> Tally:
    values = ledger.values(buchholz, tie_break)
    why = messages.OPPONENTS_FB if tie_break.fore else messages.OPPONENTS_BH
    terms = [Term(round, int(values[other] or 0), why) for round, _, other in ledger.played(place)]
    if not terms:
        return Tally(None, summary=[messages.NO_GAMES()])
    total = sum(term.amount for term in terms)
    mean = messages.MEAN(total=tenths_in_words(total), count=len(terms))
    return Tally(Fraction(total, len(terms)), terms, summary=[mean])


def koya(ledger: Ledger, tie_break: "TieBreak", place: int) -> Tally:
    threshold = Fraction(ledger.win * ledger.games_possible, 2) + 5 * tie_break.limit
    twice = int(2 * threshold)
    terms = []
    for index, game in enumerate(ledger.games[place]):
        if game.opponent is not None:
            score = ledger.scores[ledger.place[game.opponent]]
            if 2 * score >= twice:
                terms.append(Term(index + 1, ledger.points[place][index], messages.KOYA_IN, score))
            else:
                terms.append(Term(index + 1, 0, messages.KOYA_OUT, score))
    summary = [messages.KOYA_THRESHOLD(points=tenths_in_words(threshold))]
    return summed(terms)._replace(summary=summary)


def _opponents_scores(ledger: Ledger, tie_break: "TieBreak", place: int) -> list[Term]:
    """One term a round. A game that is still to be played already has its opponent."""
    adjusted, scores = ledger.adjusted_scores, ledger.scores
    terms = []
    for round, game in enumerate(ledger.games[place], 1):
        if game.opponent is not None and (
            game.played or game.result is Result.PENDING or ledger.counts_as_played(game, tie_break)
        ):
            other = ledger.place[game.opponent]
            score = adjusted[other]
            why = messages.OPPONENTS_SCORE if score == scores[other] else messages.ADJUSTED_SCORE
            terms.append(Term(round, score, why, score))
        elif not ledger.round_robin:
            score, why = _dummy(ledger, tie_break, place, game)
            terms.append(Term(round, score, why, score, game.result in VOLUNTARY))
    return terms


def _dummy(ledger: Ledger, tie_break: "TieBreak", place: int, game: Game) -> tuple[int, Wording]:
    """The score of the opponent who stands in for an unplayed round (16.4)."""
    if game.opponent is None:
        cap, why = ledger.draw * ledger.rounds, messages.DUMMY_AT_DRAWS
    else:
        cap, why = ledger.adjusted_scores[ledger.place[game.opponent]], messages.DUMMY_AT_OPPONENT
    own = ledger.scores[place]
    return (cap, why) if cap < own and tie_break.edition >= 2026 else (own, messages.DUMMY)


def _cut(terms: list[Term], tie_break: "TieBreak") -> dict[int, Wording]:
    """The least significant terms go first, then the most significant (14, 16.5)."""
    if not tie_break.cut_low:
        return {}
    left = sorted(terms, key=lambda term: (term.score, term.amount))
    cut = {}
    for _ in range(min(tie_break.cut_low, len(left))):
        term, why = left[0], messages.CUT_LOW
        if voluntary := [one for one in left if one.voluntary]:
            lowest = min(voluntary, key=lambda one: one.amount)
            if lowest is not term and lowest.amount >= term.amount:
                term, why = lowest, messages.CUT_VOLUNTARY
        left.remove(term)
        cut[term.round] = why
    for term in left[::-1][: tie_break.cut_high]:
        cut[term.round] = messages.CUT_HIGH
    return cut
