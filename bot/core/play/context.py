"""What a use case is given: who is calling and, in a server, the way to all that is stored there."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from bot.core.play.callers import Caller, Member
from bot.core.play.channel_state import ChannelState
from bot.core.play.output import Happening, Notice, Output
from bot.core.rules.base import Event, Refusal, Seat, Via
from bot.core.rules.dice import Dice
from bot.core.rules.game import Games
from bot.core.rules.scene import GameKey, Scene, Slot
from bot.core.rules.state import GameSettings, ServerSettings
from bot.core.store import guilds
from bot.core.store.database import Transaction
from bot.core.store.record_store import R, RecordStore, StoredRecord

if TYPE_CHECKING:
    from bot.core.play.game import GamePlay, SceneUseCases

S = TypeVar("S", bound=Scene)
T = TypeVar("T", bound=GameSettings)


@dataclass
class Context:
    """Anywhere, a direct message included. It has no transaction, so it can reach nothing that is stored."""

    games: "Games[GamePlay]"
    dice: Dice
    member: Member
    system: GameKey | None = None
    """The game that was asked about, if one was."""

    @property
    def settings(self) -> ServerSettings:
        return ServerSettings()

    def settings_of(self, model: type[T]) -> T:
        return model.model_validate(self.settings.games.get(model.system, {}))

    @property
    def game(self) -> "GamePlay":
        """The game that is played here."""
        return self.games[self.system] if self.system else self.games.default

    @property
    def games_in_reach(self) -> "list[GamePlay]":
        """The game that a question is about or, where none has been chosen, all of them."""
        return [self.game] if self.system or isinstance(self, ActionContext) else list(self.games)

    def about(self, system: GameKey | None) -> "Context":
        """For a question about one game. Any but the one played here has only its catalogue."""
        if not system or (isinstance(self, ActionContext) and system == self.game.key):
            return self
        return Context(self.games, self.dice, self.member, system)

    def require_system(self, wanted: GameKey, played: "GamePlay | None" = None) -> None:
        """Refuse what belongs to a game other than the one being played."""
        if (played := played or self.game).key != wanted:
            title = self.games[wanted].title
            raise Refusal(f"That belongs to {title}, and this game is {played.title}. See /redline help.")


class ActionContext(Context):
    """One action in one of a server's channels, inside its transaction."""

    def __init__(self, games: "Games[GamePlay]", dice: Dice, tx: Transaction, caller: Caller, now: float) -> None:
        super().__init__(games, dice, caller.member)
        self.tx, self.caller, self.now = tx, caller, now
        self.channel = ChannelState(tx, games, caller)
        self.output = Output()

    def elsewhere(self, channel_id: int) -> "ActionContext":
        """The same member in another of the server's channels, in the same transaction."""
        caller = self.caller._replace(channel_id=channel_id, interaction_id=None)
        return ActionContext(self.games, self.dice, self.tx, caller, self.now)

    @cached_property
    def chosen(self) -> tuple[ServerSettings, GameKey | None]:
        """The server's settings, and the channel's own game if it has one."""
        return guilds.settings(self.tx, self.caller.guild_id, self.caller.channel_id, self.caller.parent_id)

    @property
    def settings(self) -> ServerSettings:
        return self.chosen[0]

    @property
    def game(self) -> "GamePlay":
        return self.games[self.chosen[1] or self.settings.system or self.games.default.key]

    def game_in(self, slot: Slot) -> "GamePlay":
        """The game of the scene that is running in a slot, or else the channel's."""
        scene = self.channel.state.scene(slot)
        return self.games[scene.system] if scene and not scene.over else self.game

    def use_cases(self, scene: Scene) -> "SceneUseCases":
        game = self.games[scene.system]
        return game.chases if scene.slot == "chase" else game.travel

    def running(self, kind: type[S]) -> S:
        """The scene that a use case of one game needs."""
        self.require_system(kind.model_fields["system"].default, self.game_in(kind.slot))
        scene = self.channel.live(kind.slot)
        assert isinstance(scene, kind)
        return scene

    def play(self, scene: Scene, events: Iterable[Event], via: Via = "") -> None:
        """Keep the scene as it now is, and tell how it got there."""
        self.channel.put(scene)
        self.output.tell(scene, events, via)

    @property
    def my_seat(self) -> Seat | None:
        return self.channel.seat_of(self.member)

    def records(self, model: type[R]) -> RecordStore[R]:
        return RecordStore(self.tx, self.caller.guild_id, model)

    def readable(self, model: type[R]) -> RecordStore[R]:
        """A prepared scene, or a character that is not in use, is for its owner and Manage Server alone."""
        private = model.kind != "vehicle" and not self.caller.manager
        return RecordStore(self.tx, self.caller.guild_id, model, self.member.id if private else None)

    def notify(self, stored: StoredRecord[R], what: Happening, pinged: bool = False) -> None:
        """Tell a record's owner what has been done to it, unless they did it themself."""
        if stored.owner_id != self.member.id:
            self.output.notices.append(Notice(stored.owner_id, what, stored.record.kind, stored.record.name, pinged))


def in_server(ctx: Context) -> ActionContext:
    if not isinstance(ctx, ActionContext):
        raise Refusal("That works only in a server that has Redline.")
    return ctx
