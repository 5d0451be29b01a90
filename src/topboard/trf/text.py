"""From bytes to numbered lines, whatever the encoding and the line ends."""

from collections.abc import Iterator

from topboard.model.errors import InvalidTournament, LimitExceeded
from topboard.model.validation import check_limits
from topboard.trf import messages
from topboard.trf.files import check_size
from topboard.trf.findings import Findings

MAX_RECORDS = 1_000_000
_CONTROLS = bytes((*range(9), *range(14, 26))).decode()

# UTF-32 comes first, as its little-endian mark starts with that of UTF-16.
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")


def numbered_lines(source: str | bytes, findings: Findings) -> list[tuple[int, str]]:
    """The lines that are not empty, without trailing blanks, numbered as an editor shows them."""
    check_size(len(source))
    if isinstance(source, str):
        if not source.isascii():
            check_size(len(source.encode(errors="replace")))
        text = source
    else:
        text = _decode(bytes(source), findings)
    text = text.lstrip("\ufeff").rstrip("\x00\x1a \r\n")  # DOS ends a file with Ctrl-Z
    if _is_binary(text[:4096]):
        raise InvalidTournament(messages.NOT_A_TRF())
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    check_limits(text.count("\n001") + text.startswith("001"), 0)
    if text.count("\n") >= MAX_RECORDS:
        return list(_sparse_lines(text))
    lines = enumerate(map(str.rstrip, text.split("\n")), 1)
    return [(number, line) for number, line in lines if line]


def _is_binary(sample: str) -> bool:
    """Such as a spreadsheet, or a tournament manager's own format."""
    return sum(map(sample.count, _CONTROLS)) > 10 + len(sample) // 30


def _sparse_lines(text: str) -> Iterator[tuple[int, str]]:
    """The same lines without a list of the empty ones, which might fill the memory."""
    import re

    content = re.compile(r"\S[^\n]*")
    if content.subn("", text, count=MAX_RECORDS + 1)[1] > MAX_RECORDS:
        raise LimitExceeded(messages.TOO_MANY_LINES(limit=MAX_RECORDS))
    number, position = 1, 0
    for match in content.finditer(text):
        start = text.rfind("\n", 0, match.start()) + 1
        number += text.count("\n", position, start)
        position = start
        yield number, text[start : match.end()].rstrip()


def _decode(data: bytes, findings: Findings) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        findings.warn(messages.NOT_UTF8(), len(data[: error.start + 1].splitlines()))
    # Line by line, since an edited file may mix the two encodings.
    if data.count(b"\n") + data.count(b"\r") > 2 * MAX_RECORDS:
        return _windows_text(data)
    lines = data.removeprefix(b"\xef\xbb\xbf").splitlines(keepends=True)
    return "".join(map(_decode_line, lines))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return _windows_text(line)


def _windows_text(data: bytes) -> str:
    return data.decode("cp1252", "replace")


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark or by the zero bytes of mostly plain characters."""
    sample = data[:4096]
    if b"\0" in sample:
        for encoding in _WIDE_ENCODINGS:
            text = sample.decode(encoding, "replace")
            plain = sum(" " <= character <= "~" for character in text)
            if text.startswith("\ufeff") or 2 * plain > len(text):
                return encoding
    return None
