"""What every rule is built from: immutable values, events, refusals and rounding."""

from collections.abc import Iterable
from enum import IntEnum
from fractions import Fraction
from math import floor
from typing import Any, ClassVar, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict

Seat = int
"""A member's number in one channel. States and events name seats, never members."""

Via = Literal["", "gm", "orders", "npc", "autopilot"]


_set = object.__setattr__


class Refusal(ValueError):
    """Why something cannot be done, in plain text meant for the player."""


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. `tools/typed_copies.py` has mypy check their names and types."""
        # What `model_copy` does, in a third of the time. A chase turn makes some fifty of these.
        copy = object.__new__(type(self))
        _set(copy, "__dict__", self.__dict__ | changes)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__.union(changes))
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy


class Weight(IntEnum):
    """How much an event matters, when only a few can be told."""

    ROUTINE = 0
    NORMAL = 1
    GRAVE = 2


class Event(Value):
    """A fact of play. It is stored under its class name, so renaming one needs a migration."""

    weight: ClassVar[Weight] = Weight.NORMAL

    via: Via = ""
    """Who made the decision, when it was not the seat's own player."""


class Who(NamedTuple):
    """A person as events name them. A member with no character has a seat and no name."""

    name: str
    seat: Seat | None


def nearest(value: Fraction | float) -> int:
    """R1: a half goes up, which `round` does not do."""
    return floor(value + Fraction(1, 2))


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
