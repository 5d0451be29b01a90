"""Rendering a template in the reader's language.

Besides `page`, every template can use:

    _("Round {round}", round=3)    translated text; its parameters are escaped
    _("the [bye](#bye)")           the same, with a link to a term of the glossary
    message | say                  a `Message` in words
    score | points                 2½
    tie_break | exact              19.50 or 19,50, with the places that the decimal has
    1234.5 | number(1)             1,234.5 or 1.234,5
"""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from topboard import __version__
from topboard.language import ENGLISH, languages, translator
from topboard.model.message import Wording

TERM = re.compile(r"\[([^\]]+)\]\(#([a-z0-9-]+)\)")
OWN_NAME = Wording("language-own-name", "English")
SEPARATORS = Wording("number-pattern", "1,000.0")


class Page(NamedTuple):
    """What rendering has to know of a request."""

    language: str = ENGLISH
    path: str = "/"
    query: str = ""

    def render(self, template: str, **context: object) -> str:
        return _environment(self.language).get_template(template).render(context, page=self)

    def in_language(self, language: str) -> str:
        """The address of this page in another language, relative to it."""
        return self.with_value("lang", language)

    def with_value(self, name: str, value: str) -> str:
        kept = [pair for pair in parse_qsl(self.query) if pair[0] != name]
        return "?" + urlencode([*kept, (name, value)])


@cache
def _environment(language: str) -> Environment:
    translate = translator(language)
    _, thousands, *_, point, _ = list(translate(SEPARATORS.template))
    separators = str.maketrans({",": thousands, ".": point})

    def number(value: float | Decimal, places: int = 0) -> str:
        return f"{value:,.{places}f}".translate(separators)

    def exact(value: Decimal) -> str:
        return f"{value:f}".translate(separators)

    def points(value: Decimal) -> str:
        if value > 0 and 2 * value % 2 == 1:
            return f"{int(value) or ''}½"
        return number(value, 1 if value % 1 else 0)

    environment = Environment(
        loader=PackageLoader("topboard.web"),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        say=lambda message: message.render(translate), number=number, exact=exact, points=points
    )
    environment.globals.update(
        _=_text_function(translate),
        version=__version__,
        languages={code: OWN_NAME().render(translator(code)) for code in languages()},
    )
    return environment


def _text_function(translate: Callable[[str], str]) -> Callable[..., Markup]:
    @lru_cache(maxsize=4096)
    def markup(template: str) -> Markup:
        words = escape(translate(" ".join(template.split())))
        return Markup(TERM.sub(r'<a class="term" href="/glossary#\2">\1</a>', str(words)))

    def text(template: str, /, **params: object) -> Markup:
        return markup(template).format(**params) if params else markup(template)

    return text
