"""A vehicle as a group writes it down: a base and modifications, or figures of its own."""

import string
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bot.core.rules.base import Refusal, Value, nearest
from bot.core.rules.fields import BadField, Semicolons, Whole, read
from bot.core.rules.names import LABEL, MAX_NAME, find, fold, pick, similar
from bot.core.rules.scene import VehicleInPlay, VehicleSheet
from bot.games.foresight.rules.catalogue import MODE_FIGURES, OWN_FIGURES, ROWS, VEHICLES, WORDS, Amount, Figures, Mass
from bot.games.foresight.rules.damage import Damage, TypedStatus
from bot.games.foresight.rules.ratings import TYPES
from bot.games.foresight.rules.specs import (
    LOADS,
    RATINGS,
    SPEEDS,
    Specs,
    leading_modification,
    modified,
    modified_figure,
    read_modifications,
    words_of,
)
from bot.games.foresight.rules.vehicle import Vehicle
from bot.games.foresight.rules.weapons import TypedWeapon

MAX_WEAPONS = 6


def _typed_mods(value: Any) -> Any:
    return read_modifications(value) if isinstance(value, str) else value


class Modified(Value):
    mods: Annotated[tuple[str, ...], BeforeValidator(_typed_mods)] = ()


class Names(VehicleSheet):
    system = "foresight"

    base: Annotated[str, AfterValidator(lambda text: pick(text, _NAMES, "catalogue vehicle"))] | None = None


def _with_figures(specs: Specs, figures: Mapping[str, Any]) -> Specs:
    """A figure that varies with the mode goes to the first."""
    first, *others = specs.modes
    of_mode = {name: value for name, value in figures.items() if name in MODE_FIGURES}
    rest = {name: value for name, value in figures.items() if name not in MODE_FIGURES}
    return specs.but(modes=(first.but(**of_mode), *others), **rest)


def _figures_of(specs: Specs) -> dict[str, Any]:
    of_mode = {figure: getattr(specs.modes[0], figure) for figure in (*MODE_FIGURES, "type")}
    own = {figure: getattr(specs, figure) for figure in OWN_FIGURES}
    return of_mode | own | {"price": specs.price and nearest(Fraction(specs.price))}


