"""One visit to one channel's game: who is calling, what is in play, and what they have done so far."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from bot.core.rules.base import Event, Refusal, Seat, Via
from bot.core.rules.dice import Dice
from bot.core.rules.scene import TITLES, Scene, Slot, SystemKey
from bot.core.rules.state import HouseRules, State
from bot.core.store import channels, guilds, history
from bot.core.store.channels import Channel, SeatHolder
from bot.core.store.codec import SceneNews
from bot.core.store.database import Transaction
from bot.core.store.record_store import R, RecordStore, StoredRecord
from bot.core.store.scenes import Notes, load_notes, save_notes

S = TypeVar("S", bound=Scene)

COMMANDS: dict[Slot, str] = {"chase": "/chase", "journey": "/travel"}


class Member(NamedTuple):
    id: int
    name: str
    bot: bool = False


class Caller(NamedTuple):
    guild_id: int
    """0 in a direct message."""
    channel_id: int
    member: Member = Member(0, "")
    """Nobody, when a deadline or a restart is calling."""
    manager: bool = False
    parent_id: int | None = None
    interaction_id: int | None = None


class Waiting(NamedTuple):
    """Whom a scene needs."""

    now: frozenset[Seat] = frozenset()
    soon: frozenset[Seat] = frozenset()
    """Those with decisions to come this turn, who could seal orders."""
    turn: int = 0
    sealed: frozenset[int] = frozenset()
    """The people who have orders in. Their content never leaves `orders`."""
    repeatable: bool = False
    stood_in_for: frozenset[int] = frozenset()
    """Those of the sealed whom the autopilot plays instead."""


class Notice(NamedTuple):
    """News for a record's owner, who may not be able to see the channel where it happened."""

    owner_id: int
    what: Literal["borrowed", "changed", "removed"]
    kind: str
    name: str
    pinged: bool = False
    """A card here mentions them, which is enough if they can see it."""


