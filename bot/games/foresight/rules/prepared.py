"""A chase or a journey that a GM has prepared."""

from fractions import Fraction
from functools import cache
from itertools import chain
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from bot.core.rules.base import Refusal, Value
from bot.core.rules.fields import Whole, one_of, read
from bot.core.rules.names import Name
from bot.core.rules.prepared import MAX_PLACES, Distance, PreparedScene, ScenePlace, SceneVehicle, from_sheet
from bot.core.rules.route import read_distance, read_route
from bot.core.rules.scene import MAX_PEOPLE, MAX_VEHICLES
from bot.games.foresight.rules.catalogue import VEHICLES
from bot.games.foresight.rules.chase import gm, places
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Place, Style, Switches
from bot.games.foresight.rules.journey import convoy, moves, pursuit
from bot.games.foresight.rules.journey.state import Journey
from bot.games.foresight.rules.people import Character, Person, Role
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.skill_lists import read_skills
from bot.games.foresight.rules.skills import Pcs
from bot.games.foresight.rules.specs import MODIFICATIONS, Specs
from bot.games.foresight.rules.terrain import TERRAINS, read_terrain
from bot.games.foresight.rules.vehicle import Vehicle
from bot.games.foresight.rules.weapons import read_weapon


def _skills(text: str) -> str:
    read_skills(text)
    return text


# Each is kept as the text that a file would have.
Terrain = Annotated[str, AfterValidator(lambda text: TERRAINS[read_terrain(text)].name)]
WeaponText = Annotated[str, AfterValidator(lambda text: str(read_weapon(text)))]
Range = Annotated[Whole, Field(ge=0, le=6)]


class Hand(Value):
    """An NPC aboard."""

    name: Name
    role: Annotated[Role, one_of(Role, "role")] = "passenger"
    weapon: WeaponText | None = None
    skills: Annotated[str, Field(max_length=1000), AfterValidator(_skills)] = ""

    def in_play(self) -> Person:
        sheet = read(Character, {"name": self.name, "weapon": self.weapon, "skills": self.skills})
        return sheet.in_play(None).but(role=self.role)


class PreparedVehicle(SceneVehicle):
    skill: Pcs | None = None
    npc: Annotated[Style, one_of(Style, "NPC style")] = "steady"
    range: Range | None = None
    terrain: Terrain | None = None
    weapon: WeaponText | None = None
    """For each player who joins without one."""
    crew: tuple[Hand, ...] = Field((), max_length=MAX_PEOPLE - 1)
    speed: float | None = Field(None, ge=0, le=100_000)
    """A steady km/h, for a journey's quarry or pursuer."""
    hasty: bool = False

    @model_validator(mode="after")
    def _can_be_built(self) -> Self:
        self.built()
        return self

    def built(self) -> Vehicle:
        vehicle = self.sheet(Sheet).parked().but(name=self.name)
        if vehicle.specs.on_foot and self.crew:
            raise Refusal("Someone on foot carries nobody. Give them a count instead.")
        people = [hand.in_play() for hand in self.crew]
        drivers = [one for one in people if one.role == "driver"]
        if len(drivers) > 1:
            raise Refusal("Only one of the crew can be the driver.")
        driver = (drivers[0] if drivers else Person()).but(driving_pcs=self.skill)
        return vehicle.but(crew=(driver, *(one for one in people if one.role != "driver")))


class PreparedPlace(ScenePlace):
    terrain: Terrain | None = None
    hazard: Whole = Field(0, ge=-3, le=0)
    turning: bool = True


