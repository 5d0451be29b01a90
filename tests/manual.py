"""Reads the README and the pages under docs/: their code blocks, commands and code spans."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_FENCED = re.compile(r"^ *(`{3,}|~{3,})([^\n]*)\n(.*?)^ *\1 *$", re.DOTALL | re.MULTILINE)
_INDENTED = re.compile(r"(?<=\n\n)(?:(?: {4}|\t).*\n)+")
_PROMPT = re.compile(r"^\$ (.*)\n", re.MULTILINE)
_SCRIPTS_FOLDER = re.compile(r"^\.venv[/\\](bin|Scripts)[/\\]")


class Block(NamedTuple):
    language: str
    """Empty for a block that is indented, or names none."""
    text: str


class Command(NamedTuple):
    words: list[str]
    shown: str | None = None
    """The output below it; none in a block without prompts, which shows no output."""
    exit_code: int = 0
    """What an `echo $?` after it shows."""

    def __str__(self):
        return " ".join(self.words)


def text_of(page):
    return page.read_text(encoding="utf-8")


def prose_of(page):
    return _FENCED.sub("", text_of(page))


def blocks_of(page):
    fenced = [Block(language.strip(), text) for _, language, text in _FENCED.findall(text_of(page))]
    return fenced + [Block("", text) for text in _INDENTED.findall(prose_of(page))]


def spans_of(page):
    """The code within sentences and tables."""
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose_of(page))]


def words_of(line):
    """A backslash is an ordinary character, as on Windows, and a program loses its `.venv`."""
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.escape = True, ""
    return [_SCRIPTS_FOLDER.sub("", word) for word in lexer]


def commands_of(block):
    before, *rest = _PROMPT.split(block.text)
    if not rest:
        lines = (words_of(line) for line in re.split(r"\n| && ", before))
        return [Command(words) for words in lines if words]
    assert not before, f"this comes before the first prompt: {before}"
    commands = []
    for line, shown in zip(rest[::2], rest[1::2], strict=True):
        if line == "echo $?":
            commands[-1] = commands[-1]._replace(exit_code=int(shown))
        else:
            commands.append(Command(words_of(line), shown))
    return commands


def fits(shown, printed):
    """`...` stands for any lines if it is alone on its own, and else for a part of that line."""
    pattern = "".join(
        r"(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in _lines(shown)
    )
    return re.fullmatch(pattern, "".join(f"{line}\n" for line in _lines(printed))) is not None


def _lines(text):
    """Without the blanks at the ends, which a reader cannot see."""
    return [line.rstrip() for line in text.rstrip().splitlines()]
