"""Events that can happen in either game."""

from fractions import Fraction
from typing import Literal

from bot.core.rules.base import Event, Seat, Weight, Who
from bot.core.rules.scene import Side, Slot

Place = Literal["driver", "passenger", "gunner", "lookout", "navigator", "off"]


class Began(Event):
    slot: Slot


class Joined(Event):
    vehicle: str
    side: Side


class Seated(Event):
    who: Who
    vehicle: str
    role: Place
    defaults: bool = False
    """Nobody has given them any skills."""


class SetOff(Event):
    """The seats are taken, and play begins."""


class Swapped(Event):
    """A journey goes on in another vehicle."""

    vehicle: str


class Repaired(Event):
    vehicle: str
    hours: Fraction = Fraction()


class Rested(Event):
    vehicle: str
    hours: Fraction


class Travelled(Event):
    km: Fraction
    hours: Fraction
    start: Fraction = Fraction()


class Reached(Event):
    place: str


class Stopped(Event):
    """At a stop that the GM had put ahead."""

    say: str


class Arrived(Event):
    hours: Fraction


class Undone(Event):
    step: int
    by: Seat


class Redone(Event):
    step: int
    by: Seat


class TurnOpened(Event):
    weight = Weight.ROUTINE

    turn: int


class Recalled(Event):
    vehicle: str


class Refitted(Event):
    """The GM changed the figures of a scene's copy of a vehicle."""

    vehicle: str
    figures: tuple[tuple[str, str], ...]


class BroughtIn(Event):
    """A player took up a character, or its new figures, in the middle of a scene."""

    who: Who


class ActedFor(Event):
    """The GM did something for a player that leaves no other public trace."""

    who: Who
    what: Literal["sealed", "withdrew"]


class OrdersStopped(Event):
    who: Who
    vehicle: str
    why: Literal["reverse", "damage", "trick"]


class OrderFellBack(Event):
    """An ordered maneuver was illegal when its moment came. Which one stays secret."""

    vehicle: str
    side: Side


class OrdersHeld(Event):
    """An undo has set sealed orders aside."""


class HandedOver(Event):
    to: Seat


class Ended(Event):
    """The GM called the scene off."""

    slot: Slot


class PaceSet(Event):
    hours: float | None
    autopilot: bool


class Paused(Event):
    paused: bool


class Away(Event):
    seat: Seat
    until: float | None


class Reminded(Event):
    seats: tuple[Seat, ...]
    after_outage: bool


class Overdue(Event):
    seats: tuple[Seat, ...]
    autopilot: bool


class MovedOn(Event):
    seats: tuple[Seat, ...]


CoreEvent = (
    Began
    | Joined
    | Seated
    | SetOff
    | Swapped
    | Repaired
    | Rested
    | Travelled
    | Reached
    | Stopped
    | Arrived
    | Undone
    | Redone
    | TurnOpened
    | Recalled
    | Refitted
    | BroughtIn
    | ActedFor
    | OrdersStopped
    | OrderFellBack
    | OrdersHeld
    | HandedOver
    | Ended
    | PaceSet
    | Paused
    | Away
    | Reminded
    | Overdue
    | MovedOn
)
