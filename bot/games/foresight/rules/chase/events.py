"""What happens in a chase."""

from typing import Literal

from bot.core.rules.base import Event, Weight, Who
from bot.core.rules.scene import Side
from bot.games.foresight.rules.chase.state import Exit, Outcome, Style
from bot.games.foresight.rules.damage import Status
from bot.games.foresight.rules.hits import Aimed
from bot.games.foresight.rules.rolls import Check


class BidMade(Event):
    weight = Weight.ROUTINE

    vehicle: str
    ef: int
    opens: int | None
    """The turn, if this is its first bid."""


class Passed(Event):
    weight = Weight.ROUTINE

    vehicle: str


class OrderChosen(Event):
    weight = Weight.ROUTINE

    vehicle: str
    bid: int
    first: Side


class ModeChanged(Event):
    vehicle: str
    mode: str


class Maneuvered(Event):
    vehicle: str
    kind: str
    target: str | None
    say: str
    checks: tuple[Check, ...]
    turn: int = 0


class RangeMoved(Event):
    weight = Weight.ROUTINE

    pursuer: str
    quarry: str
    before: int
    after: int
    metres: int | None
    cause: Literal["maneuver", "climb", "countdown", "gm"]
    one_of_many: bool


class CountdownBegan(Event):
    pursuer: str
    quarry: str


class CountdownBroken(Event):
    pursuer: str
    quarry: str


class LookedOut(Event):
    who: Who
    vehicle: str
    check: Check
    found: bool


class ContactLost(Event):
    weight = Weight.GRAVE

    pursuer: str
    quarry: str


class TrickProposed(Event):
    vehicle: str
    say: str
    who: Who | None = None
    """For a stunt, whose it is."""
    target: str | None = None


class TrickDropped(Event):
    """Its player saw the terms, and thought better of it."""

    vehicle: str
    who: Who | None = None


class StuntTried(Event):
    who: Who
    vehicle: str
    check: Check


class Guided(Event):
    who: Who
    vehicle: str
    say: str
    check: Check
    effect: int
    turn: int
    outdone: bool = False
    """Someone before them had done at least as well."""


class Hindered(Event):
    who: Who
    vehicle: str
    target: str
    say: str
    check: Check
    effect: int
    """On the target after a success, and otherwise on their own driver."""
    turn: int
    outdone: bool = False


class Patched(Event):
    who: Who
    vehicle: str
    patient: Who | None
    say: str
    check: Check


Idleness = Literal["chosen", "no_shot", "jammed", "target_out", "nothing_to_patch", "too_late", "unasked"]


class SatTight(Event):
    weight = Weight.ROUTINE

    who: Who
    vehicle: str
    why: Idleness
    say: str = ""


class PlaceEntered(Event):
    name: str
    about: str


class PlacesChanged(Event):
    how: Literal["set", "skipped", "repeated"]


class HazardCalled(Event):
    say: str


class HazardMet(Event):
    vehicle: str
    check: Check


class TrickRuled(Event):
    vehicle: str
    allowed: bool
    modifier: int
    gain: int
    loss: int
    forces: bool
    terms: str
    who: Who | None = None


SafetyCause = Literal["failure", "redline", "forced", "hazard"]


class SafetyRolled(Event):
    vehicle: str
    cause: SafetyCause
    check: Check


class Shot(Event):
    who: Who
    vehicle: str
    weapon: str
    target: str
    say: str
    check: Check
    jammed: bool
    at: Aimed | None = None


class FireHeld(Event):
    weight = Weight.ROUTINE

    who: Who
    vehicle: str
    out_of_reach: bool = False
    """They meant to fire, at a target that they could not reach."""


class Tired(Event):
    weight = Weight.ROUTINE

    who: Who
    vehicle: str
    left: int


class Left(Event):
    weight = Weight.GRAVE

    vehicle: str
    side: Side
    how: Exit


class OutclassedByAircraft(Event):
    """R20: the book expects a fleeing aircraft simply to get away."""

    vehicle: str


class ChaseDecided(Event):
    outcome: Outcome


class RangeSet(Event):
    vehicles: tuple[str, ...]
    to: int
    ended_countdown: bool = False


class TerrainSet(Event):
    vehicle: str | None
    terrain: str


class TurningSet(Event):
    turning: bool


class DamageSet(Event):
    vehicle: str
    status: Status


class ModifierSet(Event):
    vehicle: str
    on: Literal["driving", "shots"]
    value: int


class StyleSet(Event):
    vehicle: str
    style: Style


class MuscleSet(Event):
    vehicle: str
    muscle_powered: bool


class SkillSet(Event):
    vehicle: str
    pcs: int


class WoundsSet(Event):
    who: Who
    vehicle: str
    status: Status


class Armed(Event):
    who: Who
    vehicle: str
    weapon: str | None


ChaseEvent = (
    BidMade
    | Passed
    | OrderChosen
    | ModeChanged
    | Maneuvered
    | RangeMoved
    | CountdownBegan
    | CountdownBroken
    | LookedOut
    | ContactLost
    | TrickProposed
    | TrickDropped
    | StuntTried
    | Guided
    | Hindered
    | Patched
    | SatTight
    | PlaceEntered
    | PlacesChanged
    | HazardCalled
    | HazardMet
    | TrickRuled
    | SafetyRolled
    | Shot
    | FireHeld
    | Tired
    | Left
    | OutclassedByAircraft
    | ChaseDecided
    | RangeSet
    | TerrainSet
    | TurningSet
    | DamageSet
    | ModifierSet
    | StyleSet
    | MuscleSet
    | SkillSet
    | WoundsSet
    | Armed
)
