"""The errors Topboard raises. Each carries every fault that was found, not only the first."""

from topboard.model.message import Message


class TopboardError(Exception):
    """The base of all of Topboard's errors."""

    def __init__(self, *messages: Message) -> None:
        super().__init__(*messages)
        self.messages = messages

    def __str__(self) -> str:
        return "\n".join(map(str, self.messages))


class NoValidPairing(TopboardError):
    """No round obeys the absolute rules; the Chief Arbiter decides (1.9.3)."""


class InvalidTournament(TopboardError):
    """The tournament, or what was asked of it, is wrong, incomplete or ambiguous."""


class LimitExceeded(InvalidTournament):
    """The input has more players, rounds or bytes than Topboard accepts."""


class FileError(TopboardError):
    """A file could not be read or written."""


class TimeLimitExceeded(TopboardError):
    """A search used up the time it was given. There is no partial answer."""


class InternalError(TopboardError):
    """Topboard caught a fault of its own and withheld the answer."""
