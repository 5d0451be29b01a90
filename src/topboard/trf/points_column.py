"""Columns 81-84 where they are not simply the sum of the results."""

from collections.abc import Mapping, Sequence

from topboard.model.errors import InvalidTournament
from topboard.model.game import Result
from topboard.model.player import Player
from topboard.model.points import from_tenths
from topboard.model.scores import points_by_round, scores_after, virtual_tenths
from topboard.model.scoring import Scoring
from topboard.model.tournament import Tournament
from topboard.trf import messages
from topboard.trf.findings import Findings
from topboard.trf.players import PlayerLine

_USUAL_SYSTEMS = ((10, 5, 0), (30, 10, 0), (20, 10, 0), (30, 20, 10))


class LegalTotals:
    """The totals that programs write for the same results."""

    def __init__(self, tournament: Tournament) -> None:
        paired = tournament.rounds_paired
        self._tournament = tournament
        self._points = points_by_round(tournament)
        self.scores = scores_after(tournament, paired, self._points)
        self._with_later_extras = [
            scores_after(tournament, round, self._points) for round in (paired + 1, 999)
        ]
        self._is_round_open = paired > 0 and any(
            player.games[-1].result is Result.PENDING for player in tournament.players
        )
        self._virtual = [self._virtual_in(paired + 1)]
        if self._is_round_open:
            self._virtual.append(self._virtual_in(paired))

    def of(self, place: int) -> set[int]:
        """Every total that may stand for this player, also with bonuses that are yet to count."""
        totals = {self.scores[place], *(scores[place] for scores in self._with_later_extras)}
        return self._variants(place, totals)

    def so_far(self, place: int) -> set[int]:
        return self._variants(place, {self.scores[place]})

    def _variants(self, place: int, totals: set[int]) -> set[int]:
        """With or without open games, announced byes and the coming round's virtual points."""
        player, points = self._tournament.players[place], self._points[place]
        uncounted = {0, points[-1]} if self._is_round_open else {0}
        adjourned = zip(player.games, points, strict=True)
        uncounted.add(sum(value for game, value in adjourned if game.result is Result.ADJOURNED))
        virtual = {0, *(points_of.get(player.number, 0) for points_of in self._virtual)}
        totals = {
            total - less + bye + more
            for total in totals
            for less in uncounted
            for bye in self._byes(player)
            for more in virtual
        }
        return totals | {max(total, 0) for total in totals}

    def without_extras(self, place: int) -> int:
        worth = self._tournament.scoring._tenths
        games = self._tournament.players[place].games
        return sum(worth[game.colour][game.result] for game in games)

    def _byes(self, player: Player) -> set[int]:
        worth = self._tournament.scoring._tenths[None]
        coming = player.byes.get(self._tournament.next_round)
        return {0, worth[coming] if coming else 0, sum(worth[bye] for bye in player.byes.values())}

    def _virtual_in(self, round: int) -> dict[int, int]:
        try:
            return virtual_tenths(self._tournament, round)
        except InvalidTournament:  # Baku without its preconditions; pairing will say so
            return {}


def reconcile(
    tournament: Tournament,
    lines: Mapping[int, PlayerLine],
    findings: Findings,
    *,
    states_scoring: bool,
) -> Tournament:
    """Explains each stated total, by blank byes if need be, or reports it as a fault."""
    totals = LegalTotals(tournament)
    misfits = []
    for place, player in enumerate(tournament.players):
        stated, line = lines[player.number].points, lines[player.number].line
        if stated is None:
            findings.warn(messages.POINTS_MISSING(player=player.number), line)
        elif stated == totals.scores[place] or stated in totals.of(place):
            pass
        elif stated == totals.without_extras(place) and not any(
            entry.replaces for entry in tournament.adjustments
        ):
            findings.warn(messages.POINTS_WITHOUT_EXTRAS(player=player.number), line)
        else:
            misfits.append((player, stated, totals.scores[place]))
    if not misfits:
        return tournament
    from topboard.trf.blank_byes import BlankByes

    blank_byes = BlankByes(tournament, findings)
    wrong = [
        (player, stated, score)
        for player, stated, score in misfits
        if not blank_byes.explain(lines[player.number], stated - score)
    ]
    if len(wrong) > 1 and not states_scoring:
        scored = _with_fitting_scoring(tournament, lines, wrong[0][0].number, findings)
        if scored:
            return scored
    for player, stated, score in wrong:
        disagreement = messages.POINTS_DISAGREE(
            player=player.number, stated=from_tenths(stated), sum=from_tenths(score)
        )
        findings.fault(disagreement, lines[player.number].line)
    return blank_byes.mended()


def _with_fitting_scoring(
    tournament: Tournament, lines: Mapping[int, PlayerLine], number: int, findings: Findings
) -> Tournament | None:
    """A usual point system that explains every total lets the file load, but not pair."""
    stated = [lines[player.number].points for player in tournament.players]
    for win, draw, loss in _USUAL_SYSTEMS:
        for bye in dict.fromkeys((win, draw, 0)):
            values = [from_tenths(value) for value in (win, draw, loss, bye)]
            scoring = Scoring(values[0], values[1], values[2], pairing_bye=values[3])
            scored = tournament._replace_unchecked(scoring=scoring)
            if _fits(scored, stated):
                record = "162  W{:4}    D{:4}    L{:4}    P{:4}".format(*values)
                unstated = messages.SCORING_NOT_STATED(player=number, record=record)
                findings.doubt(unstated, lines[number].line)
                return scored
    return None


def _fits(tournament: Tournament, stated: Sequence[int | None]) -> bool:
    totals = LegalTotals(tournament)
    return all(points is None or points in totals.of(place) for place, points in enumerate(stated))
