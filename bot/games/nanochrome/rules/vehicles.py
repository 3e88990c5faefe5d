"""Vehicles: the catalogue, a group's own, and one in play."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bot.core.rules.base import Modifier, Seat, Value, Who
from bot.core.rules.fields import BadField, Semicolons, Whole, one_of, table
from bot.core.rules.names import Narration, pick
from bot.core.rules.scene import InPlay, Sheet
from bot.games.nanochrome.rules.people import Character, Pilot, Trait

Calibre = Literal["projectile", "firearm", "assault rifle", "heavy weapon"]
CALIBRES: tuple[Calibre, ...] = get_args(Calibre)
ArmourName = Literal["none", "slight", "medium", "heavy"]
PLAYERS_WOUNDS = 3
"""The least that a player character's vehicle has."""


class Armour(Value):
    name: ArmourName
    dice: int
    calibre: Calibre


class Speed(Value):
    name: str
    kmh: int  # N8
    collision: int  # N4
    defence: int  # N5


ARMOURS = {armour.name: armour for armour in table("nanochrome/armour.csv", Armour)}
SPEEDS = table("nanochrome/speeds.csv", Speed)
"""By class, with standing still as class 0."""


def read_speed(typed: Any) -> int:
    classes = {name: n for n, speed in enumerate(SPEEDS) for name in (speed.name, str(n))}
    return pick(str(typed).lstrip("+"), classes, "speed class", "Choose from very slow (1) to ultra-fast (5).")


Class = Annotated[int, BeforeValidator(read_speed), Field(ge=1)]
OneToFive = Annotated[Whole, Field(ge=1, le=5)]


class Link(Value):
    """A rigger's transfer into a vehicle."""

    rigger: Pilot
    character_id: int | None
    aboard: bool
    pool: int
    fresh_wounds: int = 0
    """From the last blow, which a rigger aboard may still take in the vehicle's place."""
    excess: int = 0
    """How many of those were more than the vehicle could take."""


class Figures(Value):
    speed: Class | None = None
    size: OneToFive | None = None
    wounds: OneToFive | None = None
    armour: Annotated[ArmourName, one_of(ArmourName, "armour", light="slight")] | None = None
    equipment: Narration | None = None
    kmh: Annotated[Whole, Field(ge=1, le=100_000)] | None = None

    def given(self) -> dict[str, Any]:
        return {field: value for field in Figures.model_fields if (value := getattr(self, field)) is not None}


class Row(Figures):
    name: str
    from_book: Annotated[tuple[str, ...], Semicolons] = ()
    """The figures that the chapter gives. The rest are the bot's suggestions."""


ROWS = {row.name: row for row in table("nanochrome/vehicles.csv", Row)}


class Machine(InPlay):
    speed: int
    size: int = 3
    wounds: int = PLAYERS_WOUNDS
    armour: ArmourName = "slight"
    equipment: str = ""
    kmh: int | None = None
    loaded: bool = False
    taken: int = 0
    link: Link | None = None
    driver: Pilot = Pilot()

    @property
    def people(self) -> Sequence[Who]:
        return [self.driver.who]

    @property
    def speed_class(self) -> int:
        return max(1, self.speed - self.loaded)

    @property
    def top_speed(self) -> int:
        """N8, N11: a heavy load holds even a vehicle with its own figure to the class below."""
        by_class = SPEEDS[self.speed_class].kmh
        if self.kmh is None:
            return by_class
        return min(self.kmh, by_class) if self.loaded else self.kmh

    @property
    def capacity(self) -> int:
        return self.wounds + (self.link is not None)

    @property
    def out_of_service(self) -> bool:
        return self.taken >= self.capacity

    def repaired(self) -> Self:
        return self.but(taken=0, link=self.link and self.link.but(fresh_wounds=0, excess=0))

    def with_character(self, seat: Seat, character: Character) -> Self:
        return self.but(driver=character.in_play(seat)) if self.driver.seat == seat else self

    def without_sheets(self, erased: Callable[[Who], bool], own_sheet: bool) -> Self:
        machine = self.but(equipment="") if own_sheet else self
        if erased(self.driver.who):
            machine = machine.but(driver=Pilot(name=self.driver.name, seat=self.driver.seat))
        if self.link and erased(self.link.rigger.who):
            machine = machine.but(link=self.link.but(rigger=Pilot(name=self.link.rigger.name)))
        return machine

    def driven_by(self, pilot: Pilot) -> Self:
        wounds = self.wounds if pilot.seat is None or self.out_of_service else max(self.wounds, PLAYERS_WOUNDS)
        return self.but(driver=pilot, wounds=wounds)

    @property
    def pilot(self) -> Pilot:
        """Whose traits drive it: a rigger who has transferred in, or else its driver."""
        return self.link.rigger.but(seat=self.driver.seat) if self.link else self.driver

    def driving(self, trait: Trait | None = None) -> tuple[Modifier, ...]:
        return self.pilot.driving(trait, wired=self.driver.interface or self.link is not None)


class Names(Sheet):
    system = "nanochrome"

    base: Annotated[str, AfterValidator(lambda text: pick(text, ROWS, "catalogue vehicle").name)] | None = None


class Model(Figures, Names):
    """A base from the catalogue, or figures of its own. A figure beside a base replaces the base's."""

    unexported = ("link",)

    loaded: bool = False
    taken: Whole = Field(0, ge=0, le=6)
    link: Link | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if not self.base and self.speed is None:
            raise BadField("speed", "A vehicle of its own design needs a speed class.")
        return self

    @classmethod
    def catalogue(cls) -> Mapping[str, "Model"]:
        return CATALOGUE

    def as_new(self) -> Self:
        return self.but(taken=0, link=None)

    def figures(self) -> dict[str, Any]:
        parked = self.parked()
        return self.cells() | {field: getattr(parked, field) for field in Figures.model_fields}

    def parked(self) -> Machine:
        figures = (ROWS[self.base].given() if self.base else {}) | self.given()
        return Machine(name=self.name, loaded=self.loaded, taken=self.taken, link=self.link, **figures)

    def after(self, vehicle: InPlay) -> Self:
        assert isinstance(vehicle, Machine)
        # A scene's copy may have had more wounds. One that still ran there still runs here.
        sheet = self.but(link=vehicle.link)
        return sheet.but(taken=min(vehicle.taken, sheet.parked().capacity - (not vehicle.out_of_service)))

    @classmethod
    def of(cls, vehicle: Machine) -> Self:
        return cls(name=vehicle.name, **{field: getattr(vehicle, field) for field in (*Figures.model_fields, "loaded")})

    def refitted(self, vehicle: Machine, typed: Collection[str]) -> Machine:
        parked = self.parked()
        return vehicle.but(**{field: getattr(parked, field) for field in typed})

    def given_to(self, vehicle: Machine) -> Machine:
        return self.refitted(vehicle, Figures.model_fields).driven_by(vehicle.driver)


CATALOGUE = {name: Model(name=name, base=name) for name in ROWS}
