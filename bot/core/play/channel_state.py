"""One channel's scenes and seats, each read at most once in a transaction."""

from functools import cached_property
from typing import TypeVar

from bot.core.play.callers import Caller, Member
from bot.core.rules.base import Refusal, Seat
from bot.core.rules.game import GameRules, Games
from bot.core.rules.scene import SLOTS, Scene, Slot
from bot.core.rules.state import State
from bot.core.store import channels
from bot.core.store.channels import Channel, SeatHolder
from bot.core.store.database import Transaction
from bot.core.store.history import History
from bot.core.store.scenes import Notes, load_notes, save_notes

S = TypeVar("S", bound=Scene)

COMMANDS: dict[Slot, str] = {"chase": "/chase", "journey": "/travel"}


class ChannelState:
    def __init__(self, tx: Transaction, games: Games[GameRules], caller: Caller) -> None:
        self._tx, self._caller = tx, caller
        self.history = History(tx, games, caller.channel_id)
        self._notes: dict[int, Notes] = {}
        self._renamed: Seat | None = None

    @cached_property
    def row(self) -> Channel:
        return channels.load(self._tx, self._caller.guild_id, self._caller.channel_id)

    @cached_property
    def before(self) -> State:
        """As this action found it."""
        return self._load()

    @cached_property
    def snapshot(self) -> State:
        """As the history has it. Whatever differs from this at the end gets a new snapshot."""
        return self.before

    @cached_property
    def state(self) -> State:
        """As this action has left it so far."""
        return self.before

    def _load(self) -> State:
        return State(*(self.scene_at(slot, self.row.live.get(slot, 0)) for slot in SLOTS))

    def reload(self) -> None:
        """Read the scenes again, after a change to their notes or to which steps are live."""
        assert self.state is self.snapshot
        self.state = self.snapshot = self._load()

    def put(self, scene: Scene) -> None:
        self.state = self.state.with_scene(scene)

    def scene_at(self, slot: Slot, step: int) -> Scene | None:
        """A scene as a step left it, with any handover and recall since."""
        if not (scene := self.history.scene(slot, step) if step else None):
            return None
        notes = self.notes(scene)
        if recalled := {garage_id for garage_id, at in notes.recalled if step < at}:
            scene = scene.with_each(lambda one: one.but(garage_id=None) if one.garage_id in recalled else one)
        return scene if notes.gm is None else scene.but(gm=notes.gm)

    def latest(self, slot: Slot) -> Scene:
        """The scene in a slot, even if it is over."""
        if not (scene := self.state.scene(slot)):
            raise Refusal(f"There is no {slot} in this channel. Begin one with {COMMANDS[slot]} start.")
        return scene

    def live(self, slot: Slot) -> Scene:
        """The scene in a slot, which must still be running."""
        if (scene := self.latest(slot)).over:
            command = COMMANDS[slot]
            raise Refusal(
                f"The {slot} is over. Begin another with {command} start, or reopen it with {command} gm undo."
            )
        return scene

    def earlier(self, scene: S) -> S | None:
        """The scene as this action found it, or None if the action began it."""
        old = self.before.scene(scene.slot)
        return old if isinstance(old, type(scene)) and old.number == scene.number else None

    def notes(self, scene: Scene) -> Notes:
        if scene.number not in self._notes:
            self._notes[scene.number] = load_notes(self._tx, self._caller.channel_id, scene.number)
        return self._notes[scene.number]

    def note(self, scene: Scene, notes: Notes) -> None:
        """Store a scene's notes, if they have changed."""
        if notes != self.notes(scene):
            self._notes[scene.number] = notes
            save_notes(self._tx, self._caller.channel_id, scene.number, notes)

    def edition(self, scene: Scene) -> str:
        """For a control's id. It changes with each undo and redo, so an old button never meets a rewritten past."""
        return f"{scene.number:x}.{self.notes(scene).rewinds}"

    @cached_property
    def step(self) -> int:
        """The number for this action's step. Discord's ids only rise, so even an erased number never comes back."""
        return max(self.row.step + 1, self._caller.interaction_id or 0)

    @cached_property
    def seats(self) -> dict[Seat, SeatHolder]:
        """With the caller under the name that they have now."""
        seats, me = channels.seats(self._tx, self._caller.channel_id), self._caller.member
        for seat, holder in seats.items():
            if holder.member_id == me.id and holder.name != me.name:
                seats[seat], self._renamed = holder._replace(name=me.name), seat
        return seats

    def seat_of(self, member: Member) -> Seat | None:
        return next((seat for seat, holder in self.seats.items() if holder.member_id == member.id), None)

    def seat(self, member: Member) -> Seat:
        """The member's seat, made if they have none."""
        if member.bot:
            raise Refusal(f"{member.name} is a bot, and cannot play. Leave the member out to get an NPC.")
        seat = self.seat_of(member) or len(self.seats) + 1
        channels.ensure(self._tx, self._caller.guild_id, self._caller.channel_id)
        if not (holder := self.seats.get(seat)):
            holder = SeatHolder(member.id, "", channels.away_until(self._tx, self._caller.guild_id, member.id))
        self.reseat(seat, holder._replace(name=member.name))
        return seat

    def reseat(self, seat: Seat, holder: SeatHolder) -> None:
        self.seats[seat] = holder
        channels.save_seat(self._tx, self._caller.channel_id, seat, holder)

    def save(self) -> None:
        channels.save(self._tx, self.row)
        if self._renamed:
            self.reseat(self._renamed, self.seats[self._renamed])
