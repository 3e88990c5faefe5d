"""What the bot can show, as plain data. `render` turns it into Discord's objects."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

TEXT_LIMIT = 4080
"""Discord's 4,096, less room for `render` to keep blank lines."""
RED, GREY = 0xE5484D, 0x80848E


class Button(NamedTuple):
    label: str
    id: str
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


class Option(NamedTuple):
    label: str
    value: str
    detail: str = ""
    chosen: bool = False


class Menu(NamedTuple):
    prompt: str
    id: str
    options: Sequence[Option]


Row = Sequence[Button] | Menu


class Picture(Protocol):
    @property
    def alt(self) -> str: ...

    def png(self) -> bytes: ...


class File(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True)
class Card:
    text: str
    rows: Sequence[Row] = ()
    public: bool = False
    picture: Picture | None = None
    file: File | None = None
    caption: str = ""
    """Above the embed, where mentions work."""
    pings: Sequence[int] = ()
    """The only members whom it may notify."""
    colour: int = RED
    layout: Literal["embed", "note", "panel"] = "embed"
    """A note is a bare message. A panel has room for more than five rows."""
    replaces: bool = False
    """It takes the place of the private message whose control was used."""


class Field(NamedTuple):
    id: str
    label: str
    hint: str = ""
    required: bool = False
    options: Sequence[Option] = ()
    most: int = 500


class Form(NamedTuple):
    title: str
    id: str
    fields: Sequence[Field]


Reply = Card | Form | None
"""None leaves the scene's new card to be the reply."""


def note(text: str, replaces: bool = False) -> Card:
    return Card(text, layout="note", replaces=replaces)


def route(*parts: object) -> str:
    """A control's id: the name of its handler in `presses`, then that handler's arguments."""
    return ":".join(map(str, parts))


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def details(parts: Iterable[str | None]) -> str:
    return " · ".join(part for part in parts if part)
