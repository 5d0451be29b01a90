"""The value of one cell. A reader raises `BadCell` for what it cannot understand."""

import re
from collections.abc import Callable

from topboard.event.entry import TITLES
from topboard.event.importing import messages
from topboard.model.message import Wording
from topboard.model.names import plain

LONGEST_TEXT = 100
RATINGS = range(100, 3501)


class BadCell(Exception):
    """`kept` is the part of the cell that is certain, if any."""

    def __init__(self, why: Wording, kept: str = "") -> None:
        self.why = why
        self.kept = kept


def _lookup(table: dict[str, str]) -> dict[str, str]:
    return {word: value for value, words in table.items() for word in words.split()}


_DASHES = frozenset({"-", "--", "---", "–", "—", "?", "/", ".", "n/a", "k.a.", "k. a."})
_NOTHING = _DASHES | {"0", "0.0", "0,0", "0000", "na", "nan", "null", "none", "keine", "ohne"}
_UNRATED = _NOTHING | {"unrated", "unr", "unr.", "ur", "nr", "restp.", "0-0"}
_TITLES = {title.lower(): title for title in TITLES} | _lookup(
    {"GM": "g", "IM": "m i", "FM": "f", "CM": "c", "WGM": "wg", "WIM": "wm wi", "WFM": "wf"}
    | {"WCM": "wc"}
)
_SEXES = _lookup(
    {
        "m": "m male man boy mannlich maennlich mann junge herr",
        "w": "w f female woman girl weiblich frau madchen",
        "": "d x u divers diverse other unknown",
    }
)
# FIDE's codes are not ISO's, and home-made lists spell countries out.
_FEDERATIONS = _lookup(
    {
        "GER": "d de deu germany deutschland",
        "AUT": "a at austria osterreich oesterreich",
        "SUI": "ch che switzerland schweiz",
        "NED": "nl nld netherlands niederlande",
        "DEN": "dk dnk denmark danemark",
        "FRA": "fr france frankreich",
        "ITA": "it italy italien",
        "ESP": "es spain spanien",
        "POL": "pl poland polen",
        "CZE": "cz czechia tschechien",
        "BEL": "be belgium belgien",
        "LUX": "lu luxembourg luxemburg",
        "UKR": "ua ukraine",
        "ENG": "england",
        "USA": "us",
        "IND": "india indien",
    }
)
_GROUPED = r"[0-9]{1,3}(?:[., '’][0-9]{3})+"
_WHOLE = rf"(?P<number>{_GROUPED}|[0-9]+)(?:[.,]0{{1,2}})?"
_RATING = re.compile(rf"{_WHOLE} ?(?:(?P<index>[-–] ?[0-9]{{1,3}})|(?P<list>[FNE]))?")
_ID = re.compile(_WHOLE)
_SCIENTIFIC = re.compile(r"([1-9])[.,]([0-9]+)E\+?([0-9]{1,2})", re.IGNORECASE)


def is_blank(cell: str) -> bool:
    return not cell.strip("./ ") or cell.lower() in _NOTHING


def rating(cell: str) -> tuple[int | None, bool]:
    """The rating, and whether the cell marks it as not FIDE's: by a DWZ's index, an N or an E."""
    if not cell or cell.lower() in _UNRATED:
        return None, False
    match = _RATING.fullmatch(_written_out(cell))
    value = int(re.sub(r"\D", "", match["number"])) if match else 0
    if not match or (value and value not in RATINGS):
        raise BadCell(messages.BAD_RATING)
    return value or None, bool(match["index"]) or match["list"] in ("N", "E")


def name(cell: str) -> str:
    if cell.lower() in _DASHES:
        return ""
    return ", ".join(part for part in map(str.strip, text(cell).split(",")) if part)


def text(cell: str) -> str:
    if len(cell) > LONGEST_TEXT:
        raise BadCell(messages.TOO_LONG, cell[:LONGEST_TEXT].strip())
    return cell


def title(cell: str) -> str:
    return _one_of(_TITLES, cell, messages.BAD_TITLE)


def sex(cell: str) -> str:
    return _one_of(_SEXES, cell, messages.BAD_SEX)


def federation(cell: str) -> str:
    if re.fullmatch("[A-Za-z]{3}", cell) and cell.lower() not in _FEDERATIONS:
        return cell.upper()
    return _one_of(_FEDERATIONS, cell, messages.BAD_FEDERATION)


def fide_id(cell: str) -> str:
    match = _ID.fullmatch(_written_out(cell))
    digits = re.sub(r"\D", "", match["number"]).lstrip("0") if match else ""
    if not match or len(digits) > 11:
        raise BadCell(
            messages.SHORTENED_ID if _SCIENTIFIC.fullmatch(cell) else messages.BAD_FIDE_ID
        )
    return digits


def national_id(cell: str) -> str:
    cell = _written_out(cell)
    if _SCIENTIFIC.fullmatch(cell):
        raise BadCell(messages.SHORTENED_ID)
    number = _ID.fullmatch(cell)
    return text(re.sub(r"\D", "", number["number"]) if number else cell)


def _written_out(cell: str) -> str:
    """`1.802E+03` as `1802`, if the notation has kept every digit."""
    match = _SCIENTIFIC.fullmatch(cell)
    if not match or len(match[2]) < int(match[3]) or match[2][int(match[3]) :].strip("0"):
        return cell
    return match[1] + match[2][: int(match[3])]


def _one_of(known: dict[str, str], cell: str, why: Wording) -> str:
    word = plain(cell).rstrip(".")
    if word not in known:
        raise BadCell(why)
    return known[word]


READERS: dict[str, Callable[[str], str]] = {
    "title": title,
    "sex": sex,
    "federation": federation,
    "club": text,
    "fide_id": fide_id,
    "national_id": national_id,
}
"""For the fields of an entry that are text and come from one cell."""
