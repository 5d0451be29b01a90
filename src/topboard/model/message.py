"""Warnings and errors as codes with parameters, so that they can be translated and tested."""

from collections.abc import Callable, Mapping

from topboard.model.record import Record


class Message(Record, uncompared=("template",)):
    """One thing to tell the user. `code` is stable between releases; the words are not.

    A parameter may itself be a message, or a tuple, which reads as a list with commas.
    """

    code: str
    template: str
    params: Mapping[str, object]
    line: int | None = None

    def at(self, line: int | None) -> "Message":
        """The same message, about a line of a file."""
        return Message(self.code, self.template, self.params, line)

    def render(self, translate: Callable[[str], str] = str) -> str:
        """The message in words; `translate` turns an English template into another language."""
        words = {name: _in_words(value, translate) for name, value in self.params.items()}
        text = translate(self.template).format_map(words)
        if self.line is None:
            return text
        return translate(_AT_LINE.template).format(line=self.line, text=text)

    def __str__(self) -> str:
        return self.render()


class Wording:
    """A kind of message: its code and its English template. Call it with the parameters."""

    __slots__ = ("code", "template")

    def __init__(self, code: str, template: str) -> None:
        self.code = code
        self.template = template

    def __call__(self, **params: object) -> Message:
        return Message(self.code, self.template, params)


_AT_LINE = Wording("at-line", "Line {line}: {text}")


def _in_words(value: object, translate: Callable[[str], str]) -> str:
    if isinstance(value, Message):
        return value.render(translate)
    if isinstance(value, tuple):
        return ", ".join(_in_words(item, translate) for item in value)
    return str(value)
