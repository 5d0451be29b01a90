"""Record 001 with unusual cells, unreadable fields or columns out of place."""

from topboard.model.game import Game
from topboard.model.limits import MAX_PLAYERS, MAX_ROUNDS
from topboard.model.validation import check_limits
from topboard.trf import messages
from topboard.trf.columns import realigned
from topboard.trf.fields import CODE_OF, RESULT_OF, Unreadable, is_whole, tenths
from topboard.trf.findings import Findings
from topboard.trf.odd_lines import blanked
from topboard.trf.players import (
    CELL_WIDTH,
    COLOUR_OF,
    FIRST_CELL,
    NO_ENTRY,
    PlayerLine,
    regular_cell,
)

_DASHES = {"–": "-", "−": "-", "\N{EM DASH}": "-"}
_OTHER_CODES = {"½": "=", "X": "?", "*": " ", "A": "Z", **_DASHES}
_BYE_FOR = {"+": "U", "1": "U", "W": "U", "=": "H", "D": "H", "0": "Z", "L": "Z"}
_EVERY_ROUND = frozenset(range(1, MAX_ROUNDS + 1))


def odd_player(line: int, text: str, findings: Findings) -> PlayerLine | None:
    """The player with every repair and fault noted, unless even the number is unreadable."""
    plain = blanked(text)
    if plain != text or "\t" in text:
        findings.warn(messages.ODD_CHARACTERS(), line)
    word = next(iter(plain[3:40].split()), "")
    number = int(word) if is_whole(word) else 0
    aligned, loose = realigned(plain)
    if aligned is not None and is_whole(aligned[4:8].strip()):
        number = int(aligned[4:8])
    if not number:
        findings.fault(messages.BAD_PLAYER_NUMBER(value=word, limit=MAX_PLAYERS), line)
        return None
    check_limits(number, 0)
    if aligned is None:
        findings.fault(messages.UNREADABLE_PLAYER(player=number), line)
        player = PlayerLine(line, f"001 {number:4}", [], None)
        player.unread = _EVERY_ROUND
        return player
    if aligned != plain.rstrip():
        findings.warn(messages.COLUMNS_SHIFTED(player=number), line)
    player = _aligned_player(line, number, aligned, findings)
    player.loose = loose
    return player


def _aligned_player(line: int, number: int, text: str, findings: Findings) -> PlayerLine:
    for start, wording in ((48, messages.BAD_RATING), (85, messages.BAD_RANK)):
        value = text[start : start + 4].strip()
        if value and not is_whole(value):
            findings.warn(wording(player=number, value=value), line)
            text = text[:start] + "    " + text[start + 4 :]
    player = PlayerLine(line, text, [], None)
    if points := text[80:84].strip():
        try:
            player.points = tenths(points)
        except Unreadable:
            findings.fault(messages.BAD_POINTS_COLUMN(player=number, value=points), line)
    unread = set()
    for round, start in enumerate(range(FIRST_CELL, len(text), CELL_WIDTH), 1):
        cell = text[start : start + CELL_WIDTH].ljust(CELL_WIDTH)
        try:
            game: Game | None = regular_cell(cell)
        except Unreadable:
            game = _odd_cell(cell, player, round, findings)
        if game is None:
            unread.add(round)
        player.cells.append(game or NO_ENTRY)
    player.unread = frozenset(unread)
    return player


def _odd_cell(cell: str, player: PlayerLine, round: int, findings: Findings) -> Game | None:
    opponent = cell[2:6].strip().replace("----", "")
    colour = _DASHES.get(cell[7], cell[7].lower())
    code = _OTHER_CODES.get(cell[9].upper(), cell[9].upper())
    checks = (
        (not opponent or is_whole(opponent), messages.BAD_OPPONENT, opponent),
        (colour in COLOUR_OF, messages.BAD_COLOUR_CODE, cell[7]),
        (code in RESULT_OF, messages.BAD_RESULT_CODE, cell[9]),
    )
    for is_readable, wording, value in checks:
        if not is_readable:
            findings.fault(wording(player=player.number, round=round, value=value), player.line)
    if not all(is_readable for is_readable, _, _ in checks):
        return None
    if opponent and int(opponent):
        game = regular_cell(f"  {int(opponent):4} {colour} {code}")
        read = f"{int(opponent)} {colour} {code}".rstrip()
    elif code == "?" or (COLOUR_OF[colour] and code in "1=0WDL "):
        return Game(RESULT_OF[code], None, COLOUR_OF[colour])  # the model reports it
    else:
        game = regular_cell(f"  0000 - {_BYE_FOR.get(code, code)}")
        if code in "1W":
            player.unnamed_byes += (round,)
        read = f"0000 - {CODE_OF[game.result]}"
    repair = messages.CELL_REPAIRED(
        player=player.number, round=round, value=cell.strip(), read=read
    )
    findings.warn(repair, player.line)
    return game
