"""Which language the user reads, and the translation of messages into it.

Each package has a gettext catalogue of its own under `locale/`; `tools/translations.py` keeps
them up to date.
"""

import gettext
import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path

ENGLISH = "en"
CATALOGUES = Path(__file__).with_name("locale")


@cache
def languages() -> tuple[str, ...]:
    """English, and every language that has catalogues."""
    return (ENGLISH, *sorted(folder.parent.name for folder in CATALOGUES.glob("*/LC_MESSAGES")))


def choose_language(wanted: str | None = None, environ: Mapping[str, str] = os.environ) -> str:
    """The language asked for, else that of the environment, else that of Windows, else English."""
    for name in _preferences(wanted, environ):
        language = re.split(r"[_.@-]", name.strip().lower())[0]
        if language in languages():
            return language
    return ENGLISH


@cache
def translator(language: str) -> Callable[[str], str]:
    """What `Message.render` takes. A template without a translation stays English."""
    chain = gettext.NullTranslations()
    if language in languages():
        for path in sorted((CATALOGUES / language).glob("LC_MESSAGES/*.mo")):
            with path.open("rb") as file:
                chain.add_fallback(gettext.GNUTranslations(file))
    return chain.gettext


def _preferences(wanted: str | None, environ: Mapping[str, str]) -> Iterator[str]:
    if wanted:
        yield wanted
    yield from environ.get("LANGUAGE", "").split(":")
    # Only the first of these that is set counts, even if it names a language we lack.
    locale = environ.get("LC_ALL") or environ.get("LC_MESSAGES") or environ.get("LANG")
    yield locale or _windows_language()


def _windows_language() -> str:
    name = ""
    if sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return name
