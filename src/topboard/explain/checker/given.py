"""The round to be judged. Unlike a `Pairing`, a recorded one may lack colours or have many byes."""

from collections.abc import Iterable

from topboard.dutch.boards import Pairs, seat
from topboard.dutch.field import Field
from topboard.explain.checker.judgement import Seats
from topboard.model.game import Colour, Game, Result
from topboard.model.pairing import Board, Pairing
from topboard.model.record import Record
from topboard.model.tournament import Tournament


class GivenRound(Record):
    boards: tuple[Board, ...]
    byes: tuple[int, ...]

    def seats(self) -> list[Seats]:
        games: list[Seats] = [(board.white, board.black) for board in self.boards]
        return [*games, *((player, None) for player in self.byes)]

    def in_ranks(self, field: Field) -> Pairs:
        """Only for a round that seats the field, with one bye at most."""
        pairs = [_ranks(field, board.white, board.black) for board in self.boards]
        return Pairs(pairs, field.rank_of[self.byes[0]] if self.byes else None)


def proposed(pairing: Pairing) -> GivenRound:
    return GivenRound(tuple(pairing.boards), () if pairing.bye is None else (pairing.bye,))


def recorded(tournament: Tournament, field: Field) -> GivenRound:
    """The round of `field` as it was played. A forfeit without colours gets those of Article 5."""
    games = {player.number: player.games[field.round - 1] for player in tournament.players}
    boards, colourless, byes = [], [], []
    for number, game in games.items():
        other = game.opponent
        if other is None:
            # A bye that is known to have been entered beforehand was no part of the pairing.
            if game.result is Result.PAIRING_BYE and number in field.rank_of:
                byes.append(number)
        elif has_colours(game, games[other]):
            if game.colour is Colour.WHITE:
                boards.append(Board(number, other))
        elif number < other:
            if number in field.rank_of and other in field.rank_of:
                colourless.append(_ranks(field, number, other))
            else:
                boards.append(Board(number, other))
    return GivenRound((*boards, *seat(field, Pairs(colourless, None)).boards), tuple(byes))


def has_colours(one: Game, other: Game) -> bool:
    """Whether the two entries of a game say who had White. Those of a forfeit need not."""
    return {one.colour, other.colour} == {Colour.WHITE, Colour.BLACK}


def in_board_order(field: Field, seats: Iterable[Seats]) -> tuple[Seats, ...]:
    """By GHR 3.6, with the byes next and anything with a stranger to the round last."""

    def place(both: Seats) -> tuple[int, ...]:
        numbers = [number for number in both if number is not None]
        if not all(number in field.rank_of for number in numbers):
            return (2,)
        ranks = sorted(field.rank_of[number] for number in numbers)
        return (both[1] is None, *(-field.entrants[rank].score for rank in ranks), ranks[0])

    return tuple(sorted(seats, key=place))


def _ranks(field: Field, one: int, other: int) -> tuple[int, int]:
    higher, lower = sorted((field.rank_of[one], field.rank_of[other]))
    return higher, lower
