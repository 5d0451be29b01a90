"""Small positions in a line for each player: `4w1 2b= U H Z 3b+`, as in a cross-table."""

from topboard import Game, Player, Result, Tournament

_RESULTS = {
    "1": Result.WIN,
    "=": Result.DRAW,
    "0": Result.LOSS,
    "+": Result.FORFEIT_WIN,
    "-": Result.FORFEIT_LOSS,
    "?": Result.ADJOURNED,
    "U": Result.PAIRING_BYE,
    "F": Result.FULL_BYE,
    "H": Result.HALF_BYE,
    "Z": Result.ZERO_BYE,
}


def position(*lines, rounds=9, initial_colour="white", **settings):
    players = [
        Player(number, games=[_game(cell) for cell in line.split()])
        for number, line in enumerate(lines, 1)
    ]
    return Tournament(players, rounds=rounds, initial_colour=initial_colour, **settings)


def written(pairing):
    """`1-3 4-2 5`: the boards in order, White first, then the bye."""
    boards = [f"{board.white}-{board.black}" for board in pairing.boards]
    return " ".join(boards if pairing.bye is None else [*boards, str(pairing.bye)])


def _game(cell):
    if len(cell) == 1:
        return Game(_RESULTS[cell])
    return Game(_RESULTS[cell[-1]], int(cell[:-2]), cell[-2])
