"""The one path that every action takes: do the work, then close the step, all in one transaction."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.play import garage, pace
from bot.play.pace import Clock
from bot.play.systems import keeper
from bot.play.table import Table, Waiting
from bot.rules.base import Event, Seat
from bot.rules.events import Undone
from bot.rules.scene import Scene, Slot
from bot.store import channels, history, ledger
from bot.store.channels import Sitter
from bot.store.codec import Told
from bot.store.history import Step

T = TypeVar("T")

RETRY_SECONDS = 60
"""How long an owed card waits before it is tried again."""


class AlreadyHandled(Exception):
    """Discord delivered an interaction twice."""


class View(NamedTuple):
    """All that a scene's card is drawn from."""

    slot: Slot
    scene: Scene | None
    """None once its start has been undone."""
    seats: Mapping[Seat, Sitter]
    waiting: Waiting
    clock: Clock | None
    now: float
    live: int
    events: Sequence[Event] = ()
    pings: Sequence[Seat] = ()
    undone: Mapping[int, Sequence[Event]] = {}
    """What each step that the events undo had told."""
    old_card: int | None = None
    first_step: int = 0


class Outcome(NamedTuple, Generic[T]):
    result: T
    owed: Sequence[View] = ()
    redrawn: View | None = None
    step: int = 0
    due_at: float | None = None
    changed: bool = False


def visit(table: Table, work: Callable[[Table], T]) -> Outcome[T]:
    interaction_id, written = table.caller.interaction_id, table.tx.total_changes
    if interaction_id and ledger.was_handled(table.tx, interaction_id):
        raise AlreadyHandled
    result = work(table)
    outcome = _close(table, result) if table.told or table.redrawn else Outcome(result)
    changed = table.tx.total_changes != written
    if interaction_id and changed:
        ledger.mark_handled(table.tx, interaction_id)
    return outcome._replace(changed=changed)


def waiting_for(table: Table, scene: Scene | None) -> Waiting:
    return keeper(scene).waiting(table, scene) if scene and not scene.over else Waiting()


def view(table: Table, slot: Slot, waiting: Waiting | None = None) -> View:
    scene = table.state.scene(slot)
    clock = pace.clock_of(table, scene) if scene and slot == "chase" else None
    waiting = waiting or waiting_for(table, scene)
    channel = table.channel
    old_card = channel.cards[slot][0] if slot in channel.cards else None
    return View(slot, scene, table.seats, waiting, clock, table.now, channel.live, old_card=old_card)


def _close(table: Table, result: T) -> Outcome[T]:
    channel, changed = table.channel, table.state is not table.before and not table.restored
    garage.settle_loans(table)
    waiting = _ask(table)
    if not table.told:
        channels.save(table.tx, channel)
        if channel.posted < channel.step:
            return Outcome(result, owed(table), None, channel.step, channel.due_at)
        shown = _views(table, channel.cards["chase"][1], None, waiting)
        return Outcome(result, redrawn=next(one for one in shown if one.slot == "chase"), due_at=channel.due_at)

    step = Step(channel.step + 1, table.now, channel.live if changed else None, table.images, table.told)
    history.append(table.tx, channel.channel_id, step, table.state if changed else None)
    channel.step, channel.post_at = step.number, table.now + RETRY_SECONDS
    if changed:
        channel.live = step.number
    channels.save(table.tx, channel)
    return Outcome(result, _views(table, channel.posted + 1, step, waiting), None, channel.step, channel.due_at)


def _ask(table: Table) -> dict[Slot, Waiting]:
    """Note who is awaited now, wind the clock, and ping those who were not awaited before."""
    awaited, asked = table.channel.awaited, {}
    slots: tuple[Slot, ...] = ("chase", "journey")
    for slot in slots:
        scene = table.state.scene(slot)
        waiting = asked[slot] = waiting_for(table, scene)
        pings = waiting.now - {*awaited.get(slot, ()), table.my_seat}
        if slot == "chase":
            pings |= waiting.soon - {*awaited.get("soon", ()), table.my_seat}
            awaited["soon"] = sorted(waiting.soon)
            if not scene:
                pace.keep(table, Clock())
            elif pace.wind(table, scene, waiting):
                pings = waiting.now | waiting.soon
        awaited[slot] = sorted(waiting.now)
        if scene and pings and (slot in table.told or slot == "chase"):
            table.tell(scene)
            table.told[slot].pings.extend(sorted(pings))
    return asked


def owed(table: Table) -> list[View]:
    return _views(table, table.channel.posted + 1, None, {})


def _views(table: Table, first: int, newest: Step | None, waiting: Mapping[Slot, Waiting]) -> list[View]:
    """One card for each scene, telling every step from the first on."""
    channel = table.channel
    stored = history.steps(table.tx, channel.channel_id, first, channel.step - bool(newest))
    merged: dict[Slot, Told] = {}
    for step in (*stored, newest) if newest else stored:
        for slot, told in step.told.items():
            so_far = merged.setdefault(slot, Told(told.scene, [], []))
            so_far.events.extend(told.events)
            so_far.pings.extend(told.pings)
    return [
        view(table, slot, waiting.get(slot))._replace(
            events=told.events, pings=told.pings, undone=_undone(table, told), first_step=first
        )
        for slot, told in merged.items()
    ]


def _undone(table: Table, told: Told) -> dict[int, list[Event]]:
    numbers = [event.step for event in told.events if isinstance(event, Undone)]
    steps = [history.step(table.tx, table.channel.channel_id, number) for number in numbers]
    return {step.number: [event for one in step.told.values() for event in one.events] for step in steps}