class Sheet(Figures, Modified, Names):
    """A base and modifications, or figures of its own. A typed figure is the finished one."""

    unexported = ("later_mods",)
    headings: ClassVar[Mapping[str, str]] = {"moves": "moves on", "passengers": "pass"}
    aliases: ClassVar[Mapping[str, str]] = {
        "modifications": "mods",
        "ceiling m": "ceiling",
        "cargo kg": "cargo",
        "armor": "armour",
        "clg": "ceiling",
        "cgo": "cargo",
        "cost": "price",
        "svu": "price",
        "size": "siz",
        "cruise km/h": "cruise",
        "max km/h": "max",
    }

    later_mods: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """For a typed figure, the modifications that were added afterwards, and so apply on top of it."""
    armour: Annotated[Whole, Field(ge=0, le=1000)] = 0
    carried: Mass = 0
    weapons: Annotated[tuple[TypedWeapon, ...], Semicolons, Field(max_length=MAX_WEAPONS)] = ()
    damage: TypedStatus = "unharmed"
    points: Amount = 0

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for needed in ("type", "cruise", "max", "dt"):
            if not self.base and getattr(self, needed) is None:
                raise BadField(needed, "A vehicle of its own design needs a type, Cruise, Max and DT.")
        if self.base and (self.type or self.moves):
            raise BadField("type" if self.type else "moves", "A vehicle with a base takes this from the base.")
        if self.type and self.moves and (self.moves == "air") != (TYPES[self.type].moves == "air"):
            raise BadField("moves", f"The {self.type} type moves on {TYPES[self.type].moves}.")
        if self.base and VEHICLES[self.base].on_foot and (self.cruise or self.max or self.dt):
            raise BadField("base", "A person's speeds go by pace, and their DT is 1.")
        mode = self.built().modes[0]
        if mode.cruise and mode.max and mode.max < mode.cruise:
            raise BadField("max", "Max cannot be below Cruise.")
        return self

    @classmethod
    def catalogue(cls) -> Mapping[str, "Sheet"]:
        return CATALOGUE

    @classmethod
    def other_names(cls) -> Mapping[str, str]:
        return WORDS

    @classmethod
    def from_catalogue(cls, text: str) -> "Sheet | None":
        return find(text, CATALOGUE) or _with_modifications(text)

    @classmethod
    def suggestions(cls, text: str) -> list[str]:
        """With any modifications that have been typed before the name."""
        mods: list[str] = []
        words: Sequence[str] = words_of(text)[:12]
        while words and (found := leading_modification(words)):
            mods, words = [*mods, found[0]], found[1]
        bases = similar(" ".join(words), CATALOGUE, 25) if mods else []
        meant = [sheet.name] if text and (sheet := _with_modifications(text)) else []
        names = [*meant, *super().suggestions(text), *(" ".join([*mods, base]) for base in bases)]
        return list(dict.fromkeys(names))

    def adding(self, typed: Mapping[str, Any]) -> Mapping[str, Any]:
        return {**typed, "mods": " ".join([*self.mods, typed["mods"]])} if typed.get("mods") else typed

    def matches(self, search: str) -> bool:
        """By name, type, way of moving or everyday word: `VTOL`, `water`, `truck`."""
        modes = VEHICLES[self.base].modes if self.base else ()
        everyday = any(fold(search) in row.also for row in ROWS if row.name == self.base)
        return (
            everyday or super().matches(search) or any(fold(search) in (fold(mode.type), mode.moves) for mode in modes)
        )

    @classmethod
    def revised(cls, old: Self | None, typed: Mapping[str, Any]) -> Self:
        if fold(str(typed.get("cruise"))) == "see rules":  # The book's table says this of a person.
            typed = {"name": typed.get("name"), "base": typed.get("base") or typed.get("name")}
        if not old:
            new = super().revised(None, typed)
            return new.after(new.parked())
        mods = read(Modified, {"mods": typed["mods"]}).mods if "mods" in typed else old.mods
        new = super().revised(old, {**typed, "later_mods": old._later_mods(mods, retyped=typed)})
        return new._with_matching_damage(old, typed)

    def _later_mods(self, mods: tuple[str, ...], retyped: Collection[str]) -> dict[str, tuple[str, ...]]:
        added, removed = Counter(mods) - Counter(self.mods), Counter(self.mods) - Counter(mods)
        later = {
            figure: tuple((Counter(self.later_mods.get(figure, ())) - removed + added).elements())
            for figure in RATINGS + SPEEDS + LOADS
            if getattr(self, figure) is not None and figure not in retyped
        }
        return {figure: names for figure, names in later.items() if names}

    def _with_matching_damage(self, old: Self, typed: Collection[str]) -> Self:
        """Whichever of the status and the points was not typed follows the other. A new DT keeps the points."""
        if "damage" in typed and "points" not in typed:
            sheet = self.but(points=0)
        elif "damage" not in typed and ("points" in typed or (self.points and self.built().dt != old.built().dt)):
            sheet = self.but(damage="unharmed")
        else:
            sheet = self
        return sheet.after(sheet.parked())

    def finished(self) -> dict[str, Any]:
        """Each typed figure, as the vehicle now has it."""
        typed = {figure: getattr(self, figure) for figure in MODE_FIGURES} | self.whole_figures()
        return {
            figure: modified_figure(figure, value, self.later_mods[figure]) if figure in self.later_mods else value
            for figure, value in typed.items()
            if value is not None
        }

    def cells(self) -> dict[str, Any]:
        finished = self.finished()
        if "price" in finished:
            finished["price"] = nearest(Fraction(finished["price"]))
        return super().cells() | finished

    def figures(self) -> dict[str, Any]:
        return self.cells() | _figures_of(self.built())

    def built(self) -> Specs:
        stock = VEHICLES[self.base] if self.base else Specs(modes=(self.as_mode(),), **self.whole_figures())
        specs = _with_figures(modified(stock, self.mods), self.finished())
        return specs.but(armour=self.armour, carried=self.carried, weapons=self.weapons)

    def parked(self) -> Vehicle:
        vehicle = Vehicle(name=self.name, specs=self.built())
        damage = Damage().plus(vehicle.track, self.points or None).at_least(vehicle.track, self.damage)
        return vehicle.with_damage(damage)

    def after(self, vehicle: VehicleInPlay) -> Self:
        assert isinstance(vehicle, Vehicle)
        damage, track = vehicle.damage, self.built().dt
        if track != vehicle.track and not vehicle.specs.on_foot:
            # The points and the status disagree on this track, so the owner gets the kinder of the two.
            readings = Damage().plus(track, damage.points or None), Damage().at_least(track, damage.status)
            damage = min(readings, key=lambda reading: reading.points)
        return self.but(damage=damage.status, points=damage.points)

    @classmethod
    def of(cls, vehicle: Vehicle) -> Self:
        if vehicle.specs.on_foot:
            raise Refusal(f"{vehicle.name} is a person. Set their skill or wounds instead.")
        return read(cls, {"name": vehicle.name, **_figures_of(vehicle.specs)}).after(vehicle)

    def refitted(self, vehicle: Vehicle, typed: Collection[str]) -> Vehicle:
        built = self.built()
        if "mods" in typed and not self.mods:
            raise Refusal("A modification to a scene's copy stays until it is undone. Use the scene's Undo.")
        first, *others = modified(vehicle.specs, self.mods).modes
        of_mode = {figure: getattr(built.modes[0], figure) for figure in MODE_FIGURES}
        modes = (built.modes[0] if "type" in typed else first.but(**of_mode), *others)
        own = {figure: getattr(built, figure) for figure in OWN_FIGURES}
        refit = vehicle.but(specs=vehicle.specs.but(modes=modes, **own), hull=self.parked().hull)
        refit.in_terrain()
        return refit

    def given_to(self, vehicle: Vehicle) -> Vehicle:
        parked = self.after(vehicle).parked()
        refit = vehicle.but(specs=parked.specs, hull=parked.hull)
        refit.in_terrain()
        return refit


_NAMES = {name: name for name in VEHICLES} | WORDS
CATALOGUE = {name: Sheet(name=name, base=name) for name in VEHICLES}


def _with_modifications(text: str) -> Sheet | None:
    """A catalogue name with any modifications before or after it: `old rover`, `Rover (old)`."""
    words: Sequence[str] = words_of(text.partition(LABEL)[0])[:30]
    mods: list[str] = []
    while words:
        # The name is tried first, so a Heavy ATV is not an ATV made heavy.
        for count in range(min(len(words), 4), 0, -1):
            if base := find(typed := " ".join(words[:count]), _NAMES):
                try:
                    mods += read_modifications(" ".join(words[count:]))
                except Refusal:
                    return None
                # A police car is called that, and not a Police Automobile (TL5).
                name = " ".join([*mods, string.capwords(typed) if typed in WORDS else base])[-MAX_NAME:]
                return read(Sheet, {"name": name, "base": base, "mods": " ".join(mods)})
        if not (found := leading_modification(words)):
            break
        mods.append(found[0])
        words = found[1]
    return None
