"""What storage, permissions and delivery need from any scene and any vehicle, in either game."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cache
from typing import Any, ClassVar, Literal, NamedTuple, Self

from pydantic import TypeAdapter, ValidationError

from bot.core.rules.base import Refusal, Seat, Value, Who
from bot.core.rules.fields import read
from bot.core.rules.names import Name, find, fold

MAX_VEHICLES = 8
MAX_PEOPLE = 12

GameKey = str
"""Names a game in storage and in settings."""
Slot = Literal["chase", "journey"]
SLOTS: tuple[Slot, ...] = ("chase", "journey")
Side = Literal["quarry", "pursuers"]
RecordKind = Literal["vehicle", "character", "scene"]
Handling = Literal["drive", "ride", "run"]


class VehicleInPlay(Value):
    """A vehicle with its damage and its people."""

    name: str
    garage_id: int | None = None

    @property
    @abstractmethod
    def people(self) -> Sequence[Who]:
        """Everyone aboard, the driver first."""

    @property
    def handling(self) -> Handling:
        return "drive"

    @property
    def wheel_is_free(self) -> bool:
        """Whether its driver is an NPC with no name, who can simply make way."""
        return self.people[0] == Who("", None)

    def carries(self, seat: Seat | None) -> bool:
        """Whether that member is aboard. Someone with no seat never is."""
        return seat is not None and any(who.seat == seat for who in self.people)

    @property
    def carries_members(self) -> bool:
        return any(who.seat is not None for who in self.people)

    @abstractmethod
    def repaired(self) -> Self: ...

    @abstractmethod
    def with_character(self, seat: Seat, character: Any) -> Self:
        """With whoever has that seat playing this character. What the scene has done to them stays."""

    @abstractmethod
    def without_sheets(self, erased: Callable[[Who], bool], own_sheet: bool) -> Self:
        """With the defaults in place of erased people's figures, and no more of its own sheet than play needs."""


class Change(NamedTuple):
    figure: str
    old: str
    new: str


def as_text(value: object) -> str:
    """A figure as a person would type it."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case Decimal():
            return f"{value.normalize():f}"
        case tuple():
            return "; ".join(map(str, value))
        case dict():
            return ", ".join(f"{name} {one}" for name, one in value.items())
        case _:
            return str(value)


class Record(Value):
    """Something a server keeps by name: a garage vehicle, a character or a prepared scene."""

    system: ClassVar[GameKey]
    kind: ClassVar[RecordKind] = "character"
    most: ClassVar[int] = 1000
    """In a server, for each system."""

    named_none: ClassVar[tuple[str, ...]] = ("name",)
    """Fields for which the word none is a value. It clears any other."""

    name: Name

    @classmethod
    def revised(cls, old: Self | None, typed: Mapping[str, Any]) -> Self:
        """A record with what was typed laid over it. A blank clears a field."""
        return read(cls, {**dict(old or {}), **typed})

    def figures(self) -> dict[str, Any]:
        """Each figure as it counts in play."""
        return dict(self)

    def changes_from(self, old: Self) -> list[Change]:
        before = old.figures()
        changes = (Change(name, as_text(before.get(name)), as_text(value)) for name, value in self.figures().items())
        return [change for change in changes if change.old != change.new]


class VehicleSheet(Record):
    """A vehicle as a group writes it down: one row of a spreadsheet."""

    kind = "vehicle"
    unexported: ClassVar[tuple[str, ...]] = ()
    headings: ClassVar[Mapping[str, str]] = {}
    """The heading that an export gives a column, where that is not its name."""
    aliases: ClassVar[Mapping[str, str]] = {}
    """Further headings that an import reads, each with its column."""

    base: str | None = None

    @classmethod
    @abstractmethod
    def catalogue(cls) -> Mapping[str, Self]: ...

    @classmethod
    def other_names(cls) -> Mapping[str, str]:
        """Ordinary words for the catalogue's vehicles, each with the name that it stands for."""
        return {}

    @classmethod
    def from_catalogue(cls, text: str) -> Self | None:
        return find(text, cls.catalogue())

    @classmethod
    def suggestions(cls, text: str) -> list[str]:
        """Names from the catalogue, for what has been typed so far."""
        return [name for name, sheet in cls.catalogue().items() if sheet.matches(text)]

    def adding(self, typed: Mapping[str, Any]) -> Mapping[str, Any]:
        """The options for a copy of this sheet, where some add to what it has instead of replacing it."""
        return typed

    def matches(self, search: str) -> bool:
        return fold(search) in fold(self.name)

    @classmethod
    def columns(cls) -> list[str]:
        return [name for name in cls.model_fields if name not in cls.unexported]

    def cells(self) -> dict[str, Any]:
        """Its row of a spreadsheet."""
        return {column: getattr(self, column) for column in self.columns()}

    @classmethod
    def same_cell(cls, column: str, typed: str, value: object) -> bool:
        """Whether a cell says what the value does, however a spreadsheet has respelled it."""
        if typed == as_text(value):
            return True
        if not typed:
            return bool(value == cls.model_fields[column].default)
        with suppress(ValidationError):
            return bool(_column_reader(cls, column).validate_python(typed) == value)
        return False

    def as_new(self) -> Self:
        """A copy with nothing that play has done to it."""
        return self.after(self.parked().repaired())

    @abstractmethod
    def parked(self) -> VehicleInPlay:
        """The vehicle with its recorded damage and a nameless driver."""

    @abstractmethod
    def after(self, vehicle: VehicleInPlay) -> Self:
        """This sheet with the damage that the vehicle now has."""

    @abstractmethod
    def refitted(self, vehicle: Any, typed: Collection[str]) -> VehicleInPlay:
        """A scene's copy of the vehicle, given this sheet's value for each typed figure."""

    @abstractmethod
    def given_to(self, vehicle: Any) -> VehicleInPlay:
        """A scene's copy of the vehicle with all of this sheet's figures, and its own damage."""

    @classmethod
    @abstractmethod
    def of(cls, vehicle: Any) -> Self:
        """A sheet for a scene's copy of a vehicle, as it now is."""