@dataclass
class ActionContext:
    tx: Transaction
    caller: Caller
    now: float
    dice: Dice
    news: dict[Slot, SceneNews] = field(default_factory=dict)
    old_versions: list[int] = field(default_factory=list)
    """The records that this visit changed, as they were."""
    notices: list[Notice] = field(default_factory=list)
    rewound: Collection[Slot] = ()
    """The scenes that an undo or a redo has moved."""
    redrawn: bool = False
    """The chase's card is out of date, though nothing has happened."""
    wake_at: float | None = None
    """Set when the visit has left cards owed in other channels."""
    renamed: Seat | None = None
    _notes: dict[int, Notes] = field(default_factory=dict)

    @cached_property
    def channel(self) -> Channel:
        return channels.load(self.tx, self.caller.guild_id, self.caller.channel_id)

    @cached_property
    def before(self) -> State:
        """As this visit found it."""
        return self._load()

    @cached_property
    def snapshot(self) -> State:
        """As the history has it. Whatever differs from this at the end gets a snapshot."""
        return self.before

    @cached_property
    def state(self) -> State:
        return self.before

    def _load(self) -> State:
        scenes = {slot: self.scene_at(slot, step) for slot, step in self.channel.live.items() if step}
        return State().but(**scenes)

    def reload(self) -> None:
        """Read the scenes again, after a change to their notes or to which steps are live."""
        assert self.state is self.snapshot
        self.state = self.snapshot = self._load()

    def scene_at(self, slot: Slot, step: int) -> Scene | None:
        """A scene as a step left it, with any handover and recall since."""
        if not (scene := history.scene(self.tx, self.caller.channel_id, slot, step)):
            return None
        notes = self.notes(scene)
        if recalled := {garage_id for garage_id, at in notes.recalled if step < at}:
            scene = scene.with_each(lambda one: one.but(garage_id=None) if one.garage_id in recalled else one)
        return scene if notes.gm is None else scene.but(gm=notes.gm)

    def notes(self, scene: Scene) -> Notes:
        if scene.number not in self._notes:
            self._notes[scene.number] = load_notes(self.tx, self.caller.channel_id, scene.number)
        return self._notes[scene.number]

    def note(self, scene: Scene, notes: Notes) -> None:
        if notes != self.notes(scene):
            self._notes[scene.number] = notes
            save_notes(self.tx, self.caller.channel_id, scene.number, notes)

    def edition(self, scene: Scene) -> str:
        """For a control's id. It changes with each undo and redo, so an old button never meets a rewritten past."""
        return f"{scene.number}.{self.notes(scene).rewinds}"

    @cached_property
    def step(self) -> int:
        """The number for this visit's step. Discord's ids only rise, so even an erased number never comes back."""
        return max(self.channel.step + 1, self.caller.interaction_id or 0)

    def elsewhere(self, channel_id: int) -> "ActionContext":
        """The same member's visit to another of the server's channels, in the same transaction."""
        return ActionContext(
            self.tx, self.caller._replace(channel_id=channel_id, interaction_id=None), self.now, self.dice
        )

    @cached_property
    def seats(self) -> dict[Seat, SeatHolder]:
        """With the caller under the name that they have now."""
        seats, me = channels.seats(self.tx, self.caller.channel_id), self.caller.member
        for seat, holder in seats.items():
            if holder.member_id == me.id and holder.name != me.name:
                seats[seat], self.renamed = holder._replace(name=me.name), seat
        return seats

    @cached_property
    def settings(self) -> tuple[HouseRules, SystemKey | None]:
        return guilds.rules(self.tx, self.caller.guild_id, self.caller.channel_id, self.caller.parent_id)

    @property
    def rules(self) -> HouseRules:
        return self.settings[0]

    @property
    def system(self) -> SystemKey:
        return self.settings[1] or self.rules.system

    def records(self, model: type[R]) -> RecordStore[R]:
        return RecordStore(self.tx, self.caller.guild_id, model)

    def readable(self, model: type[R]) -> RecordStore[R]:
        """A character that is not in use, such as a GM's NPC, is for its owner and Manage Server alone."""
        private = model.kind == "character" and not self.caller.manager
        return RecordStore(self.tx, self.caller.guild_id, model, self.caller.member.id if private else None)

    def notify(
        self, stored: StoredRecord[R], what: Literal["borrowed", "changed", "removed"], pinged: bool = False
    ) -> None:
        if stored.owner_id != self.caller.member.id:
            self.notices.append(Notice(stored.owner_id, what, stored.record.kind, stored.record.name, pinged))

    def seat_of(self, member: Member) -> Seat | None:
        return next((seat for seat, holder in self.seats.items() if holder.member_id == member.id), None)

    @property
    def my_seat(self) -> Seat | None:
        return self.seat_of(self.caller.member)

    def seat(self, member: Member) -> Seat:
        """The member's seat in this channel, made if they have none."""
        if member.bot:
            raise Refusal(f"{member.name} is a bot, and cannot play. Leave the member out to get an NPC.")
        seat = self.seat_of(member) or len(self.seats) + 1
        channels.ensure(self.tx, self.caller.guild_id, self.caller.channel_id)
        self.reseat(seat, self.seats.get(seat, SeatHolder(member.id, ""))._replace(name=member.name))
        return seat

    def reseat(self, seat: Seat, holder: SeatHolder) -> None:
        self.seats[seat] = holder
        channels.save_seat(self.tx, self.caller.channel_id, seat, holder)

    def latest(self, slot: Slot) -> Scene:
        """The scene in a slot, even if it is over."""
        if not (scene := self.state.scene(slot)):
            raise Refusal(f"There is no {slot} in this channel. Begin one with {COMMANDS[slot]} start.")
        return scene

    def live(self, slot: Slot) -> Scene:
        if (scene := self.latest(slot)).over:
            command = COMMANDS[slot]
            raise Refusal(
                f"The {slot} is over. Begin another with {command} start, or reopen it with {command} gm undo."
            )
        return scene

    def running(self, kind: type[S]) -> S:
        """The scene that a use case of one system needs."""
        scene, wanted = self.state.scene(kind.slot), kind.model_fields["system"].default
        self.require_system(wanted, scene.system if scene and not scene.over else None)
        scene = self.live(kind.slot)
        assert isinstance(scene, kind)
        return scene

    def require_system(self, wanted: SystemKey, played: SystemKey | None = None) -> None:
        if (played := played or self.system) != wanted:
            raise Refusal(f"That belongs to {TITLES[wanted]}, and this game is {TITLES[played]}. See /redline help.")

    def is_gm(self, scene: Scene) -> bool:
        return self.my_seat == scene.gm

    def as_gm(self, scene: S) -> S:
        if not self.is_gm(scene):
            when = "You" if self.caller.manager else "If they have left the server, a player"
            takeover = f"{when} can take over with {COMMANDS[scene.slot]} gm handover."
            raise Refusal(f"Only this {scene.slot}'s GM can do that. {takeover}")
        return scene

    def acting_for(self, scene: Scene, seat: Seat | None, name: str) -> Via:
        """Refuse unless the seat is the caller's or they are the GM, whose stand-in moves are labelled."""
        if seat is not None and seat == self.my_seat:
            return ""
        if not self.is_gm(scene):
            raise Refusal(f"That is for {name} or the GM to do. {COMMANDS[scene.slot]} status shows your own moves.")
        return "" if seat is None else "gm"

    def allow_typed(self, roll: int | None, scene: Scene | None) -> None:
        """Outside a scene, the GM is whoever runs one in this channel, or has Manage Server."""
        if roll is None or self.rules.typed_rolls:
            return
        if not (self.is_gm(scene) if scene else self.caller.manager or any(map(self.is_gm, self.state.running))):
            raise Refusal("This server lets only a scene's GM type a roll. Leave roll out, and the bot will roll.")

    def opened(self, scene: S) -> S:
        """Make the caller the GM of a new scene, if its slot is free."""
        old = self.state.scene(scene.slot)
        if old and not old.over and not (old.settled and (self.is_gm(old) or self.caller.manager)):
            command = COMMANDS[old.slot]
            raise Refusal(
                f"This channel already has a {old.slot}. Its GM can close it with {command} gm end, or use a thread. "
                f"If the GM has left the server, a player can take over with {command} gm handover."
            )
        return scene.but(number=self.step, gm=self.seat(self.caller.member))

    def earlier(self, scene: S) -> S | None:
        """The scene as this visit found it, or None if the visit began it."""
        old = self.before.scene(scene.slot)
        return old if isinstance(old, type(scene)) and old.number == scene.number else None

    def put(self, scene: Scene) -> None:
        self.state = self.state.but(**{scene.slot: scene})

    def tell(self, scene: Scene, events: Iterable[Event] = (), via: Via = "") -> None:
        """Owe the scene a new card."""
        told = self.news.setdefault(scene.slot, SceneNews(scene.number, [], []))
        told.events.extend(event.but(via=via) if via and not n else event for n, event in enumerate(events))

    def ping(self, scene: Scene, seats: Iterable[Seat]) -> None:
        self.tell(scene)
        self.news[scene.slot].pings.extend(seats)

    def play(self, scene: Scene, events: Iterable[Event], via: Via = "") -> None:
        self.put(scene)
        self.tell(scene, events, via)
