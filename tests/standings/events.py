"""Small events, written one player a line: `9w1` is a win with White against 9, `H` a bye."""

import re

from topboard import Game, Player, Result, Tournament

RESULTS = {
    "1": Result.WIN,
    "=": Result.DRAW,
    "0": Result.LOSS,
    "+": Result.FORFEIT_WIN,
    "-": Result.FORFEIT_LOSS,
    "?": Result.ADJOURNED,
    "*": Result.PENDING,
    "U": Result.PAIRING_BYE,
    "F": Result.FULL_BYE,
    "H": Result.HALF_BYE,
    "Z": Result.ZERO_BYE,
}


def game(cell):
    opponent, colour, result = re.fullmatch(r"(?:(\d+)([wb]))?(.)", cell).groups()
    return Game(RESULTS[result], opponent and int(opponent), colour)


def event(*lines, **settings):
    """Ratings fall from 2200 in steps of 50."""
    players = [
        Player(number, f"P{number}", 2250 - 50 * number, games=[*map(game, line.split())])
        for number, line in enumerate(lines, 1)
    ]
    return Tournament(players, **{"rounds": len(players[0].games)} | settings)


def with_players(tournament, changes):
    """`changes` gives, by number, the fields to replace."""
    players = [one.replace(**changes.get(one.number, {})) for one in tournament.players]
    return tournament.replace(players=players)


# The results of the Swiss in the tie-break exercises of FIDE's technical commission.
EXERCISE = event(
    "9w1 13b= 2w= 15b1 4w=",
    "10b1 7w1 1b= 16w1 3b=",
    "11w= 6b1 8w1 4b= 2w=",
    "12b1 H 13w1 3w= 1b=",
    "13w0 15b0 11w1 7b= 10w1",
    "14b0 3w0 U 10w1 8b1",
    "15w1 2b0 16b0 5w= 11b0",
    "16b= 14w1 3b0 13w1 6w0",
    "1b0 10w0 H 11b- U",
    "2w0 9b1 15w0 6b0 5b0",
    "3b= 16w0 5b0 9w+ 7w1",
    "4w0 U 14w+ Z Z",
    "5b1 1w= 4b0 8b0 14w0",
    "6w1 8b0 12b- Z 13b1",
    "7b0 5w1 10b1 1w0 16b0",
    "8w= 11b1 7w1 2b0 15w1",
    name="Exercise",
)