@cache
def _column_reader(model: type[VehicleSheet], column: str) -> TypeAdapter[object]:
    return TypeAdapter(model.model_fields[column].rebuild_annotation())


class Scene(Value):
    slot: ClassVar[Slot]

    system: GameKey
    number: int = 0
    """The step of the channel's history that began it, so no two scenes share one."""
    gm: Seat = 0
    over: bool = False

    @property
    @abstractmethod
    def vehicles(self) -> Sequence[VehicleInPlay]: ...

    @property
    @abstractmethod
    def moment(self) -> str:
        """Names the decision in hand. A button goes stale when this changes."""

    @abstractmethod
    def with_vehicle(self, vehicle: Any) -> Self:
        """Take back one of its vehicles, changed."""

    @abstractmethod
    def with_each(self, change: Callable[[Any], Any]) -> Self:
        """With every vehicle changed, those that it has released too, and nothing else."""

    @property
    def next_id(self) -> int:
        """The lowest id that none of its people or vehicles has had."""
        return 0

    @property
    def released(self) -> Sequence[VehicleInPlay]:
        """Vehicles that it has finished with, as it left them."""
        return ()

    @property
    def settled(self) -> bool:
        """Whether it has its answer, so that its GM may start another in its place."""
        return self.over

    def player(self, seat: Seat | None) -> Seat:
        """Who answers for someone in the scene. For an NPC it is the GM."""
        return self.gm if seat is None else seat

    @property
    def seats(self) -> set[Seat]:
        aboard = {who.seat for vehicle in self.vehicles for who in vehicle.people}
        return {self.gm} | {seat for seat in aboard if seat is not None}


def other(side: Side) -> Side:
    return "pursuers" if side == "quarry" else "quarry"


def check_room(vehicles: Sequence[VehicleInPlay]) -> None:
    if len(vehicles) >= MAX_VEHICLES:
        raise Refusal(f"A chase can have {MAX_VEHICLES} vehicles at most.")


def check_seats(people: int) -> None:
    if people > MAX_PEOPLE:
        raise Refusal(f"A vehicle can carry {MAX_PEOPLE} named people at most.")
