"""What a prepared scene has in either game. Bundled scenes, uploads and the panel all pass through these models."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from bot.core.rules.base import Refusal, Value
from bot.core.rules.fields import Whole, one_of, read
from bot.core.rules.names import Name, Narration, unknown
from bot.core.rules.route import read_distance
from bot.core.rules.scene import MAX_VEHICLES, Record, Side, VehicleSheet, as_text
from bot.core.rules.trip import MAX_STOPS, Stop, Trip, read_start

S = TypeVar("S", bound=VehicleSheet)
T = TypeVar("T", bound=Trip)
MAX_PLACES = 20


class SceneVehicle(Value):
    name: Name
    base: str | None = None
    figures: dict[str, str | int | float] = Field(default_factory=dict)
    """Columns of a garage's spreadsheet, for a vehicle that is not simply one of the catalogue's."""
    side: Annotated[Side, one_of(Side, "side", pursuer="pursuers", chasing="pursuers", fleeing="quarry")]
    players: bool = False
    count: Whole = Field(1, ge=1, lt=MAX_VEHICLES)

    def sheet(self, model: type[S]) -> S:
        if self.figures:
            return read(
                model, {"base": self.base, **{key: str(one) for key, one in self.figures.items()}, "name": self.name}
            )
        if not (found := model.from_catalogue(self.base or self.name)):
            raise unknown(self.base or self.name, model.catalogue(), "vehicle", "See /vehicle list.")
        return found

    def names(self) -> list[str]:
        return [self.name] if self.count == 1 else [f"{self.name[:57]} {number + 1}" for number in range(self.count)]


class ScenePlace(Value):
    name: Name
    about: Narration = ""


def _checked_by(read_it: Callable[[str], object]) -> AfterValidator:
    """For text that is kept as a file would have it."""

    def check(text: str) -> str:
        read_it(text)
        return text

    return AfterValidator(check)


def _as_distance(typed: object) -> object:
    return f"{typed} km" if isinstance(typed, int | float) else typed


Distance = Annotated[str, BeforeValidator(_as_distance), _checked_by(read_distance)]


class SceneStop(Value):
    at: Distance
    """From the start of the route."""
    say: Narration = ""


class PreparedScene(Record):
    kind = "scene"
    most = 200
    about: Annotated[Narration, Field(max_length=200)] = ""
    deadline: float | None = Field(None, ge=0.05, le=2000)
    """Hours for a turn."""
    vehicles: Sequence[SceneVehicle]
    places: Sequence[ScenePlace] = ()
    route: Annotated[str, Field(max_length=4000)] = ""
    """With a route, the scene is a journey."""
    start: Annotated[str, _checked_by(read_start)] = ""
    stops: tuple[SceneStop, ...] = Field((), max_length=MAX_STOPS)

    @property
    def party_side(self) -> Side:
        if not self.vehicles:
            raise Refusal("A journey needs a vehicle.")
        return next((one for one in self.vehicles if one.players), self.vehicles[0]).side

    def secret_stops(self) -> list[Stop]:
        return [Stop(read_distance(stop.at), stop.say) for stop in self.stops]

    def dressed(self, trip: T) -> T:
        if any(stop.km >= trip.km_left for stop in self.secret_stops()):
            raise Refusal("A stop is at or beyond the end of the route.")
        return trip.but(title=self.name, about=self.about, starts=read_start(self.start))

    def check_sides(self) -> None:
        if {one.side for one in self.vehicles} != {"quarry", "pursuers"}:
            raise Refusal("A scene needs a quarry and a pursuer.")

    def is_open(self, vehicle: SceneVehicle) -> bool:
        """If no vehicle is meant for the players, any of them is."""
        return vehicle.players or not any(one.players for one in self.vehicles)


def from_sheet(sheet: VehicleSheet) -> dict[str, Any]:
    """The keys that make a vehicle again in any server, undamaged."""
    fields = type(sheet).model_fields
    cells = sheet.as_new().cells().items()
    given = {column: as_text(value) for column, value in cells if column != "name" and value != fields[column].default}
    return {"base": None, "figures": {column: text for column, text in given.items() if text}}
