"""A whole game: its rules, its use cases, and what its players see."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext, Context
from bot.core.play.forecasts import PlayOnce
from bot.core.play.game import GamePlay
from bot.core.play.options import NO_OPTIONS, GameOptions, TypedDeed
from bot.core.play.views import View
from bot.core.rules.base import Event, Refusal, Seat
from bot.core.rules.contest import Contest
from bot.core.rules.scene import Slot
from bot.core.ui.boards import Board
from bot.core.ui.cards import Button, Card
from bot.core.ui.controls import Control
from bot.core.ui.lookup.entries import Entry
from bot.core.ui.voice import Voice


class Cards(Protocol):
    """A game's answers to questions. Each `Any` is the game's own sheet, character or vehicle."""

    def vehicle_card(self, ctx: Context, *, name: str, options: GameOptions) -> Card: ...

    def comparison(self, ctx: Context, *, first: str, second: str, options: GameOptions) -> Card: ...

    def check_card(self, ctx: Context, *, character: str | None, modifier: int, options: GameOptions) -> Card: ...

    def character_card(self, character: Any, /) -> Card: ...

    def summary(self, record: Any, /) -> str:
        """A vehicle or a character in one line of a list."""

    def follow_ups(self, vehicle: Any, /) -> list[Button]:
        """What can be pressed after a single action on a garage vehicle."""

    def settings(self, ctx: Context) -> str:
        """Its optional rules, as they are set here."""


class EstimateCard(Protocol):
    def __call__(self, ctx: Context, *, vehicle: str, route: str, options: GameOptions) -> Card: ...


Part = Literal["scene", "vehicles", "places"]


class Setting(NamedTuple):
    """One menu of the scene panel."""

    key: str
    title: str
    choices: Sequence[tuple[str, Any]]
    """Each label, and the value that a file would have."""


class Rehearsal(NamedTuple):
    """A chase that is ready to be forecast, and the game's words for what happens in it."""

    chase: Contest
    play: PlayOnce
    assumes: str
    crashes: str = "crashes"
    dies: str = "dies"


class SceneCards(Protocol):
    """A prepared scene in words. Each `Any` is the game's own."""

    def settings(self, scene: Any, part: Part, /) -> Sequence[Setting]: ...

    def scene_notes(self, scene: Any, /) -> list[str | None]: ...

    def vehicle_notes(self, vehicle: Any, /) -> list[str | None]: ...

    def scenery(self, scene: Any, /) -> str | None: ...

    def rehearsal(self, ctx: ActionContext, scene: Any | None, /) -> Rehearsal:
        """Of a prepared scene or, with none, of the chase here. If nobody has a seat, the usual table does."""


class PartyCards(Protocol):
    """Each member's private way into a turn."""

    def my_move(self, ctx: ActionContext, /) -> Card: ...

    def panel_of(self, ctx: ActionContext, person: int, in_full: bool, /) -> Card:
        """For one of several people whom the caller plays."""

    def riders_panel(self, ctx: ActionContext, vehicle: int, /) -> Card | None:
        """For someone who has just hopped in, if they have anything to choose."""

    def same_again(self, ctx: ActionContext, /) -> Card: ...

    def stand(self, ctx: ActionContext, person: int, /) -> Card: ...

    def withdraw(self, ctx: ActionContext, person: int, /) -> Card: ...

    def act(
        self, ctx: ActionContext, typed: TypedDeed, options: GameOptions, vehicle: str | None, player: Member | None, /
    ) -> Card: ...

    def orders(
        self,
        ctx: ActionContext,
        action: str | None,
        options: GameOptions,
        vehicle: str | None,
        player: Member | None,
        /,
    ) -> Card:
        """The action is `same-again` or `withdraw`."""

    def odds(self, ctx: ActionContext, vehicle: str | None, /) -> Card: ...

    def rule(
        self, ctx: ActionContext, *, allowed: bool, modifier: int, gain: int | None, options: GameOptions
    ) -> Card | None:
        """The GM's terms for a stunt."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(GamePlay):
    wording: Callable[[Any, Voice], str]
    """Tells any of its events."""
    follows: Callable[[Any, Event], bool] = lambda lead, event: False
    """Whether an event is told in the passage of the one that led up to it."""
    boards: Mapping[Slot, Callable[[Any, View, Voice, Seat | None], Board]]
    """Each draws its kind of scene. Given a seat, it offers that seat's controls alone."""
    controls: Sequence[type[Control]]
    cards: Cards
    estimate: EstimateCard | None = None
    party: PartyCards | None = None
    scene_cards: SceneCards | None = None
    turn: str = "Turn"
    """What it calls one."""
    help: str
    first_steps: Sequence[Button] = ()
    """Under its help, so that a newcomer can play before typing anything."""
    entries: Callable[[], Mapping[str, Entry]]
    """For `/rules`, read when they are first needed."""


def shown(game: GamePlay) -> Game:
    """The use cases know only a game's first two parts, but a bot is always given whole ones."""
    assert isinstance(game, Game)
    return game


def party_cards(ctx: ActionContext, options: GameOptions = NO_OPTIONS) -> PartyCards:
    """Of the game that the chase here is in."""
    game = shown(ctx.games[ctx.channel.live("chase").system])
    options.check(ctx.games, game)
    if not game.party:
        raise Refusal(f"{game.title} has no crews.")
    return game.party


def scene_cards(game: GamePlay) -> SceneCards:
    if not (cards := shown(game).scene_cards):
        raise Refusal(f"{game.title} has no prepared scenes.")
    return cards
