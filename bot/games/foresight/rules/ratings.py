"""Where a vehicle can go, and what the terrain does to its ratings."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from bot.core.rules.base import Refusal, Value
from bot.core.rules.fields import data_table
from bot.games.foresight.rules.people import Load
from bot.games.foresight.rules.specs import Medium, Mode, Specs
from bot.games.foresight.rules.terrain import TERRAINS, Terrain

SWIMMING_SHARE = Fraction(1, 5)


class VehicleType(Value):
    name: str
    moves: Medium
    land: int | None = None
    marsh: int | None = None
    water: int | None = None
    ice: int | None = None
    dives: bool
    limit: int

    def adjustment(self, terrain: Terrain) -> int | None:
        """None where the book's chart says no."""
        by_ground = {"land": self.land, "marsh": self.marsh, "ice": self.ice, "sky": 0}
        return by_ground.get(terrain.ground, self.water)


class Pace(Value):
    name: str
    speed: Decimal
    unladen: int
    laden: int
    burdened: int

    def fatigue(self, load: Load) -> int:
        """Points an hour."""
        return {"unladen": self.unladen, "laden": self.laden, "burdened": self.burdened}[load]


TYPES = {kind.name: kind for kind in data_table("foresight/types.csv", VehicleType)}
PACES = {pace.name: pace for pace in data_table("foresight/paces.csv", Pace)}
DEFAULT_PACE = "stroll"


class Net(NamedTuple):
    """A vehicle's ratings in one terrain."""

    mode: Mode
    mtv: int
    pur: int
    man: int
    red: int

    def speeds(self, pace: str = DEFAULT_PACE) -> tuple[Fraction, Fraction]:
        """Cruise and Max. On foot these are the pace and the next one up (R18)."""
        mode = self.mode
        slowing = Fraction(2, self.mtv) if self.mtv > 2 and mode.moves != "air" else 1
        if mode.cruise is not None and mode.max is not None:
            return Fraction(mode.cruise) * slowing, Fraction(mode.max) * slowing
        speed = PACES[pace].speed
        faster = min((other.speed for other in PACES.values() if other.speed > speed), default=speed)
        share = SWIMMING_SHARE if mode.moves == "water" else 1
        return Fraction(speed) * share * slowing, Fraction(faster) * share * slowing


def surface_barrier(type_: str, terrain: Terrain) -> str | None:
    """Why the type chart shuts a mode out of a terrain. For aircraft this only stops a landing (R8)."""
    kind = TYPES[type_]
    if kind.adjustment(terrain) is None:
        return f"the {kind.name} type cannot go on {'water' if terrain.wet else terrain.ground}"
    if terrain.value > kind.limit:
        return f"its terrain value is {terrain.value}, and the {kind.name} limit is {kind.limit}"
    return None


def barrier(mode: Mode, terrain: Terrain) -> str | None:
    """Why a mode cannot be in a terrain at all."""
    if terrain.ground == "submerged" and not (TYPES[mode.type].dives and mode.ceiling < 0):
        return "going under takes a diving depth"  # R6
    if mode.moves == "air":
        return None
    if terrain.ground == "sky":
        return "only aircraft fly"  # R5
    if mode.cruise is None and terrain.wet != (mode.moves == "water"):
        return "a person walks on land and swims in water"
    return surface_barrier(mode.type, terrain)


def rated(mode: Mode, terrain: Terrain) -> Net:
    """A mode's Pur, Man and Red after terrain."""
    mtv = max(0, terrain.value + (TYPES[mode.type].adjustment(terrain) or 0))  # R7, R8
    return Net(mode, mtv, mode.pur - mtv, mode.man - mtv, mode.red + (mtv + 1) // 2)


def permitted(specs: Specs, code: str) -> list[Net]:
    terrain = TERRAINS[code]
    return [rated(mode, terrain) for mode in specs.modes if not barrier(mode, terrain)]


def why_not(specs: Specs, code: str) -> str:
    reasons = (barrier(mode, TERRAINS[code]) for mode in specs.modes)
    return "; ".join(dict.fromkeys(filter(None, reasons)))


def net(specs: Specs, code: str, picked: str = "", name: str = "It") -> Net:
    """Ratings in the picked mode where that is permitted, or else in the one with the best Cruise."""
    if len(specs.modes) == 1 and not barrier(mode := specs.modes[0], terrain := TERRAINS[code]):
        return rated(mode, terrain)
    options = permitted(specs, code)
    if not options:
        raise Refusal(f"{name} cannot enter {TERRAINS[code].name}: {why_not(specs, code)}.")
    return max(options, key=lambda option: (option.mode.name == picked, option.speeds()[0]))
