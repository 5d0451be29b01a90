"""What the simulator and the studies have to say."""

from topboard.model.message import Wording

OUT_OF_RANGE = Wording(
    "setting-out-of-range", "{setting} must be a whole number from {low} to {high}, not {value}."
)
BAD_RATE = Wording("bad-rate", "{setting} must be a number from 0 to 1, not {value}.")
RATINGS_REVERSED = Wording(
    "ratings-reversed", "The lowest rating, {low}, is above the highest, {high}."
)
