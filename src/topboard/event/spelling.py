"""A game's result as it is written on a slip."""

from topboard.event.state import ADJOURNED, PENDING, Results
from topboard.model.game import DRAWS, LOSSES, WINS, Result

_SIGNS = {
    **dict.fromkeys(WINS, "1"),
    **dict.fromkeys(DRAWS, "½"),
    **dict.fromkeys(LOSSES, "0"),
    Result.FORFEIT_WIN: "+",
    Result.FORFEIT_LOSS: "-",
}


def spelled(results: Results) -> str:
    """White first, in a form that can be entered again."""
    if results in (PENDING, ADJOURNED):
        return "*" if results == PENDING else "?"
    white, black = (_SIGNS[result] for result in results)
    return f"{white}/{black}" if white in "+-" else f"{white}-{black}"
