"""H4: who and what travels with the party."""

from bot.core.rules.base import Event, Refusal
from bot.core.rules.events import Seated, Swapped
from bot.core.rules.names import unique
from bot.core.rules.scene import MAX_VEHICLES
from bot.games.foresight.rules.journey.events import ConvoyChanged
from bot.games.foresight.rules.journey.gm import check_free
from bot.games.foresight.rules.journey.moves import BLOCKED, Moved, numbered, placed
from bot.games.foresight.rules.journey.state import Journey, Party
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.vehicle import Vehicle

MAX_CONVOY = MAX_VEHICLES - 1
"""So that a chase has room for an opponent."""


def add(journey: Journey, vehicle: Vehicle) -> Moved:
    check_free(journey)
    if len(journey.group) >= MAX_CONVOY:
        raise Refusal(f"A convoy can have {MAX_CONVOY} vehicles at most.")
    journey = _without(journey, vehicle.driver)
    journey, vehicle = numbered(journey, vehicle.but(name=unique(vehicle.name, (one.name for one in journey.vehicles))))
    joined = placed(vehicle, journey.route, journey.covered)
    return journey.with_group([*journey.group, joined]), [ConvoyChanged(vehicle=joined.name, joins=True)]


def leave(journey: Journey, left: Party) -> Moved:
    """Its people ride on, each in whichever vehicle has the most room."""
    check_free(journey)
    if not journey.convoy:
        raise Refusal(f"{left.name} is the only vehicle. Swap it with /travel gm vehicle.")
    journey = journey.with_group([one for one in journey.group if one.name != left.name])
    told: list[Event] = [ConvoyChanged(vehicle=left.name, joins=False)]
    for person in left.crew[left.wheel_is_free :]:
        roomiest = max(journey.group, key=lambda one: one.free_places)
        journey, seated = seat(journey, roomiest.name, person.but(role="passenger"))
        told += seated
    return journey, told


def swap(journey: Journey, old: Party, vehicle: Vehicle) -> Moved:
    check_free(journey)
    name = unique(vehicle.name, (one.name for one in journey.vehicles if one.name != old.name))
    new = placed(vehicle.but(name=name, crew=old.crew), journey.route, old.km)
    if old.halt == "landing" and new.moves == "air":
        new = new.but(halt="landing", airborne=True)
    return journey.with_group([new if one.name == old.name else one for one in journey.group]), [Swapped(vehicle=name)]


def seat(journey: Journey, vehicle: str, person: Person) -> Moved:
    """Someone who is in another of the party's vehicles changes over."""
    if journey.chasing:
        raise Refusal(BLOCKED["chase"])
    if not person.id:
        journey = journey.but(people=journey.people + 1)
        person = person.but(id=journey.people)
    if not any(one.id == person.id for one in journey.named(vehicle).crew):
        journey = _without(journey, person)
    boarded = journey.named(vehicle).boarded(person)
    seated = Seated(who=person.who, vehicle=boarded.name, role=person.role, defaults=person.untrained)
    return journey.put(boarded), [seated]


def _without(journey: Journey, person: Person) -> Journey:
    """A wheel that is left passes to an NPC, who is as tired, so that changing seats is no way round a rest."""
    for vehicle in journey.group:
        if person.id and any(one.id == person.id for one in vehicle.crew):
            relief = [Person(hours_driven=vehicle.driver.hours_driven)] if vehicle.driver.id == person.id else []
            crew = (*relief, *(one for one in vehicle.crew if one.id != person.id))
            journey, recrewed = numbered(journey, vehicle.but(crew=crew))
            return journey.put(vehicle.but(crew=recrewed.crew))
    return journey
