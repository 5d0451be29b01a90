"""The figures of a comparison, from its tally."""

from typing import Any

from topboard._version import __version__
from topboard.simulation.compare.answers import ASPECTS
from topboard.simulation.compare.comparison import REFERENCE_PLAYS, TOPBOARD_PLAYS, Comparison
from topboard.simulation.compare.sample import FEATURES
from topboard.simulation.runner import Progress, Tally


def summary(comparison: Comparison, reached: Progress) -> dict[str, Any]:
    """JSON values only. Nothing in it depends on the workers or on interruptions."""
    tally, done = reached.tally, reached.done
    return {
        "topboard": __version__,
        "settings": dict(comparison.settings()),
        "complete": reached.complete,
        "tournaments": done,
        "directions": _counts(tally, "tournaments", REFERENCE_PLAYS, TOPBOARD_PLAYS),
        "features": {
            name: {"tournaments": count, "share": round(count / (done or 1), 4)}
            for name, count in _counts(tally, "with", *FEATURES).items()
        },
        "engines": {
            engine: {
                **_counts(
                    tally, engine, "rounds_compared", "colours_compared", "impossible_agreed"
                ),
                "differences": _counts(tally, engine, *ASPECTS),
                **_counts(tally, engine, "crashes", "hangs"),
            }
            for engine in comparison.engines
        },
        "reference": _counts(tally, "reference", "illegal_answers", "crashes", "hangs"),
        "findings": [_cause(key, tally[key]) for key in sorted(tally) if key.startswith("cause ")],
    }


def _counts(tally: Tally, group: str, *names: str) -> dict[str, int]:
    return {name: tally[f"{group} {name}"] for name in names}


def _cause(key: str, count: int) -> dict[str, object]:
    _, kind, better, criterion = key.split(" ", 3)
    return {"kind": kind, "better": better, "criterion": criterion or None, "count": count}