class Prepared(PreparedScene):
    system = "foresight"

    range: Range = 2
    terrain: Terrain = "road"
    vehicles: tuple[PreparedVehicle, ...] = Field(max_length=MAX_VEHICLES)
    places: tuple[PreparedPlace, ...] = Field((), max_length=MAX_PLACES)
    gap: Distance = "40 km"
    """On a journey, between the party and the vehicle on the other side."""
    familiar: bool = True
    spares: bool = True

    def journey(self) -> Journey:
        side, route = self.party_side, read_route(self.route, read_terrain)
        built = [(one, one.built().but(name=name)) for one in self.vehicles for name in one.names()]
        first, *others = (vehicle for one, vehicle in built if one.side == side)
        journey, _ = moves.begin(first, route)
        for vehicle in others:
            journey, _ = convoy.add(journey, vehicle)
        if len(rivals := [(one, vehicle) for one, vehicle in built if one.side != side]) > 1:
            raise Refusal("A journey can have one vehicle on the other side, as its quarry or its pursuer.")
        for one, vehicle in rivals:
            steady = None if one.speed is None else Fraction(str(one.speed))
            terms = pursuit.Terms(side == "quarry", read_distance(self.gap), steady, one.hasty)
            journey, _ = pursuit.pursue(journey, vehicle, terms)
        navigator = None if self.familiar else journey.party.driver.id
        return self.dressed(journey).but(navigator=navigator, spares=self.spares)

    def rehearsed(self, switches: Switches) -> Chase:
        """The chase that it would start. A scene that is still being built may be refused here."""
        run = Run(Chase(switches=switches), NoDice())
        self.set_up(run)
        return run.chase

    def itinerary(self) -> tuple[Place, ...]:
        terrain, route = self.terrain, []
        for place in self.places:
            terrain = place.terrain or terrain
            route.append(Place.model_validate(dict(place) | {"terrain": read_terrain(terrain)}))
        return tuple(route)

    def set_up(self, run: Run) -> None:
        """Put it all into an empty chase, which then waits for Go."""
        self.check_sides()
        route = self.itinerary()
        terrain = route[0].terrain if route else read_terrain(self.terrain)
        run.chase = run.chase.but(
            title=self.name, about=self.about, terrain=terrain, ahead=route, deadline=self.deadline
        )
        own_ranges: dict[int, int] = {}
        for one in sorted(self.vehicles, key=lambda one: one.side != "quarry"):
            self._enter(run, one, own_ranges)
        pairs = (
            one.but(range=own_ranges.get(one.pursuer, own_ranges.get(one.quarry, one.range))) for one in run.chase.pairs
        )
        run.chase = run.chase.but(pairs=tuple(pairs), lobby=True, prepared=True)
        run.chase = run.chase.but(gaps=(min(pair.range for pair in run.chase.pairs),))
        if route:
            places.enter_next(run)

    def _enter(self, run: Run, prepared: PreparedVehicle, own_ranges: dict[int, int]) -> None:
        vehicle, terrain = prepared.built(), read_terrain(prepared.terrain) if prepared.terrain else None
        spare = read_weapon(prepared.weapon) if prepared.weapon else None
        for name in prepared.names():
            gm.enter(run, vehicle.but(name=name), prepared.side, self.range, terrain, prepared.npc)
            entered = run.chase.entrants[-1]
            run.put(entered.but(open=self.is_open(prepared), spare_weapon=spare))
            if prepared.range is not None:
                own_ranges[entered.id] = prepared.range


class NoDice:
    def roll(self, sides: int) -> int:
        raise AssertionError("setting a chase up rolls nothing")


@cache
def _stock() -> list[tuple[str, Specs]]:
    """The catalogue, and the modified vehicles whose several modes a row of figures could not hold."""
    modified = (
        Sheet.from_catalogue(f"{mod} {name}")
        for name in VEHICLES
        for mod in MODIFICATIONS
        if len(VEHICLES[name].modes) > 1 and not VEHICLES[name].on_foot
    )
    return [(sheet.name, sheet.built()) for sheet in chain(Sheet.catalogue().values(), modified) if sheet]


def described(vehicle: Vehicle, garaged: Sheet | None) -> dict[str, Any]:
    """The keys that make a vehicle again in any server, undamaged."""
    if garaged and garaged.built() == vehicle.specs:
        return from_sheet(garaged)
    if (namesake := Sheet.from_catalogue(vehicle.name)) and namesake.built() == vehicle.specs:
        return {"base": namesake.name}
    if same := next((name for name, specs in _stock() if specs == vehicle.specs), None):
        return {"base": same}
    return from_sheet(Sheet.of(vehicle))
