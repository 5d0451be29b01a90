"""A file being written: its lines, and what could not be put into them."""

from collections.abc import Iterable

from topboard.model.game import Result
from topboard.model.limits import MAX_ROUNDS
from topboard.model.message import Message
from topboard.model.player import Player
from topboard.model.points import Points, from_tenths, to_tenths
from topboard.model.tournament import Tournament
from topboard.trf import messages
from topboard.trf.fields import CODE_OF
from topboard.trf.odd_lines import blanked


class Draft:
    """A warning is a loss that changes no pairing; a refusal is one that would."""

    def __init__(self, tournament: Tournament, dialect: str) -> None:
        self.tournament = tournament
        self.dialect = dialect
        """The format's name, for messages."""
        self.lines: list[str] = []
        self.warnings: list[Message] = []
        self.refusals: list[Message] = []

    def add(self, line: str) -> None:
        self.lines.append(line)

    def borrow(self, record: str) -> None:
        """Notes that the file needs something from the other dialect."""
        self.warnings.append(messages.BORROWED_RECORD(record=record, dialect=self.dialect))

    def text(self, record: str, value: str, width: int | None = None) -> str:
        """Free text on one line and within its columns."""
        value = value.strip(" ")
        plain = value if value.isprintable() else blanked(value).replace("\t", " ").strip()
        written = plain[:width].rstrip()
        if plain != value:
            self.warnings.append(messages.BREAKS_REPLACED(value=plain[:200]))
        if written != plain:
            cut = messages.TEXT_CUT(record=record, value=plain[:200], written=written)
            self.warnings.append(cut)
        return written

    def points(self, record: str, points: Points) -> str:
        """Four columns of points that a pairing depends on."""
        column = points_column(to_tenths(points))
        if column is None:
            self.refusals.append(messages.POINTS_TOO_WIDE(record=record, points=points))
        return column or ""

    def coming_byes(self, player: Player) -> dict[int, Result]:
        """By round. The format knows no withdrawal, only an absence from each remaining round."""
        if not (player.byes or player.withdrawn):
            return {}
        first = self.tournament.next_round
        last = self.tournament.rounds or first
        absences = (
            dict.fromkeys(range(first, last + 1), Result.ZERO_BYE) if player.withdrawn else {}
        )
        byes = absences | dict(player.byes)
        return {round: Result(bye) for round, bye in byes.items() if round <= MAX_ROUNDS}

    def add_bye_records(self, first_round: int) -> bool:
        """Announces the requested byes from that round on; says whether there were any."""
        players_of: dict[tuple[int, str], list[int]] = {}
        for player in self.tournament.players:
            for round, bye in self.coming_byes(player).items():
                if round >= first_round and bye is not Result.PAIRING_BYE:
                    players_of.setdefault((round, CODE_OF[bye]), []).append(player.number)
        for (round, code), players in sorted(players_of.items()):
            self.add(f"240 {code} {round:03}{listing(players)}")
        return bool(players_of)


def points_column(tenths: int) -> str | None:
    """Points in four columns; a whole number may drop its decimal to fit."""
    text = f"{from_tenths(tenths):>4}"
    text = text if len(text) == 4 else text.removesuffix(".0").rjust(4)
    return text if len(text) == 4 else None


def listing(players: Iterable[int]) -> str:
    return "".join(f" {number:4}" for number in players)
