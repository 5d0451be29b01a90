"""From bytes to text, in the encodings that editors and spreadsheets save."""

import re

from topboard.event.importing import messages
from topboard.model.errors import InvalidTournament
from topboard.model.message import Message
from topboard.trf.text import _is_binary, _wide_encoding

# Windows, DOS and the classic Mac, each of which Excel still offers for CSV.
_LEGACY = ("cp1252", "cp850", "mac-roman")
_SAMPLE = 1 << 16
_USUAL_LETTER = re.compile(r"(?<=[A-Za-z])[äöüßéèáàíóúñçøåëšž]|(?<!\w)[ÄÖÜÉÅØŠŽ](?=[a-z])")
_ODD_SIGN = re.compile(
    r"[\ufffd†‡\u02c6‰\u2039\u203a™\u02dc§¤¦¨¯\u00b8]|(?<=[a-z])[„”“\u201aŠŽŸÀ-Þ](?=[a-z])"
)
_NOT_A_LIST = re.compile(
    r"\s*(?:%PDF-|\{\\rtf|<\?xml|<!doctype|<html|<table|[\[{]\s*[\[{\"])", re.I
)


def decode(data: bytes, encoding: str | None, notices: list[Message]) -> str:
    """The text with plain line ends. Refuses what is no text, or a document of another kind."""
    text = _as_named(data, encoding) if encoding else _guessed(data, notices)
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if _is_binary(text[:4096]) or _NOT_A_LIST.match(text[:4096]):
        raise InvalidTournament(messages.NOT_A_LIST())
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _as_named(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except (LookupError, ValueError):
        raise InvalidTournament(messages.BAD_ENCODING(encoding=encoding)) from None


def _guessed(data: bytes, notices: list[Message]) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        sample = data[max(error.start - 1, 0) :][:_SAMPLE]
    legacy = max(_LEGACY, key=lambda name: _likelihood(sample.decode(name, "replace")))
    notices.append(messages.ENCODING_GUESSED(encoding=legacy))
    data = data.removeprefix(b"\xef\xbb\xbf")
    if data.count(b"\n") + data.count(b"\r") > _SAMPLE:
        return data.decode(legacy, "replace")
    return "".join(_line(line, legacy) for line in data.splitlines(keepends=True))


def _line(line: bytes, legacy: str) -> str:
    """A list that several people have added to may mix UTF-8 with another encoding."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(legacy, "replace")


def _likelihood(text: str) -> int:
    return len(_USUAL_LETTER.findall(text)) - 2 * len(_ODD_SIGN.findall(text))
