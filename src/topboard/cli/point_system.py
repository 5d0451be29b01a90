"""The value of `--points`."""

from decimal import Decimal

from topboard.model.errors import InvalidTournament
from topboard.model.message import Wording
from topboard.model.points import exact, with_decimal_point
from topboard.model.scoring import Scoring

BAD_POINT_SYSTEM = Wording(
    "bad-point-system",
    "{value} is not a point system. Give the points for a win, a draw and a loss in falling "
    "order, such as 3/1/0. A fourth value, if any, is for the bye.",
)


def point_system(text: str, *, bye: Decimal | None = None) -> Scoring:
    """Such as `3/1/0`, `3,1,0` or `1/0,5/0/½`. Without a fourth value, `bye` holds."""
    words = list(map(with_decimal_point, text.split("/" if "/" in text else ",")))
    points = [exact(word) for word in words] if len(words) in (3, 4) else []
    if not points or min(points) < 0 or not points[0] > points[1] >= points[2]:
        raise InvalidTournament(BAD_POINT_SYSTEM(value=text))
    return Scoring(*points[:3], pairing_bye=points[3] if points[3:] else bye)
