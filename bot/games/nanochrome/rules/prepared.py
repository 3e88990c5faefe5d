"""A chase in rounds that a GM has prepared."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bot.core.rules.base import Event, Refusal, Value
from bot.core.rules.events import Joined
from bot.core.rules.fields import Whole, one_of, read
from bot.core.rules.names import Name
from bot.core.rules.prepared import MAX_PLACES, PreparedScene, ScenePlace, SceneVehicle
from bot.core.rules.scene import MAX_PEOPLE, MAX_VEHICLES
from bot.games.nanochrome.rules.chase import MAX_ROUNDS, USUAL_ROUNDS, Chase, Place
from bot.games.nanochrome.rules.journey import Journey, read_way
from bot.games.nanochrome.rules.people import Person, Score
from bot.games.nanochrome.rules.riggers import rigged
from bot.games.nanochrome.rules.rounds import open_round
from bot.games.nanochrome.rules.vehicles import SPEEDS, Sheet, Vehicle, read_speed
from bot.games.nanochrome.rules.weapons import read_weapon

Role = Literal["driver", "passenger"]
# Each is kept as the text that a file would have.
SpeedText = Annotated[str, BeforeValidator(lambda typed: SPEEDS[max(1, read_speed(typed))].name)]
WeaponText = Annotated[str, AfterValidator(lambda text: str(read_weapon(text)))]


class Hand(Value):
    """An NPC aboard."""

    name: Name
    role: Annotated[Role, one_of(Role, "role", gunner="passenger")] = "passenger"
    weapon: WeaponText | None = None
    dexterity: Score | None = None
    intelligence: Score | None = None
    hit_points: Whole | None = Field(None, ge=1, le=999)
    protection: Whole | None = Field(None, ge=0, le=20)
    interface: bool | None = None

    def in_play(self) -> Person:
        return read(Person, self.model_dump(exclude={"role"}))


class PreparedVehicle(SceneVehicle):
    skill: Score | None = None
    """The Dexterity and Intelligence of a driver who has no sheet."""
    escort: bool = False
    rigged: bool = False
    """Whoever drives it has transferred in."""
    loaded: bool = False
    weapon: WeaponText | None = None
    """For each player who joins without one."""
    crew: tuple[Hand, ...] = Field((), max_length=MAX_PEOPLE - 1)

    @model_validator(mode="after")
    def _can_be_built(self) -> Self:
        self.built()
        return self

    def built(self) -> Vehicle:
        vehicle = self.sheet(Sheet).parked()
        vehicle = vehicle.but(name=self.name, loaded=self.loaded or vehicle.loaded, players=self.players)
        drivers = [hand.in_play() for hand in self.crew if hand.role == "driver"]
        if len(drivers) > 1:
            raise Refusal("Only one of the crew can be the driver.")
        driver = drivers[0] if drivers else read(Person, {"dexterity": self.skill, "intelligence": self.skill})
        vehicle = rigged(vehicle, driver) if self.rigged else vehicle.driven_by(driver)
        for hand in (one for one in self.crew if one.role != "driver"):
            vehicle = vehicle.carrying(hand.in_play())
        return vehicle


class PreparedPlace(ScenePlace):
    difficulty: Whole | None = Field(None, ge=1, le=99)
    speed: SpeedText = "slow"

    def in_play(self) -> Place:
        return Place(name=self.name, about=self.about, difficulty=self.difficulty, speed=read_speed(self.speed))


class Prepared(PreparedScene):
    system = "nanochrome"
    rounds: Whole = Field(USUAL_ROUNDS, ge=1, le=MAX_ROUNDS)
    traffic: SpeedText | None = None
    tight_streets: bool = False
    limit: Whole | None = Field(None, ge=1, le=100_000)
    """On a journey, in km/h."""
    vehicles: tuple[PreparedVehicle, ...] = Field(max_length=MAX_VEHICLES)
    places: tuple[PreparedPlace, ...] = Field((), max_length=MAX_PLACES)

    def journey(self) -> Journey:
        """It is made in the party's first vehicle."""
        side = self.party_side
        vehicle = next(one for one in self.vehicles if one.side == side).built()
        return self.dressed(Journey(route=read_way(self.route), party=vehicle, limit=self.limit))

    def set_up(self, chase: Chase) -> tuple[Chase, list[Event]]:
        """Put it all into an empty chase, which then waits for Go."""
        if {one.side for one in self.vehicles if not one.escort} != {"quarry", "pursuers"}:
            raise Refusal("A scene needs a quarry and a pursuer, besides any escorts.")
        chase = chase.but(
            title=self.name,
            about=self.about,
            deadline=self.deadline,
            lobby=True,
            prepared=True,
            rounds=self.rounds,
            traffic=read_speed(self.traffic) if self.traffic else None,
            tight=self.tight_streets,
            ahead=tuple(place.in_play() for place in self.places),
        )
        for one in sorted(self.vehicles, key=lambda one: one.side != "quarry"):
            spare = read_weapon(one.weapon) if one.weapon else None
            for name in one.names():
                chase = chase.entering(one.built().but(name=name), one.side)
                entered = chase.entrants[-1].but(escort=one.escort, open=self.is_open(one), spare_weapon=spare)
                chase = chase.with_vehicle(entered)
        chase, opened = open_round(chase)
        return chase, [*(Joined(vehicle=one.name, side=one.side) for one in chase.entrants), *opened]
