"""NanoChrome's own options on the commands that every game shares."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from bot.core.play.options import Options
from bot.games.nanochrome.rules.people import Character, DiceChoice, DiceSetting, Trait
from bot.games.nanochrome.rules.vehicles import Sheet


class Own(Options):
    system = "nanochrome"


@dataclass(frozen=True, kw_only=True)
class ChaseStart(Own):
    traffic: str | None = None
    tight_streets: bool | None = None
    loaded: Literal["quarry", "pursuers", "both"] | None = None
    rounds: int | None = None
    title: str | None = None
    about: str | None = None


@dataclass(frozen=True, kw_only=True)
class ChaseAdd(Own):
    loaded: bool | None = None
    escort: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Obstacle(Own):
    difficulty: int | None = None
    speed: str | None = None


@dataclass(frozen=True, kw_only=True)
class Leg(Own):
    hours: Fraction | None = None


@dataclass(frozen=True, kw_only=True)
class ChaseSet(Own):
    rounds: int | None = None
    traffic: str | None = None
    tight_streets: bool | None = None
    loaded: bool | None = None


@dataclass(frozen=True, kw_only=True)
class JourneyStart(Own):
    start: str | None = None
    limit: int | None = None
    difficulty: int | None = None


@dataclass(frozen=True, kw_only=True)
class Driver(Own):
    npc: str | None = None


@dataclass(frozen=True, kw_only=True)
class Reroute(Own):
    limit: int | None = None


@dataclass(frozen=True, kw_only=True)
class SingleCheck(Own):
    trait: Trait | None = None
    difficulty: int | None = None


@dataclass(frozen=True, kw_only=True)
class TypedFigures(Own, fills=Sheet):
    armour: str | None = None
    speed: str | None = None
    size: int | None = None
    wounds: int | None = None
    equipment: str | None = None
    weapons: str | None = None
    kmh: int | None = None
    loaded: bool | None = None


@dataclass(frozen=True, kw_only=True)
class TypedTraits(Own, fills=Character):
    wounds: str | None = None
    dexterity: int | None = None
    intelligence: int | None = None
    constitution: int | None = None
    hit_points: int | None = None
    protection: int | None = None
    interface: bool | None = None
    rigger: bool | None = None
    weapon: str | None = None


@dataclass(frozen=True, kw_only=True)
class TypedSettings(Own, fills=DiceSetting):
    dice: DiceChoice | None = None
