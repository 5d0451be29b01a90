"""How both programs end. Codes 0 to 5 mean what they mean to bbpPairings' callers."""

from topboard.model import errors

DONE = 0
NO_VALID_PAIRING = 1
INTERNAL_ERROR = 2
BAD_INPUT = 3
PAST_A_LIMIT = 4
FILE_ERROR = 5
# What a shell reports for SIGINT and SIGPIPE.
INTERRUPTED = 130
READER_GONE = 141


class ReaderGone(Exception):
    """Standard output is a pipe that was closed, as `head` does. That needs no message."""


def exit_code(error: BaseException) -> int:
    match error:
        case errors.NoValidPairing():
            return NO_VALID_PAIRING
        case errors.LimitExceeded() | errors.TimeLimitExceeded() | MemoryError():
            return PAST_A_LIMIT
        case errors.FileError():
            return FILE_ERROR
        case errors.InternalError():
            return INTERNAL_ERROR
        case errors.TopboardError():
            return BAD_INPUT
        case ReaderGone():
            return READER_GONE
        case KeyboardInterrupt():
            return INTERRUPTED
    return INTERNAL_ERROR
