"""What a prepared scene has in either game. Bundled scenes, uploads and the panel all pass through these models."""

from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

from pydantic import Field

from bot.core.rules.base import Refusal, Value
from bot.core.rules.fields import Whole, one_of, read
from bot.core.rules.names import Name, Narration, unknown
from bot.core.rules.scene import MAX_VEHICLES, Record, Side, VehicleSheet, as_text

S = TypeVar("S", bound=VehicleSheet)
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


class PreparedScene(Record):
    kind = "scene"
    most = 200
    about: Annotated[Narration, Field(max_length=200)] = ""
    deadline: float | None = Field(None, ge=0.05, le=2000)
    """Hours for a turn."""
    vehicles: Sequence[SceneVehicle]
    places: Sequence[ScenePlace] = ()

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
