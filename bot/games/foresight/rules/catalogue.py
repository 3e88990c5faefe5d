"""The book's table of vehicles, the bot's everyday ones, and the ordinary words for both."""

from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from bot.core.rules.base import Value, listed
from bot.core.rules.fields import KMH, Number, Semicolons, Whole, data_table, in_units, one_of
from bot.core.rules.names import pick
from bot.games.foresight.rules.damage import TypedTrack
from bot.games.foresight.rules.ratings import TYPES
from bot.games.foresight.rules.specs import (
    Medium,
    Mode,
    Specs,
)

Rating = Annotated[Whole, Field(ge=-20, le=20)]
Speed = Annotated[Number, Field(ge=Decimal("0.01"), le=1_000_000), in_units(KMH, places=1)]
Amount = Annotated[Whole, Field(ge=0, le=1_000_000_000)]
Height = Annotated[
    Whole, Field(ge=-1_000_000, le=1_000_000), in_units({"m": "1", "km": "1000", "k": "1000", "ft": "0.3048"})
]
Mass = Annotated[
    Amount, in_units({"kg": "1", "k": "1000", "t": "1000", "tonnes": "1000", "lb": "0.4536", "lbs": "0.4536"})
]
Price = Annotated[
    Amount,
    in_units({"svu": "1", "c": "100", "k": "1000", "k svu": "1000", "m": "1000000"}),
    # The book stars a price that falls later. Of two, the first is for the vehicle's first mode alone (R3).
    BeforeValidator(lambda typed: typed.partition("/")[0].strip(" *$") if isinstance(typed, str) else typed),
]
_SHORT_TYPES = {"wheel": "wheeled", "track": "tracked", "quad": "quadruped", "hover": "hovercraft", "mono": "monoplane"}
_TYPE_NAMES = {name: name for name in TYPES} | _SHORT_TYPES | {"sub": "submarine", "2-wheel": "two-wheeled"}

_SKILLS = {"ground": "Groundcraft", "water": "Watercraft", "air": "Aircraft"}
MODE_FIGURES = {"pur", "man", "red", "siz", "cruise", "max", "ceiling"}
OWN_FIGURES = ("dt", "tl", "cargo", "passengers", "price", "armour", "carried", "weapons")


class Figures(Value):
    """The columns that the catalogue and an upload share."""

    moves: Annotated[Medium, one_of(Medium, "way of moving", land="ground")] | None = None
    type: (
        Annotated[
            str, AfterValidator(lambda text: pick(text, _TYPE_NAMES, "vehicle type", f"Choose {listed(TYPES, 'or')}."))
        ]
        | None
    ) = None
    tl: Annotated[Number, Field(ge=0, le=20, decimal_places=2)] | None = None
    pur: Rating | None = None
    man: Rating | None = None
    red: Rating | None = None
    cruise: Speed | None = None
    max: Speed | None = None
    ceiling: Height | None = None
    dt: TypedTrack | None = None
    siz: Rating | None = None
    cargo: Mass | None = None
    passengers: Amount | None = None
    price: Price | None = None

    def as_mode(self, name: str = "", skill: str = "") -> Mode:
        assert self.type
        moves = self.moves or TYPES[self.type].moves
        if self.cruise is None:
            skill = "Swimming" if moves == "water" else "Running"
        skill = skill or ("Riding" if self.type == "quadruped" else _SKILLS[moves])
        ratings = {rating: getattr(self, rating) or 0 for rating in ("pur", "man", "red", "siz", "ceiling")}
        return Mode(name=name, moves=moves, type=self.type, skill=skill, cruise=self.cruise, max=self.max, **ratings)

    def whole_figures(self) -> dict[str, Any]:
        """The figures given that do not change with the mode."""
        figures = {figure: getattr(self, figure) for figure in ("dt", "tl", "cargo", "passengers", "price")}
        figures["price"] = self.price and Decimal(self.price)
        return {figure: value for figure, value in figures.items() if value is not None}


class Row(Figures):
    name: str
    mode: str = ""
    cheaper: bool = False
    skill: str = ""
    sturdy: bool = False
    also: Annotated[tuple[str, ...], Semicolons] = ()
    like: str = ""
    """For one that is not the book's: what its figures are reasoned from."""


class Words(Value):
    name: str
    words: Annotated[tuple[str, ...], Semicolons]


ROWS = [*data_table("foresight/vehicles.csv", Row), *data_table("foresight/everyday.csv", Row)]
SUGGESTED = {row.name: row.like for row in ROWS if row.like}
WORDS = {word: row.name for row in data_table("foresight/vehicle_words.csv", Words) for word in row.words}


def _entry(name: str) -> Specs:
    rows = [row for row in ROWS if row.name == name]
    # R3: the last row has the price of the vehicle with all its modes.
    last = rows[-1]
    if last.cruise is None:  # Either Human both walks and swims.
        rows += [row for row in ROWS if row.cruise is None and row is not last]
    modes = tuple(row.as_mode(row.mode, row.skill) for row in rows)
    return Specs(modes=modes, cheaper=last.cheaper, sturdy=last.sturdy, **last.whole_figures())


VEHICLES = {row.name: _entry(row.name) for row in ROWS}


BOOK = {name: specs for name, specs in VEHICLES.items() if name not in SUGGESTED}
