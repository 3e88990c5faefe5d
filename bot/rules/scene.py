"""What storage, permissions and delivery need from any scene and any vehicle, in either game."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, Self

from bot.rules.base import Refusal, Seat, Value, Who
from bot.rules.fields import read
from bot.rules.names import Name, find, fold

MAX_VEHICLES = 8
MAX_PEOPLE = 12

SystemKey = Literal["foresight", "nanochrome"]
TITLES: Mapping[SystemKey, str] = {"foresight": "ForeSight", "nanochrome": "NanoChrome"}
Slot = Literal["chase", "journey"]
SLOTS: tuple[Slot, ...] = ("chase", "journey")
Side = Literal["quarry", "pursuers"]


class InPlay(Value):
    """A vehicle with its damage and its people."""

    name: str
    garage_id: int | None = None

    @property
    @abstractmethod
    def people(self) -> Sequence[Who]:
        """Everyone aboard, the driver first."""

    @abstractmethod
    def repaired(self) -> Self: ...


class Record(Value):
    """Something a server keeps by name: a garage vehicle or a character."""

    system: ClassVar[SystemKey]
    kind: ClassVar[Literal["vehicle", "character"]] = "character"

    name: Name

    @classmethod
    def revised(cls, old: Self | None, typed: Mapping[str, Any]) -> Self:
        """A record with what was typed laid over it. A blank clears a field."""
        return read(cls, {**dict(old or {}), **typed})


class Sheet(Record):
    """A vehicle as a group writes it down: one row of a spreadsheet."""

    kind = "vehicle"
    unexported: ClassVar[tuple[str, ...]] = ()

    base: str | None = None

    @classmethod
    @abstractmethod
    def catalogue(cls) -> Mapping[str, Self]: ...

    @classmethod
    def from_catalogue(cls, text: str) -> Self | None:
        return find(text, cls.catalogue())

    def matches(self, search: str) -> bool:
        return fold(search) in fold(self.name)

    def without_unexported(self) -> Self:
        return self.but(**dict.fromkeys(self.unexported))

    @abstractmethod
    def parked(self) -> InPlay:
        """The vehicle with its recorded damage and a nameless driver."""

    @abstractmethod
    def after(self, vehicle: InPlay) -> Self:
        """This sheet with the damage that the vehicle now has."""


class Scene(Value):
    slot: ClassVar[Slot]

    system: SystemKey
    number: int = 0
    """The step of the channel's history that began it, so no two scenes share one."""
    gm: Seat = 0
    over: bool = False

    @property
    @abstractmethod
    def vehicles(self) -> Sequence[InPlay]: ...

    @property
    @abstractmethod
    def moment(self) -> str:
        """Names the decision in hand. A button goes stale when this changes."""

    @abstractmethod
    def with_vehicle(self, vehicle: Any) -> Self:
        """Take back one of its vehicles, changed."""

    @property
    def released(self) -> Sequence[InPlay]:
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


def check_room(vehicles: Sequence[InPlay]) -> None:
    if len(vehicles) >= MAX_VEHICLES:
        raise Refusal(f"A chase can have {MAX_VEHICLES} vehicles at most.")


def check_seats(people: int) -> None:
    if people > MAX_PEOPLE:
        raise Refusal(f"A vehicle can carry {MAX_PEOPLE} named people at most.")
