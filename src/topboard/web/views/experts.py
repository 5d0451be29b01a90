"""The page for experts, from the engines' own tables and the figures that the docs show."""

import json
from pathlib import Path

import topboard
from topboard.dutch.criteria import CRITERIA
from topboard.explain.criteria_words import MEANINGS, NAMES
from topboard.model import limits as model_limits
from topboard.web import limits
from topboard.web.page import Page
from topboard.web.views.invented import Setup

MEASURED = Path(topboard.__file__).with_name("measured")


def experts_page(page: Page, measured: Path = MEASURED) -> str:
    return page.render(
        "experts/page.html",
        simulation=Setup().simulation,
        criteria=[(one, NAMES[code](), MEANINGS[code]()) for code, one in CRITERIA.items()],
        validation=_figures(measured / "validation.json"),
        speed=_figures(measured / "speed.json"),
        limits=limits,
        model=model_limits,
    )


def _figures(path: Path) -> object:
    return json.loads(path.read_bytes()) if path.exists() else None
