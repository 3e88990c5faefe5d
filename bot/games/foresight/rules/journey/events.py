"""What happens on a journey."""

from fractions import Fraction
from typing import Literal

from bot.core.rules.base import Event, Who
from bot.games.foresight.rules.journey.state import Halt
from bot.games.foresight.rules.rolls import Check


class LegRolled(Event):
    vehicle: str
    hasty: bool
    check: Check


class Navigated(Event):
    who: Who
    check: Check


class Delayed(Event):
    vehicle: str
    hours: Fraction
    die: int | None = None


class GotLost(Event):
    hours: Fraction


class MishapRolled(Event):
    vehicle: str
    km: Fraction
    check: Check


class MishapPlaced(Event):
    vehicle: str
    tenths: int


class Halted(Event):
    vehicle: str
    halt: Halt


class LandingRolled(Event):
    vehicle: str
    check: Check


class CannotLand(Event):
    vehicle: str
    type: str
    terrain: str


class PursuitChanged(Event):
    quarry: str
    how: Literal["began", "closed", "got away", "caught", "let go", "resumed"]
    gap: Fraction


class Rerouted(Event):
    stretches: int


class CountrySet(Event):
    familiar: bool


class DelayResized(Event):
    hours: Fraction


class DelaysFixed(Event):
    hours: Fraction | None
    """None puts the D5 back."""


class PaceChosen(Event):
    vehicle: str
    pace: str


JourneyEvent = (
    LegRolled
    | Navigated
    | Delayed
    | GotLost
    | MishapRolled
    | MishapPlaced
    | Halted
    | LandingRolled
    | CannotLand
    | PursuitChanged
    | Rerouted
    | CountrySet
    | DelayResized
    | DelaysFixed
    | PaceChosen
)
