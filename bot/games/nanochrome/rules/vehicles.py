"""Vehicles: the catalogue, a group's own, and one in play."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bot.core.rules.base import Seat, Value, Who
from bot.core.rules.fields import KMH, BadField, Semicolons, Whole, data_table, in_units, one_of
from bot.core.rules.names import Narration, find, fold, pick
from bot.core.rules.scene import VehicleInPlay, VehicleSheet
from bot.games.nanochrome.rules.people import Character, Modifier, Person, Trait

Calibre = Literal["projectile", "firearm", "assault rifle", "heavy weapon"]
CALIBRES: tuple[Calibre, ...] = get_args(Calibre)
ArmourName = Literal["none", "slight", "medium", "heavy"]
PLAYERS_WOUNDS = 3
"""The least that a player character's vehicle has."""


_YES_NO = {"oui": True, "vrai": True, "non": False, "faux": False}


class Armour(Value):
    name: ArmourName
    words: Annotated[tuple[str, ...], Semicolons]
    dice: int
    calibre: Calibre


class Speed(Value):
    name: str
    words: Annotated[tuple[str, ...], Semicolons] = ()
    kmh: int  # N8
    collision: int  # N4
    defence: int  # N5


ARMOURS = {armour.name: armour for armour in data_table("nanochrome/armour.csv", Armour)}
_ARMOUR_WORDS = {word: armour.name for armour in ARMOURS.values() for word in armour.words}
SPEEDS = data_table("nanochrome/speeds.csv", Speed)
"""By class, with standing still as class 0."""


def read_speed(typed: Any) -> int:
    classes = {name: n for n, speed in enumerate(SPEEDS) for name in (speed.name, str(n), *speed.words)}
    return pick(str(typed).lstrip("+"), classes, "speed class", "Choose from very slow (1) to ultra-fast (5).")


Class = Annotated[int, BeforeValidator(read_speed), Field(ge=1)]
OneToFive = Annotated[Whole, Field(ge=1, le=5)]


class Link(Value):
    """A rigger's transfer into a vehicle."""

    rigger: Person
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
    armour: Annotated[ArmourName, one_of(ArmourName, "armour", **_ARMOUR_WORDS)] | None = None
    equipment: Narration | None = None
    kmh: Annotated[Whole, Field(ge=1, le=100_000), in_units(KMH)] | None = None

    def given(self) -> dict[str, Any]:
        return {field: value for field in Figures.model_fields if (value := getattr(self, field)) is not None}


class Row(Figures):
    name: str
    words: Annotated[tuple[str, ...], Semicolons] = ()
    """Its other names, the French among them."""
    from_book: Annotated[tuple[str, ...], Semicolons] = ()
    """The figures that the chapter gives. The rest are the bot's suggestions."""


ROWS = {row.name: row for row in data_table("nanochrome/vehicles.csv", Row)}
WORDS = {word: row.name for row in ROWS.values() for word in row.words}
_NAMES = {name: name for name in ROWS} | WORDS


class Vehicle(VehicleInPlay):
    speed: int
    size: int = 3
    wounds: int = PLAYERS_WOUNDS
    armour: ArmourName = "slight"
    equipment: str = ""
    kmh: int | None = None
    loaded: bool = False
    taken: int = 0
    link: Link | None = None
    driver: Person = Person()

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
        vehicle = self.but(equipment="") if own_sheet else self
        if erased(self.driver.who):
            vehicle = vehicle.but(driver=Person(name=self.driver.name, seat=self.driver.seat))
        if self.link and erased(self.link.rigger.who):
            vehicle = vehicle.but(link=self.link.but(rigger=Person(name=self.link.rigger.name)))
        return vehicle

    def driven_by(self, person: Person) -> Self:
        wounds = self.wounds if person.seat is None or self.out_of_service else max(self.wounds, PLAYERS_WOUNDS)
        return self.but(driver=person, wounds=wounds)

    @property
    def at_controls(self) -> Person:
        """Whose traits drive it: a rigger who has transferred in, or else its driver."""
        return self.link.rigger.but(seat=self.driver.seat) if self.link else self.driver

    def driving(self, trait: Trait | None = None) -> tuple[Modifier, ...]:
        return self.at_controls.driving(trait, wired=self.driver.interface or self.link is not None)


class Names(VehicleSheet):
    system = "nanochrome"

    base: Annotated[str, AfterValidator(lambda text: pick(text, _NAMES, "catalogue vehicle"))] | None = None


class Sheet(Figures, Names):
    """A base from the catalogue, or figures of its own. A figure beside a base replaces the base's."""

    unexported = ("link",)
    named_none = ("name", "armour")
    aliases: ClassVar[Mapping[str, str]] = {
        "armor": "armour",
        "speed class": "speed",
        "top speed": "kmh",
        "nom": "name",
        "véhicule": "name",
        "modèle": "base",
        "vitesse": "speed",
        "taille": "size",
        "blessures": "wounds",
        "blindage": "armour",
        "armure": "armour",
        "équipement": "equipment",
        "chargé": "loaded",
        "blessures subies": "taken",
    }

    loaded: Annotated[bool, BeforeValidator(lambda typed: _YES_NO.get(fold(str(typed)), typed))] = False
    taken: Whole = Field(0, ge=0, le=6)
    link: Link | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if not self.base and self.speed is None:
            raise BadField("speed", "A vehicle of its own design needs a speed class.")
        return self

    @classmethod
    def catalogue(cls) -> Mapping[str, "Sheet"]:
        return CATALOGUE

    @classmethod
    def other_names(cls) -> Mapping[str, str]:
        return WORDS

    @classmethod
    def from_catalogue(cls, text: str) -> "Sheet | None":
        return CATALOGUE.get(find(text, _NAMES) or "")

    def matches(self, search: str) -> bool:
        words = ROWS[self.base].words if self.base else ()
        return super().matches(search) or any(fold(word).startswith(fold(search)) for word in words)

    def as_new(self) -> Self:
        return self.but(taken=0, link=None)

    def figures(self) -> dict[str, Any]:
        parked = self.parked()
        return self.cells() | {field: getattr(parked, field) for field in Figures.model_fields}

    def parked(self) -> Vehicle:
        figures = (ROWS[self.base].given() if self.base else {}) | self.given()
        return Vehicle(name=self.name, loaded=self.loaded, taken=self.taken, link=self.link, **figures)

    def after(self, vehicle: VehicleInPlay) -> Self:
        assert isinstance(vehicle, Vehicle)
        # A scene's copy may have had more wounds. One that still ran there still runs here.
        sheet = self.but(link=vehicle.link)
        return sheet.but(taken=min(vehicle.taken, sheet.parked().capacity - (not vehicle.out_of_service)))

    @classmethod
    def of(cls, vehicle: Vehicle) -> Self:
        return cls(name=vehicle.name, **{field: getattr(vehicle, field) for field in (*Figures.model_fields, "loaded")})

    def refitted(self, vehicle: Vehicle, typed: Collection[str]) -> Vehicle:
        parked = self.parked()
        return vehicle.but(**{field: getattr(parked, field) for field in typed})

    def given_to(self, vehicle: Vehicle) -> Vehicle:
        return self.refitted(vehicle, Figures.model_fields).driven_by(vehicle.driver)


CATALOGUE = {name: Sheet(name=name, base=name) for name in ROWS}
