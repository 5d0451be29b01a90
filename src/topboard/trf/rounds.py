"""What a file leaves to be inferred: which rounds are over, and the initial colour."""

from collections.abc import Sequence

from topboard.model.game import Colour, Result
from topboard.model.player import Player
from topboard.trf import messages
from topboard.trf.findings import Findings
from topboard.trf.players import BLANK_BYE, NO_ENTRY, PlayerLine


def rounds_paired(players: Sequence[PlayerLine], findings: Findings) -> int:
    """A round is paired once it has a game, or an entry for everyone. Byes alone announce it."""
    paired = 0
    for player in players:
        for round in range(len(player.cells), paired, -1):
            if player.cells[round - 1].opponent:
                paired = round
                break
    shortest = min((len(player.cells) for player in players), default=0)
    while paired < shortest:
        cells = [player.cells[paired] for player in players]
        if any(cell is NO_ENTRY for cell in cells):
            break
        if all(cell is BLANK_BYE for cell in cells):
            _drop_placeholders(players, range(paired, shortest), findings)
            break
        paired += 1
    if paired > shortest:
        _note_thin_round(players, paired, findings)
    return paired


def _drop_placeholders(players: Sequence[PlayerLine], indices: range, findings: Findings) -> None:
    for index in indices:
        if all(player.cells[index] is BLANK_BYE for player in players):
            findings.warn(messages.EMPTY_ROUND(round=index + 1), players[0].line)
            for player in players:
                player.cells[index] = NO_ENTRY


def _note_thin_round(players: Sequence[PlayerLine], round: int, findings: Findings) -> None:
    """One game entered ahead, or in the wrong column, would otherwise end a round unnoticed."""
    entered = [player for player in players if len(player.cells) >= round]
    if len(entered) < sum(len(player.cells) == round - 1 for player in players):
        for player in entered:
            if player.cells[round - 1].opponent:
                thin = messages.ROUND_HALF_EMPTY(player=player.number, round=round)
                findings.warn(thin, player.line)
                return


def byes_ahead(player: PlayerLine, paired: int) -> dict[int, Result]:
    """The entries for rounds that are still to be paired."""
    if len(player.cells) <= paired:
        return {}
    cells = enumerate(player.cells[paired:], paired + 1)
    return {round: cell.result for round, cell in cells if cell is not NO_ENTRY}


def inferred_colour(players: Sequence[Player], paired: int) -> Colour | None:
    """The initial colour that gives the first colour on record (5.2.5)."""
    for index in range(paired):
        place = 0
        for player in players:
            place += any(game.paired for game in player.games[: index + 1])
            if colour := player.games[index].colour:
                return colour if place % 2 else colour.opposite
    return None
