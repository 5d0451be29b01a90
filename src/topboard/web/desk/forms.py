"""What a form has sent, as text, numbers and players."""

import re
from collections.abc import Iterable
from typing import Annotated
from urllib.parse import parse_qsl

from fastapi import Depends, Request

from topboard.event.snapshot import Snapshot
from topboard.web import limits
from topboard.web.desk import messages
from topboard.web.guards import too_large
from topboard.web.messages import UNREADABLE_REQUEST, Refusal
from topboard.web.requests import upload_form

_WITH_ID = re.compile(r".*\((#[0-9]+)\)")
_MOST_FIELDS = 20_000


class Form:
    def __init__(self, fields: Iterable[tuple[str, str]] = (), file: bytes = b"") -> None:
        self.fields = list(fields)
        self.file = file

    def __contains__(self, name: str) -> bool:
        return bool(self.all(name))

    def all(self, name: str) -> list[str]:
        return [value.strip() for key, value in self.fields if key == name]

    def filled(self, name: str) -> list[str]:
        return [value for value in self.all(name) if value]

    def raw(self, name: str) -> str:
        return next((value for key, value in reversed(self.fields) if key == name), "")

    def text(self, name: str) -> str:
        """The last value counts, so a checkbox can follow a hidden field that says "off"."""
        return self.raw(name).strip()

    def optional(self, name: str) -> int | None:
        return whole(text) if (text := self.text(name)) else None

    def number(self, name: str) -> int:
        return whole(self.text(name))

    def numbers(self, name: str) -> list[int]:
        return [whole(value) for value in self.filled(name)]


def whole(text: str) -> int:
    if not text:
        raise Refusal(422, messages.NUMBER_MISSING())
    if not re.fullmatch("[0-9]{1,9}", text):
        raise Refusal(422, messages.NOT_A_NUMBER(value=text[:40]))
    return int(text)


def player_named(now: Snapshot, text: str) -> int:
    """From what was typed, or picked from the suggestions, where namesakes carry their id."""
    picked = _WITH_ID.fullmatch(text)
    return now.find(picked[1] if picked else text[:300]).id


async def _form(request: Request) -> Form:
    if not request.headers.get("content-type", "").startswith("multipart/"):
        try:
            body = (await request.body()).decode()
            return Form(parse_qsl(body, keep_blank_values=True, max_num_fields=_MOST_FIELDS))
        except ValueError:
            raise Refusal(400, UNREADABLE_REQUEST()) from None
    form = Form()
    for name, value in (await upload_form(request)).multi_items():
        if isinstance(value, str):
            form.fields.append((name, value))
        else:
            form.file = await value.read()
    if len(form.file) > limits.MAX_FILE_BYTES:
        raise too_large()
    return form


async def _query(request: Request) -> Form:
    return Form(request.query_params.multi_items())


Posted = Annotated[Form, Depends(_form)]
Query = Annotated[Form, Depends(_query)]
