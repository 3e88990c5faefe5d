"""Hits on vehicles, and injuries to the people in them."""

from fractions import Fraction
from typing import Literal, TypeVar

from bot.core.rules.base import Event, Weight, Who, nearest
from bot.core.rules.dice import Dice
from bot.games.foresight.rules.craft import Craft
from bot.games.foresight.rules.damage import PERSON, Damage, points, track_value
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.rolls import random_qr
from bot.games.foresight.rules.weapons import HitKind

C = TypeVar("C", bound=Craft)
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
    fragile: bool = False
    """The vehicle takes the points wherever it is hit."""


def damaged(craft: C, damage: Damage) -> tuple[C, list[Event]]:
    if damage == craft.damage:
        return craft, []
    return craft.with_damage(damage), [Damaged(vehicle=craft.name, before=craft.damage, after=damage)]


def injure(craft: C, person: Person, dc: int, qr: int, die: int | None) -> tuple[C, Event]:
    hurt = points(dc, qr)
    wounds = person.wounds.plus(PERSON, hurt)
    event = Injured(who=person.who, vehicle=craft.name, dc=dc, qr=qr, die=die, points=hurt, wounds=wounds)
    return craft.with_person(person.but(wounds=wounds)), event


def injure_all(craft: C, dc: int, dice: Dice) -> tuple[C, list[Event]]:
    """Each occupant takes the DC at a random QR of their own."""
    events = []
    for person in craft.crew if dc >= 0 else ():
        die, qr = random_qr(dice)
        craft, event = injure(craft, person, dc, qr, die)
        events.append(event)
    return craft, events


def hit(craft: C, dc: int, kind: HitKind, qr: int | None, dice: Dice) -> tuple[C, list[Event]]:
    """A hit through the hit table, at a random QR if none is given."""
    qr_die = None
    if qr is None:
        qr_die, qr = random_qr(dice)
    vehicle = craft.vehicle
    if vehicle.on_foot:  # R11
        craft, injury = injure(craft, craft.driver, dc, qr, qr_die)
        return craft, [injury]

    absorbed = nearest(track_value(vehicle.dt) * DT_SHARE[kind])
    left = dc - absorbed - vehicle.armour
    done = points(left, qr)
    event = Hit(
        vehicle=craft.name,
        kind=kind,
        dc=dc,
        qr=qr,
        qr_die=qr_die,
        absorbed=absorbed,
        armour=vehicle.armour,
        points=done,
    )
    if done is None:
        return craft, [event]

    die = dice.roll(10)
    location = next(location for location, faces in LOCATIONS.items() if die in faces)
    event = event.but(die=die, location=location, fragile=is_fragile(craft))
    results: list[Event] = []
    if location == "compartment":
        lots = len(craft.crew) + vehicle.carried // CARGO_LOT_KG
        lot = dice.roll(lots) if lots > 1 else 1
        event = event.but(lots=lots, lot=lot, cargo=lot > len(craft.crew))
        if not event.cargo:
            craft, injury = injure(craft, craft.crew[lot - 1], left, qr, None)
            results.append(injury)
    if location == "motive systems" or event.fragile:
        craft, harm = damaged(craft, craft.hull.plus(vehicle.dt, done))
        results += harm
    return craft, [event, *results]


def is_fragile(craft: Craft) -> bool:
    """Submarines and most aircraft take the points wherever they are hit."""
    mode = craft.current_mode
    return mode.type == "submarine" or (mode.moves == "air" and not craft.vehicle.sturdy)
