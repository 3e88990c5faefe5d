"""The one place where a rule set is chosen, and all that differs between the two."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from bot.core.play.context import ActionContext, Waiting
from bot.core.play.options import given, parameters
from bot.core.rules.base import Event, Seat
from bot.core.rules.scene import Record, Scene, Slot, SystemKey, VehicleSheet
from bot.games.foresight.play import chases as foresight_chases
from bot.games.foresight.play import journeys as foresight_journeys
from bot.games.foresight.play import setup as foresight_setup
from bot.games.foresight.play import vehicles as foresight_vehicles
from bot.games.foresight.rules.catalogue import Sheet as Design
from bot.games.foresight.rules.people import Character as ForeSightCharacter
from bot.games.nanochrome.play import chases as nanochrome_chases
from bot.games.nanochrome.play import journeys as nanochrome_journeys
from bot.games.nanochrome.play import vehicles as nanochrome_vehicles
from bot.games.nanochrome.rules.people import Character as NanoChromeCharacter
from bot.games.nanochrome.rules.vehicles import Sheet as Model

T = TypeVar("T")
UseCase = Callable[..., Any]
"""Takes the table, and as keywords those of a command's options that its system has."""


class Scenes(Protocol):
    def waiting(self, ctx: ActionContext, scene: Any) -> Waiting: ...

    def carry_on(self, ctx: ActionContext, scene: Any, events: list[Event]) -> None:
        """Record a change made from outside the scene's own moves, and play whatever follows from it."""


class Chases(Scenes, Protocol):
    def stand_in(self, ctx: ActionContext, seats: Collection[Seat]) -> None:
        """Play this turn for those who missed its deadline."""

    def undone(self, ctx: ActionContext) -> None: ...

    def redone(self, ctx: ActionContext) -> None: ...


class ChaseSetup(Protocol):
    @property
    def start(self) -> UseCase: ...
    @property
    def add(self) -> UseCase: ...
    @property
    def adjust(self) -> UseCase: ...


class Journeys(Scenes, Protocol):
    @property
    def estimate(self) -> UseCase: ...
    @property
    def start(self) -> UseCase: ...
    @property
    def leg(self) -> UseCase: ...
    @property
    def rest(self) -> UseCase: ...
    @property
    def change_driver(self) -> UseCase: ...
    @property
    def reroute(self) -> UseCase: ...
    @property
    def swap(self) -> UseCase: ...
    @property
    def delay(self) -> UseCase: ...


class Vehicles(Protocol):
    @property
    def show(self) -> UseCase: ...
    @property
    def check(self) -> UseCase: ...


class System(NamedTuple):
    key: SystemKey
    sheet: type[VehicleSheet]
    character: type[Record]
    vehicles: Vehicles
    setup: ChaseSetup
    chases: Chases
    journeys: Journeys


SYSTEMS = {
    system.key: system
    for system in (
        System(
            "foresight",
            Design,
            ForeSightCharacter,
            foresight_vehicles,
            foresight_setup,
            foresight_chases,
            foresight_journeys,
        ),
        System(
            "nanochrome",
            Model,
            NanoChromeCharacter,
            nanochrome_vehicles,
            nanochrome_chases,
            nanochrome_chases,
            nanochrome_journeys,
        ),
    )
}


def system_of(ctx: ActionContext, slot: Slot | None = None) -> System:
    """The channel's system or, given a slot, that of the scene running in it."""
    scene = ctx.state.scene(slot) if slot else None
    return SYSTEMS[scene.system if scene and not scene.over else ctx.system]


def system_named(key: str) -> System:
    """For a control's id, which keeps the system that it was made in."""
    return SYSTEMS[cast(SystemKey, key)]


def keeper(scene: Scene) -> Scenes:
    system = SYSTEMS[scene.system]
    return system.chases if scene.slot == "chase" else system.journeys


def shared(
    choose: Callable[[System], Callable[..., T]], slot: Slot | None = None, /, **options: Any
) -> Callable[[ActionContext], T]:
    """A command that both systems have, each with options of its own."""

    def use_case(ctx: ActionContext) -> T:
        system = system_of(ctx, slot)
        return choose(system)(ctx, **given(options, parameters(choose(system)), system.key))

    return use_case
