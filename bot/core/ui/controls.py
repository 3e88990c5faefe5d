"""Buttons, menus and forms. Each is a typed class that writes its id, reads it back, and acts.

An id holds all that its control needs, so every control outlives a restart. The same classes serve forms
as well as buttons, and let errors reach the one handler; discord.py's DynamicItem does neither.
"""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple, Self, get_origin

from bot.core.play.context import ActionContext, Context
from bot.core.rules.base import Value
from bot.core.ui.work import Reply

SEPARATOR = "|"


class Answers(NamedTuple):
    """What the player gave with the press."""

    picked: str = ""
    """The option, from a menu."""
    fields: Mapping[str, str] = {}
    """From a form."""

    @classmethod
    def given(cls, data: Mapping[str, Any]) -> "Answers":
        inputs = (label["component"] for label in data.get("components", ()))
        fields = {one["custom_id"]: one.get("value") or "".join(one.get("values", ())[:1]) for one in inputs}
        return cls("".join(data.get("values", ())[:1]), fields)


class Control(Value):
    """Its fields are its id, in order. Only the last may hold a player's own text."""

    tag: ClassVar[str]

    @property
    def id(self) -> str:
        return SEPARATOR.join([self.tag, *(_written(value) for _, value in self)])

    @classmethod
    def read(cls, id_: str) -> Self:
        parts = zip(cls.model_fields.items(), id_.split(SEPARATOR, len(cls.model_fields))[1:], strict=True)
        return cls.model_validate({name: _read(part, field.annotation) for (name, field), part in parts})

    @abstractmethod
    def press(self, ctx: ActionContext, answers: Answers) -> Reply: ...


class PortableControl(Control):
    """One that works in a direct message too."""

    @abstractmethod
    def press(self, ctx: Context, answers: Answers) -> Reply: ...


def _written(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(int(value))
        case tuple():
            return ";".join(map(str, value))
        case _:
            return str(value)


def _read(part: str, kind: object) -> object:
    """The inverse of `_written`, as far as pydantic needs."""
    if get_origin(kind) is tuple:
        return part.split(";") if part else ()
    return part if part or kind is str else None
