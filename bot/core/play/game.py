"""The use cases that each game provides. A module of plain functions satisfies each protocol."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from typing import Any, Protocol

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext, Context, in_server
from bot.core.play.options import GameOptions, SeatChange
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Event, Refusal, Seat
from bot.core.rules.game import GameRules
from bot.core.rules.names import LABEL
from bot.core.rules.prepared import PreparedScene
from bot.core.rules.scene import GameKey, Side, Slot


class SceneUseCases(Protocol):
    def waiting(self, ctx: ActionContext, scene: Any, /) -> Waiting:
        """Whom a running scene needs."""

    def carry_on(self, ctx: ActionContext, scene: Any, events: list[Event], /) -> None:
        """Record a change made from outside the scene's own moves, and play whatever follows from it."""

    def stand_in(self, ctx: ActionContext, seats: Collection[Seat]) -> None:
        """Play this turn for those who missed its deadline."""


class Chases(SceneUseCases, Protocol):
    def undone(self, ctx: ActionContext) -> None:
        """Hold any sealed orders, after an undo."""

    def redone(self, ctx: ActionContext) -> None:
        """Release them again, once all that was undone is back."""


class ChaseSetup(Protocol):
    def start(
        self,
        ctx: ActionContext,
        *,
        quarry: str,
        pursuer: str,
        quarry_driver: Member | None,
        pursuer_driver: Member | None,
        options: GameOptions,
    ) -> None: ...

    def add(
        self, ctx: ActionContext, *, side: Side, vehicle: str, driver: Member | None, options: GameOptions
    ) -> None: ...

    def adjust(
        self, ctx: ActionContext, *, vehicle: str | None, driver: Member | None, options: GameOptions
    ) -> None: ...

    def hazard(self, ctx: ActionContext, *, say: str | None, options: GameOptions) -> None: ...


class Crews(Protocol):
    def seat_member(self, ctx: ActionContext, vehicle: int, wheel: bool, /) -> None:
        """Put the caller in a seat that is known to be free."""

    def seat(self, ctx: ActionContext, change: SeatChange, options: GameOptions, /) -> None:
        """The GM seats, moves or arms anyone."""

    def continue_(self, ctx: ActionContext, /) -> None:
        """Go, or play on when nobody needs asking."""


class Preparing(Protocol):
    """Each `Any` is the game's own prepared scene."""

    @property
    def MODEL(self) -> type[PreparedScene]: ...

    @property
    def FIRST_KEYS(self) -> Mapping[str, Any]:
        """The simplest chase there is, so that a new scene can be played at every stage."""

    def rehearse(self, scene: Any, /) -> None:
        """Refuse a scene that could not start."""

    def cautions(self, scene: Any, /) -> list[str]:
        """About figures that may not be what was meant."""

    def start(self, ctx: ActionContext, scene: Any, /) -> None: ...

    def keys_of(self, ctx: ActionContext, first: Any, latest: Any, /) -> dict[str, Any]:
        """A file's keys for a scene that was run, from how it was set up and how it last stood."""

    def journey_keys(self, ctx: ActionContext, first: Any, /) -> dict[str, Any]:
        """The game's own keys for a journey, from how it was set up."""

    def has_begun(self, scene: Any, /) -> bool:
        """Whether anyone has moved."""


class Journeys(SceneUseCases, Protocol):
    def start(
        self, ctx: ActionContext, *, vehicle: str, route: str, driver: Member | None, options: GameOptions
    ) -> None: ...

    def leg(self, ctx: ActionContext, *, roll: int | None, onward: bool, options: GameOptions) -> None: ...

    def rest(self, ctx: ActionContext, *, hours: Fraction | None) -> None: ...

    def change_driver(self, ctx: ActionContext, *, member: Member | None, options: GameOptions) -> None: ...

    def reroute(self, ctx: ActionContext, *, route: str | None, options: GameOptions) -> None: ...

    def swap(self, ctx: ActionContext, *, vehicle: str, options: GameOptions) -> None: ...

    def delay(self, ctx: ActionContext, *, hours: Fraction, options: GameOptions) -> None: ...


@dataclass(frozen=True, kw_only=True, eq=False)
class GamePlay(GameRules):
    chase_setup: ChaseSetup
    chases: Chases
    journeys: Journeys | None = None
    crews: Crews | None = None
    prepared: Preparing | None = None

    @property
    def preparing(self) -> Preparing:
        if not self.prepared:
            raise Refusal(f"{self.title} has no prepared scenes.")
        return self.prepared

    @property
    def crewing(self) -> Crews:
        if not self.crews:
            raise Refusal(f"{self.title} has no crews.")
        return self.crews

    @property
    def travel(self) -> Journeys:
        """Its journeys, if it has rules for any."""
        if not self.journeys:
            raise Refusal(f"{self.title} has no rules for journeys.")
        return self.journeys


def game_for(ctx: Context, options: GameOptions, slot: Slot | None = None) -> GamePlay:
    """The game that a shared command is for: that of the scene in a slot, or else the one that is played here."""
    game = in_server(ctx).game_in(slot) if slot else ctx.game
    options.check(ctx.games, game)
    return game


def asked_about(ctx: Context, system: GameKey | None, options: GameOptions, *vehicles: str) -> Context:
    """For a command that works anywhere. Outside a server, its options or vehicles may show which game is meant."""
    if not system and not isinstance(ctx, ActionContext):
        by_option = (one.system for one in options.each if one.given())
        by_label = (game.key for game in ctx.games for name in vehicles if name.endswith(f"{LABEL}{game.title}"))
        by_name = (game.key for game in ctx.games if all(map(game.sheet.from_catalogue, vehicles)))
        system = next(chain(by_label, by_option, by_name), None)
    ctx = ctx.about(system)
    options.check(ctx.games, ctx.game)
    return ctx
