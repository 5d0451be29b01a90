"""Messages as the API gives them."""

from collections.abc import Iterable

from topboard.language import translator
from topboard.model.message import Message


def as_json(said: Iterable[Message], language: str) -> list[dict[str, object]]:
    translate = translator(language)
    return [
        {"code": message.code, "text": message.at(None).render(translate), "line": message.line}
        for message in said
    ]
