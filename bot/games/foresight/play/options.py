"""ForeSight's own options on the commands that every game shares."""

from dataclasses import dataclass
from typing import Literal

from bot.core.play.callers import Member
from bot.core.play.options import Options
from bot.core.rules.scene import Side
from bot.games.foresight.play.orders import Orders
from bot.games.foresight.rules.chase.state import Style, Switches
from bot.games.foresight.rules.damage import Status
from bot.games.foresight.rules.hits import Aimed
from bot.games.foresight.rules.people import Character, Load
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.specs import Medium


class Own(Options):
    system = "foresight"


@dataclass(frozen=True, kw_only=True)
class ChaseStart(Own):
    terrain: str | None = None
    pursuer_terrain: str | None = None
    range: int | None = None
    quarry_skill: int | None = None
    pursuer_skill: int | None = None
    npcs: Style | None = None
    title: str | None = None
    about: str | None = None
    places: str | None = None
    quarry_name: str | None = None
    pursuer_name: str | None = None


@dataclass(frozen=True, kw_only=True)
class ChaseAdd(Own):
    name: str | None = None
    range: int | None = None
    skill: int | None = None
    terrain: str | None = None
    npc: Style | None = None


@dataclass(frozen=True, kw_only=True)
class ChaseSet(Own):
    range: int | None = None
    opponent: str | None = None
    terrain: str | None = None
    turning: bool | None = None
    damage: Status | None = None
    modifier: int | None = None
    aim: int | None = None
    skill: int | None = None
    npc: Style | None = None
    muscle: bool | None = None


@dataclass(frozen=True, kw_only=True)
class JourneyStart(Own):
    start: str | None = None
    convoy: str | None = None
    skill: int | None = None
    willpower: int | None = None
    pace: str | None = None
    navigator: Member | None = None
    navigation: int | None = None


@dataclass(frozen=True, kw_only=True)
class Leg(Own):
    hasty: bool | None = None
    pace: str | None = None
    mode: str | None = None


@dataclass(frozen=True, kw_only=True)
class Driver(Own):
    vehicle: str | None = None
    npc: str | None = None
    skill: int | None = None


@dataclass(frozen=True, kw_only=True)
class Reroute(Own):
    familiar: bool | None = None
    spares: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Swap(Own):
    instead_of: str | None = None


@dataclass(frozen=True, kw_only=True)
class Delay(Own):
    which: Literal["last", "new", "future"] | None = None


@dataclass(frozen=True, kw_only=True)
class Show(Own):
    terrain: str | None = None
    mods: str | None = None
    tl: float | None = None
    gravity: float | None = None


@dataclass(frozen=True, kw_only=True)
class SingleCheck(Own):
    pcs: int | None = None
    ef: int | None = None
    skill: str | None = None


@dataclass(frozen=True, kw_only=True)
class TypedFigures(Own, fills=Sheet):
    type: str | None = None
    moves: Medium | None = None
    cruise: float | None = None
    max: float | None = None
    dt: str | None = None
    pur: int | None = None
    man: int | None = None
    red: int | None = None
    siz: int | None = None
    ceiling: int | None = None
    tl: float | None = None
    cargo: int | None = None
    passengers: int | None = None
    price: int | None = None
    carried: int | None = None
    weapons: str | None = None
    mods: str | None = None
    armour: str | None = None


@dataclass(frozen=True, kw_only=True)
class DroppedSkill(Own):
    remove_skill: str | None = None


@dataclass(frozen=True, kw_only=True)
class TypedTraits(Own, fills=Character):
    skills: str | None = None
    environment: int | None = None
    gravity: int | None = None
    temperature: int | None = None
    gear: str | None = None
    willpower: int | None = None
    fatigue: int | None = None
    load: Load | None = None
    weapon: str | None = None
    wounds: str | None = None


@dataclass(frozen=True, kw_only=True)
class TypedSettings(Own, fills=Switches):
    speed_kills: bool | None = None
    gentle_failure: bool | None = None
    crew_actions: bool | None = None


@dataclass(frozen=True, kw_only=True)
class TypedOrders(Own, fills=Orders):
    floor: int | None = None
    open: int | None = None
    first: Side | None = None
    kind: str | None = None
    close_kind: str | None = None
    bail: int | None = None
    target: str | None = None
    fire: bool | None = None
    at: Aimed | None = None
    say: str | None = None
    standing: bool | None = None


@dataclass(frozen=True, kw_only=True)
class TypedShot:
    target: str | None = None
    at: Aimed | None = None
    hold: bool = False
    say: str | None = None
    roll: int | None = None


@dataclass(frozen=True, kw_only=True)
class ActionDetails(Own):
    at: Aimed | None = None
    skill: str | None = None
    terms_first: bool | None = None


@dataclass(frozen=True, kw_only=True)
class SeatDetails(Own):
    wounds: Status | None = None


@dataclass(frozen=True, kw_only=True)
class Hazard(Own):
    who: str | None = None
    modifier: int | None = None


@dataclass(frozen=True, kw_only=True)
class Ruling(Own):
    loss: int | None = None
    forces: bool | None = None
    terms: str | None = None
    roll: int | None = None
