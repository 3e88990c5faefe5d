"""What can be done to any scene: undo, hand over, end, repost, and read its log."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.play.single import Done
from bot.play.systems import SYSTEMS, keeper
from bot.play.table import COMMANDS, Member, Table
from bot.rules.base import Event, Refusal
from bot.rules.events import Ended, HandedOver, Undone
from bot.rules.scene import Scene, Slot
from bot.store import history, records


class Entry(NamedTuple):
    step: int
    at: float
    events: Sequence[Event]


def stale(slot: Slot) -> Refusal:
    return Refusal(f"That button is from a decision that has passed. Use the newest card, or {COMMANDS[slot]} status.")


def still_at(table: Table, slot: Slot, number: int, moment: str | None = None) -> Scene:
    """The scene that a button was made for, if its decision has not passed."""
    scene = table.state.scene(slot)
    if not scene or scene.over or scene.number != number or moment not in (None, scene.moment):
        raise stale(slot)
    return scene


def undo(table: Table, slot: Slot, live: int | None = None) -> None:
    """Restore the state from before the channel's last action, automatic steps included."""
    table.latest(slot)
    channel = table.channel
    if live not in (None, channel.live):
        raise stale(slot)
    step = history.step(table.tx, channel.channel_id, channel.live)
    if slot not in step.told:
        last = next(iter(step.told))
        raise Refusal(f"The last action here was in the {last}, so its GM must use {COMMANDS[last]} gm undo first.")
    gm = table.as_gm(table.latest(slot)).gm
    if not records.restore(table.tx, step.images):
        raise Refusal("That cannot be undone: a garage vehicle in it has since been changed, removed or put in play.")

    before = table.before
    channel.live = step.back or 0
    table.state, table.restored = history.state(table.tx, channel), True
    for scene in before.scenes:
        if scene != table.state.scene(scene.slot) or scene.slot == slot:
            table.tell(scene, [Undone(step=step.number, by=gm)])
    if table.state.chase and "chase" in table.told:
        SYSTEMS[table.state.chase.system].chases.undone(table)


def hand_over(table: Table, slot: Slot, to: Member | None) -> None:
    """The GM gives the scene away, or someone with Manage Server takes it."""
    scene = table.latest(slot)
    if not table.caller.manager:
        table.as_gm(scene)
    seat = table.seat(to or table.caller.member)
    if seat == scene.gm:
        raise Refusal(f"They are already this {slot}'s GM. Name another member." if to else "You are the GM already.")
    # It is kept outside the snapshots, so that the new GM can undo what came before.
    table.channel.gms[str(scene.number)] = seat
    table.before = table.state = history.state(table.tx, table.channel)
    table.tell(scene, [HandedOver(to=seat)])
    if to:
        table.ping(scene, [seat])


def end(table: Table, slot: Slot) -> None:
    scene = table.live(slot)
    if not table.caller.manager:
        table.as_gm(scene)
    keeper(scene).carry_on(table, scene.but(over=True), [Ended(slot=slot)])


def repost(table: Table, slot: Slot) -> None:
    scene = table.latest(slot)
    if table.my_seat not in scene.seats and not table.caller.manager:
        raise Refusal(f"Only those in the {slot} can repost its card.")
    table.tell(scene)


def log(table: Table, slot: Slot) -> list[Entry]:
    scene = table.latest(slot)
    steps = history.steps(table.tx, table.channel.channel_id, scene.number, table.channel.step)
    told = ((step, step.told.get(slot)) for step in steps)
    return [
        Entry(step.number, step.at, one.events)
        for step, one in told
        if one and one.scene == scene.number and one.events
    ]


def take_back(table: Table, scene: Scene, done: Done) -> None:
    """Return a vehicle to its scene after a single action, which the scene's card then tells."""
    keeper(scene).carry_on(table, scene.with_vehicle(done.vehicle), list(done.events))
