"""Hits on vehicles, and injuries to the people in them."""

from fractions import Fraction
from typing import Literal, TypeVar

from bot.core.rules.base import Event, Weight, Who, nearest
from bot.core.rules.dice import Dice
from bot.games.foresight.rules.damage import PERSON, Damage, points, track_value
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.rolls import random_qr
from bot.games.foresight.rules.vehicle import Vehicle
from bot.games.foresight.rules.weapons import HitKind

C = TypeVar("C", bound=Vehicle)
Location = Literal["motive systems", "accessories", "compartment"]

DT_SHARE: dict[HitKind, Fraction] = {
    "melee": Fraction(1),
    "collision": Fraction(1),
    "impact": Fraction(1, 2),
    "beam": Fraction(1, 4),
}
LOCATIONS: dict[Location, range] = {
    "motive systems": range(1, 5),
    "accessories": range(5, 8),
    "compartment": range(8, 11),
}
CARGO_LOT_KG = 100
Aimed = Literal["motive", "compartment"]
SPECIFIC_SHIFT = 4


class Damaged(Event):
    weight = Weight.GRAVE

    vehicle: str
    before: Damage
    after: Damage


class Injured(Event):
    weight = Weight.GRAVE

    who: Who
    vehicle: str
    dc: int
    qr: int
    die: int | None
    """The D10 behind a random QR."""
    points: int | None
    wounds: Damage


class Hit(Event):
    vehicle: str
    kind: HitKind
    dc: int
    qr: int
    qr_die: int | None
    absorbed: int
    armour: int
    points: int | None
    die: int | None = None
    location: Location | None = None
    lots: int = 0
    """In the compartment: how many occupants and lots of cargo might have been struck."""
    lot: int = 0
    cargo: bool = False
    shifted: int | None = None
    """Where a specific shot moved the die to."""
    fragile: bool = False
    """The vehicle takes the points wherever it is hit."""


HitEvent = Hit | Damaged | Injured


def damaged(vehicle: C, damage: Damage) -> tuple[C, list[Event]]:
    if damage == vehicle.damage:
        return vehicle, []
    return vehicle.with_damage(damage), [Damaged(vehicle=vehicle.name, before=vehicle.damage, after=damage)]


def injure(vehicle: C, person: Person, dc: int, qr: int, die: int | None) -> tuple[C, Event]:
    hurt = points(dc, qr)
    wounds = person.wounds.plus(PERSON, hurt)
    event = Injured(who=person.who, vehicle=vehicle.name, dc=dc, qr=qr, die=die, points=hurt, wounds=wounds)
    return vehicle.with_person(person.but(wounds=wounds)), event


def injure_all(vehicle: C, dc: int, dice: Dice) -> tuple[C, list[Event]]:
    """Each occupant takes the DC at a random QR of their own."""
    events = []
    for person in vehicle.crew if dc >= 0 else ():
        die, qr = random_qr(dice)
        vehicle, event = injure(vehicle, person, dc, qr, die)
        events.append(event)
    return vehicle, events


def hit(
    vehicle: C, dc: int, kind: HitKind, qr: int | None, dice: Dice, at: Aimed | None = None
) -> tuple[C, list[Event]]:
    """A hit through the hit table, at a random QR if none is given."""
    qr_die = None
    if qr is None:
        qr_die, qr = random_qr(dice)
    specs = vehicle.specs
    if specs.on_foot:  # R11
        vehicle, injury = injure(vehicle, vehicle.driver, dc, qr, qr_die)
        return vehicle, [injury]

    absorbed = nearest(track_value(specs.dt) * DT_SHARE[kind])
    left = dc - absorbed - specs.armour
    done = points(left, qr)
    event = Hit(
        vehicle=vehicle.name,
        kind=kind,
        dc=dc,
        qr=qr,
        qr_die=qr_die,
        absorbed=absorbed,
        armour=specs.armour,
        points=done,
    )
    if done is None:
        return vehicle, [event]

    die = dice.roll(10)
    face = _shifted(die, at) if at else die
    location = next(location for location, faces in LOCATIONS.items() if face in faces)
    event = event.but(die=die, shifted=face if face != die else None, location=location, fragile=is_fragile(vehicle))
    results: list[Event] = []
    if location == "compartment":
        lots = len(vehicle.crew) + specs.carried // CARGO_LOT_KG
        lot = dice.roll(lots) if lots > 1 else 1
        event = event.but(lots=lots, lot=lot, cargo=lot > len(vehicle.crew))
        if not event.cargo:
            vehicle, injury = injure(vehicle, vehicle.crew[lot - 1], left, qr, None)
            results.append(injury)
    if location == "motive systems" or event.fragile:
        vehicle, harm = damaged(vehicle, vehicle.hull.plus(specs.dt, done))
        results += harm
    return vehicle, [event, *results]


def _shifted(die: int, at: Aimed) -> int:
    """R42: a specific shot moves the die towards the part that was named, and stops on reaching it."""
    faces = LOCATIONS["motive systems" if at == "motive" else "compartment"]
    wanted = min(max(die, faces[0]), faces[-1])
    return min(max(wanted, die - SPECIFIC_SHIFT), die + SPECIFIC_SHIFT)


def is_fragile(vehicle: Vehicle) -> bool:
    """Submarines and most aircraft take the points wherever they are hit."""
    mode = vehicle.current_mode
    return mode.type == "submarine" or (mode.moves == "air" and not vehicle.specs.sturdy)
