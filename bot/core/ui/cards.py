"""What the bot can show, as plain data. `render` turns it into Discord's objects."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypeVar

T = TypeVar("T")


class HasId(Protocol):
    """A `Control`."""

    @property
    def id(self) -> str: ...


class Button(NamedTuple):
    label: str
    control: HasId
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


class Option(NamedTuple):
    label: str
    value: str
    detail: str = ""
    chosen: bool = False


class Menu(NamedTuple):
    prompt: str
    control: HasId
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
    pings: Sequence[int] = ()
    """The only members whom it may notify."""
    layout: Literal["framed", "note"] = "framed"
    """A note is a bare message. A frame has room for more words and rows."""
    replaces: bool = False
    """It takes the place of the private message whose control was used."""
    then: Sequence["Card"] = ()
    """Further private messages."""


class Field(NamedTuple):
    id: str
    label: str
    hint: str = ""
    required: bool = False
    options: Sequence[Option] = ()
    most: int = 500
    value: str = ""
    """What it holds to begin with."""


class Form(NamedTuple):
    title: str
    control: HasId
    fields: Sequence[Field]


def note(text: str, replaces: bool = False) -> Card:
    return Card(text, layout="note", replaces=replaces)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def details(parts: Iterable[str | None]) -> str:
    return " · ".join(part for part in parts if part)


def pairs(rows: Iterable[tuple[object, object]]) -> str:
    """A line for each name and its value."""
    return "\n".join(f"{name}: {value}" for name, value in rows)


def in_groups(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
