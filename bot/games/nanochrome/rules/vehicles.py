"""Vehicles: the catalogue, a group's own, and one in play."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bot.core.rules.base import Refusal, Seat, Value, Who
from bot.core.rules.fields import KMH, BadField, Semicolons, Whole, data_table, in_units, one_of
from bot.core.rules.names import Narration, find, fold, pick
from bot.core.rules.scene import VehicleInPlay, VehicleSheet, check_seats
from bot.games.nanochrome.rules.people import Character, Modifier, Person, Trait
from bot.games.nanochrome.rules.weapons import MAX_WEAPONS, Calibre, TypedWeapon, Weapon

ArmourName = Literal["none", "slight", "medium", "heavy"]
PLAYERS_WOUNDS = 3
"""The least that a player character's vehicle has."""
PLACES = {1: 1, 2: 1, 3: 4, 4: 7, 5: 11}
"""N14: how many may hop in beside the driver, by size."""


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
    weapons: Annotated[tuple[TypedWeapon, ...], Semicolons, Field(max_length=MAX_WEAPONS)] | None = None
    kmh: Annotated[Whole, Field(ge=1, le=100_000), in_units(KMH)] | None = None

    def given(self) -> dict[str, Any]:
        return {field: value for field in Figures.model_fields if (value := getattr(self, field)) is not None}


class Row(Figures):
    name: str
    words: Annotated[tuple[str, ...], Semicolons] = ()
    """Its other names, the French among them."""
    unmanned: bool = False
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
    weapons: tuple[Weapon, ...] = ()
    kmh: int | None = None
    unmanned: bool = False
    loaded: bool = False
    players: bool = False
    """A player character uses it."""
    taken: int = 0
    link: Link | None = None
    drained: int = 0
    """N6: what the pool had lost when its last rigger left, in this scene."""
    driver: Person = Person()
    """While a rigger has transferred in, it is they."""
    riders: tuple[Person, ...] = ()

    @property
    def crew(self) -> tuple[Person, ...]:
        return (self.driver, *self.riders)

    @property
    def people(self) -> Sequence[Who]:
        return [person.who for person in self.crew]

    @property
    def occupants(self) -> tuple[Person, ...]:
        """Those who are really in it, and so can be shot."""
        return self.riders if self.unmanned or (self.link and not self.link.aboard) else self.crew

    @property
    def free_places(self) -> int:
        return 0 if self.unmanned else PLACES[self.size] - len(self.riders)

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
        return max(self.wounds, PLAYERS_WOUNDS * self.players) + (self.link is not None)

    @property
    def out_of_service(self) -> bool:
        return self.taken >= self.capacity

    def repaired(self) -> Self:
        """N6: a repair refills the pool too."""
        link = self.link and self.link.but(pool=self.link.rigger.hit_points, fresh_wounds=0, excess=0)
        return self.but(taken=0, drained=0, link=link)

    def with_crew(self, change: Callable[[Person], Person]) -> Self:
        return self.but(driver=change(self.driver), riders=tuple(map(change, self.riders)))

    def with_person(self, person: Person) -> Self:
        return self.with_crew(lambda one: person if one.id == person.id else one)

    def with_character(self, seat: Seat, character: Character) -> Self:
        return self.with_crew(lambda one: one.playing(character) if one.seat == seat else one)

    def without_sheets(self, erased: Callable[[Who], bool], own_sheet: bool) -> Self:
        vehicle = self.with_crew(lambda one: one.without_sheet() if erased(one.who) else one)
        if self.link and erased(self.link.rigger.who):
            vehicle = vehicle.but(link=self.link.but(rigger=self.link.rigger.without_sheet()))
        return vehicle.but(equipment="", weapons=()) if own_sheet else vehicle

    def _used_by(self, person: Person) -> Self:
        return self.but(players=True) if person.seat is not None and not self.out_of_service else self

    def driven_by(self, person: Person) -> Self:
        """The driver before rides along, unless they were a nameless NPC or not really aboard."""
        same = self.driver.who == person.who and self.driver.id in (0, person.id)
        stays = not same and self.driver in self.occupants and not self.wheel_is_free
        riders = [one for one in self.riders if (one.id, one.who) != (person.id, person.who)] + [self.driver] * stays
        check_seats(len(riders) + 1)
        return self.but(driver=person, riders=tuple(riders))._used_by(person)

    def carrying(self, person: Person) -> Self:
        if self.unmanned:
            raise Refusal(f"{self.name} is a drone, and carries nobody.")
        check_seats(len(self.crew) + 1)
        return self.but(riders=(*self.riders, person))._used_by(person)

    def weapon_of(self, person: Person) -> Weapon | None:
        """N14: mounted weapons go to a rigger, then to riders who hold none, and then to an unarmed driver."""
        rigger = [self.driver] if self.link or self.unmanned else []
        unarmed = [one for one in (*self.riders, self.driver) if one.able and not one.weapon and one not in rigger]
        mounted = dict(zip((one.id for one in (*rigger, *unarmed)), self.weapons, strict=False))
        return mounted.get(person.id) or (person.weapon if person in self.occupants else None)

    def driving(self, trait: Trait | None = None) -> tuple[Modifier, ...]:
        return self.driver.driving(trait, wired=self.driver.interface or self.link is not None)


class Names(VehicleSheet):
    system = "nanochrome"

    base: Annotated[str, AfterValidator(lambda text: pick(text, _NAMES, "catalogue vehicle"))] | None = None


class Sheet(Figures, Names):
    """A base from the catalogue, or figures of its own. A figure beside a base replaces the base's."""

    unexported = ("link", "players")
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
        "armes": "weapons",
        "chargé": "loaded",
        "blessures subies": "taken",
    }

    loaded: Annotated[bool, BeforeValidator(lambda typed: _YES_NO.get(fold(str(typed)), typed))] = False
    taken: Whole = Field(0, ge=0, le=6)
    link: Link | None = None
    players: bool = False
    """Its wounds, or its rigger, came to it as a player character's vehicle."""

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
        return self.but(taken=0, link=None, players=False)

    def figures(self) -> dict[str, Any]:
        parked = self.parked()
        return self.cells() | {field: getattr(parked, field) for field in Figures.model_fields}

    def parked(self) -> Vehicle:
        row = ROWS[self.base] if self.base else None
        return Vehicle(
            name=self.name,
            unmanned=bool(row and row.unmanned),
            loaded=self.loaded,
            players=self.players,
            taken=self.taken,
            link=self.link,
            driver=self.link.rigger if self.link else Person(),
            **(row.given() if row else {}) | self.given(),
        )

    def after(self, vehicle: VehicleInPlay) -> Self:
        assert isinstance(vehicle, Vehicle)
        # A scene's copy may have had more wounds. One that still ran there still runs here.
        sheet = self.but(link=vehicle.link, players=vehicle.players and bool(vehicle.taken or vehicle.link))
        return sheet.but(taken=min(vehicle.taken, sheet.parked().capacity - (not vehicle.out_of_service)))

    @classmethod
    def of(cls, vehicle: Vehicle) -> Self:
        return cls(name=vehicle.name, **{field: getattr(vehicle, field) for field in (*Figures.model_fields, "loaded")})

    def refitted(self, vehicle: Vehicle, typed: Collection[str]) -> Vehicle:
        parked = self.parked()
        return vehicle.but(**{field: getattr(parked, field) for field in typed})

    def given_to(self, vehicle: Vehicle) -> Vehicle:
        return self.refitted(vehicle, Figures.model_fields)


CATALOGUE = {name: Sheet(name=name, base=name) for name in ROWS}
