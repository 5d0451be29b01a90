"""What the `topboard` command says."""

from topboard.model.message import Wording

WARNING = Wording("warning", "Warning: {text}")
ERROR = Wording("error", "Error: {text}")
INTERRUPTED = Wording("interrupted", "Interrupted.")
OUT_OF_MEMORY = Wording("out-of-memory", "There is not enough memory.")
UNEXPECTED = Wording(
    "unexpected", "This is a fault in Topboard. Please report it, with the lines above."
)
STDIN_FAILED = Wording("stdin-failed", "Standard input could not be read: {reason}")
STDOUT_FAILED = Wording("stdout-failed", "Standard output could not be written: {reason}")
OUTPUT_IS_INPUT = Wording(
    "output-is-input", "{path} is the input and would be lost. Name another file for the output."
)
NOT_BAKU = Wording(
    "not-baku",
    "The file's own virtual points are used, although they are not Baku's, in round {rounds}.",
)
ENGINES_AGREE = Wording("engines-agree", "Both engines agree.")
NOT_CONFIRMED = Wording(
    "not-confirmed",
    "Not confirmed: the stepwise engine's time limit ran out. Allow more with --time-limit.",
)

ROUND_TITLE = Wording("title-round", "Round {round} of {rounds}")
BOARD = Wording("heading-board", "Board")
NUMBER = Wording("heading-number", "No.")
WHITE = Wording("heading-white", "White")
BLACK = Wording("heading-black", "Black")
RATING = Wording("heading-rating", "Rating")
POINTS = Wording("heading-points", "Pts")
NOT_PAIRED_HEADING = Wording("heading-not-paired", "Not paired")
DECIMAL = Wording("decimal-number", "{whole}.{fraction}")
PAIRING_BYE = Wording("cell-pairing-bye", "bye")
FULL_BYE = Wording("cell-full-bye", "full-point bye")
HALF_BYE = Wording("cell-half-bye", "half-point bye")
ABSENT = Wording("cell-absent", "absent")
VIRTUAL_POINTS = Wording(
    "note-virtual-points", "Points in brackets are virtual: they count for this pairing only."
)
