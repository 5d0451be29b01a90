"""The three ways to state a point system: record 162, JaVaFo's XXS and bbpPairings' BB lines."""

from topboard.model.points import from_tenths
from topboard.model.scoring import Scoring
from topboard.trf import messages
from topboard.trf.fields import Unreadable, tenths
from topboard.trf.findings import Findings
from topboard.trf.records import Lines

_WIN = ("win", "black_win", "forfeit_win", "full_bye")
_DRAW = ("draw", "black_draw", "half_bye")
_LOSS = ("loss", "black_loss")
_ABSENCE = ("zero_bye", "forfeit_loss")

XXS_CODES = {
    "WW": "win",
    "BW": "black_win",
    "WD": "draw",
    "BD": "black_draw",
    "WL": "loss",
    "BL": "black_loss",
    "FW": "forfeit_win",
    "FL": "forfeit_loss",
    "FPB": "full_bye",
    "HPB": "half_bye",
    "ZPB": "zero_bye",
    "PAB": "pairing_bye",
}
VALUE_OF_299 = {
    "+": "forfeit_win",
    "-": "forfeit_loss",
    "F": "full_bye",
    "H": "half_bye",
    "Z": "zero_bye",
}
"""The types of record 299 that, for all players and rounds, are part of the point system."""

_GAMES: dict[str, tuple[str, ...]] = {"W": _WIN, "D": _DRAW, "L": _LOSS}
_SYMBOLS: dict[str, dict[str, tuple[str, ...]]] = {
    "162": {**_GAMES, "A": _ABSENCE, "Z": _ABSENCE, "P": ("pairing_bye",), "X": ("adjourned",)},
    "XXS": {**_GAMES, **{code: (name,) for code, name in XXS_CODES.items()}},
    "BB": {**_GAMES, "Z": ("zero_bye",), "F": ("forfeit_loss",), "U": ("pairing_bye",)},
}
_EXAMPLES = {"162": "162  W 3.0    D 1.0", "XXS": "XXS W=3 D=1 PAB=3"}
# In XXS no value follows another: a win worth 3 leaves the bye at 1.
_XXS_DEFAULTS = (
    dict.fromkeys((*_WIN, "pairing_bye"), 10) | dict.fromkeys(_DRAW, 5) | {"black_loss": 0}
)


def read_scoring(lines: Lines, findings: Findings) -> Scoring:
    values: dict[str, int] = {}
    given_in: dict[str, tuple[int, str]] = {}
    for line, text in lines:
        code = text[:3]
        try:
            stated = _stated_values(text)
        except Unreadable as error:
            example = _EXAMPLES.get(code, f"{code}  1.0")
            bad = messages.BAD_RECORD(record=code, value=str(error)[:40], example=example)
            findings.fault(bad, line)
            continue
        for name, value in stated.items():
            if values.get(name, value) != value and {code, given_in[name][1]} != {"XXS"}:
                findings.warn(messages.SCORING_CONFLICT(record=code, other=given_in[name][0]), line)
                break
        values |= stated
        given_in |= dict.fromkeys(stated, (line, code))
    if all(text[:3] == "XXS" for _, text in lines):
        values = _XXS_DEFAULTS | values
    return Scoring(**{name: from_tenths(value) for name, value in values.items()})


def _stated_values(text: str) -> dict[str, int]:
    family = "BB" if text[:2] == "BB" else text[:3]
    entries = text[len(family) :].upper().replace("=", " ")
    if len(entries) > 1000:
        raise Unreadable(entries)
    # A value that fills its columns touches its symbol, as in W10.0.
    words = "".join(
        f"{one} " if one.isalpha() and not following.isalpha() else one
        for one, following in zip(entries, f"{entries} "[1:], strict=True)
    ).split()
    if len(words) % 2:
        raise Unreadable(text[3:].strip())
    values: dict[str, int] = {}
    for symbol, value in zip(words[::2], words[1::2], strict=True):
        if symbol not in _SYMBOLS[family]:
            raise Unreadable(symbol)
        values |= dict.fromkeys(_SYMBOLS[family][symbol], tenths(value.rstrip(",;")))
    return values
