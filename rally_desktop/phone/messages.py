"""What a phone and the table say to each other, as JSON. art/phone/connection.js is the other end.

No message of a phone's names a seat to act for: that comes from its token.
"""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rally_desktop.controls.panel import Verb

ELSEWHERE = 4000
"""The close code for a connection whose token has been used on a newer one."""

NO_HELLO = 4001

Word = Annotated[str, Meta(max_length=64)]
Key = str | tuple[str | int | bool | None, ...]


class Message(Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


# From a phone


class Ping(Message):
    pass


class Hello(Message):
    token: Word = ""
    code: Word = ""


class Sit(Message):
    seat: int
    name: str = ""


class Leave(Message):
    pass


class Act(Message):
    """A phone sends one at a time, and repeats it under the same `id` until it is answered."""

    id: Word
    verb: Verb
    key: Key
    revision: int
    epoch: Word


class Preview(Message):
    id: Word
    key: Key


# From the table


class Pong(Message):
    pass


class Welcome(Message):
    token: str


class Place(Struct):
    seat: int
    name: str
    inventor: str | None
    bot: str | None
    free: bool


class Lobby(Message, rename="camel"):
    seats: list[Place]
    needs_code: bool = False
    problem: str | None = None


class Panel(Message):
    seat: int
    epoch: str
    """Revisions begin again with each game and each start of the app. This tells them apart."""
    panel: Any
    show: int = 0
    """The round that the big screen has yet to show. The page holds the panel back meanwhile."""


class Answer(Message):
    id: str
    refusal: str | None = None
    preview: Any = None


Request = Hello | Sit | Leave | Act | Preview
_decoder = msgspec.json.Decoder(Request | Ping)
encode = msgspec.json.encode


def decode(data: str | bytes) -> Request | Ping | None:
    """None if it is malformed."""
    try:
        message: Request | Ping = _decoder.decode(data)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None
    return message
