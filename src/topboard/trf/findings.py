"""What reading a file brings to light, each finding with its line."""

from topboard.model.details import Doubt
from topboard.model.errors import InvalidTournament
from topboard.model.message import Message
from topboard.trf import messages

MAX_FINDINGS = 10_000


class Findings:
    """A warning changes no pairing, a doubt blocks some rounds, and a fault blocks loading."""

    def __init__(self) -> None:
        self.warnings: list[Message] = []
        self.doubts: list[Doubt] = []
        self.faults: list[Message] = []

    def warn(self, message: Message, line: int | None) -> None:
        if len(self.warnings) < MAX_FINDINGS:
            self.warnings.append(message.at(line))
        elif len(self.warnings) == MAX_FINDINGS:
            self.warnings.append(messages.MORE_WARNINGS(limit=MAX_FINDINGS))

    def doubt(self, message: Message, line: int, first: int = 1, last: int | None = None) -> None:
        if not self.doubts or self.doubts[-1].message != message.at(line):
            self.warn(message, line)
        self.doubts.append(Doubt(message.at(line), first, last))
        self._stop_if_flooded()

    def fault(self, message: Message, line: int | None) -> None:
        self.faults.append(message.at(line))
        self._stop_if_flooded()

    def refusal(self, *closing: Message) -> InvalidTournament:
        """The error that lists all faults, and the doubts too, so that one edit mends the file."""
        doubts = {doubt.message: None for doubt in self.doubts}
        return InvalidTournament(*by_line([*self.faults, *doubts]), *closing)

    def _stop_if_flooded(self) -> None:
        if max(len(self.faults), len(self.doubts) // 10) >= MAX_FINDINGS:
            raise self.refusal(messages.MORE_FAULTS(limit=MAX_FINDINGS))


def by_line(found: list[Message]) -> tuple[Message, ...]:
    return tuple(sorted(found, key=lambda message: (message.line is None, message.line)))
