"""What happens on a journey."""

from fractions import Fraction
from typing import Literal

from bot.core.rules.base import Event, Who
from bot.games.foresight.rules.journey.state import Halt
from bot.games.foresight.rules.rolls import Check

Kind = Literal["wheels", "tracks", "hover", "animal", "foot", "swimmer", "boat", "submarine", "air"]
"""As much about a vehicle as it takes to say what went wrong."""


Turnabout = Literal["began", "closed", "got away", "caught", "let go", "resumed", "changed", "shaken off"]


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
    kind: Kind | None = None
    """Given when a roll caused it."""


class GotLost(Event):
    hours: Fraction


class MishapRolled(Event):
    vehicle: str
    km: Fraction
    check: Check
    kind: Kind | None = None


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
    """The rival, whichever part it plays."""
    how: Turnabout
    gap: Fraction
    hunts: bool = False
    """It is the party that is pursued."""


class ConvoyChanged(Event):
    vehicle: str
    joins: bool


class RepairRolled(Event):
    who: Who
    vehicle: str
    hours: Fraction
    check: Check


class RepairEnded(Event):
    vehicle: str
    how: Literal["mended", "no better", "worse", "interrupted"]


class RestBroken(Event):
    hours: Fraction


class SparesSet(Event):
    spares: bool


class HasteChosen(Event):
    vehicle: str
    hasty: bool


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
    | ConvoyChanged
    | RepairRolled
    | RepairEnded
    | RestBroken
    | SparesSet
    | HasteChosen
    | Rerouted
    | CountrySet
    | DelayResized
    | DelaysFixed
    | PaceChosen
)
