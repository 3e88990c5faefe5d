"""The one path that every action takes: do the work, then close the step, all in one transaction."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.play import loans, pace
from bot.play.pace import Clock
from bot.play.systems import keeper
from bot.play.table import Table, Waiting
from bot.rules.base import Event, Seat
from bot.rules.events import Undone
from bot.rules.scene import SLOTS, Scene, Slot
from bot.store import channels, history, ledger
from bot.store.channels import Sitter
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
    last_told_at: float = 0


class Outcome(NamedTuple, Generic[T]):
    result: T
    owed: Sequence[View] = ()
    redrawn: View | None = None
    step: int = 0
    wake_at: float | None = None
    """When the timer next has something to do."""
    changed: bool = False


def visit(table: Table, work: Callable[[Table], T]) -> Outcome[T]:
    interaction_id, written = table.caller.interaction_id, table.tx.total_changes
    if interaction_id and ledger.was_handled(table.tx, interaction_id):
        raise AlreadyHandled
    result = work(table)
    outcome = _close(table, result) if table.told or table.redrawn else Outcome(result, wake_at=table.wake_at)
    changed = table.tx.total_changes != written
    if interaction_id and changed:
        ledger.mark_handled(table.tx, interaction_id)
    return outcome._replace(changed=changed)


def waiting_for(table: Table, scene: Scene | None) -> Waiting:
    if not scene or scene.over:
        return Waiting()
    waiting = keeper(scene).waiting(table, scene)
    if any(table.seats[seat].member_id is None for seat in waiting.now):
        # A member who asked to be forgotten has left their seat to the GM.
        return waiting._replace(now=waiting.now | {scene.gm})
    return waiting


def view(table: Table, slot: Slot, waiting: Waiting | None = None) -> View:
    scene, channel = table.state.scene(slot), table.channel
    clock = pace.clock_of(table, scene) if scene and slot == "chase" else None
    old_card = channel.cards[slot].message_id if slot in channel.cards else None
    waiting = waiting or waiting_for(table, scene)
    return View(slot, scene, table.seats, waiting, clock, table.now, channel.live, old_card=old_card)


def _close(table: Table, result: T) -> Outcome[T]:
    channel = table.channel
    loans.settle_loans(table)
    waiting = {slot: _ask(table, slot) for slot in SLOTS}
    owed = _stored(table, channel.posted + 1) + ([_append(table)] if table.told else [])
    channels.save(table.tx, channel)
    outcome = Outcome(result, step=channel.step, wake_at=table.wake_at or channel.due_at)
    if owed:
        return outcome._replace(owed=_unposted(table, owed, waiting))
    shown = _stored(table, channel.cards["chase"].first)
    return outcome._replace(redrawn=_telling(table, "chase", shown, waiting["chase"]))


def _append(table: Table) -> Step:
    """An undo, like a reminder, adds a step with no state of its own."""
    channel, changed = table.channel, table.state is not table.before and not table.restored
    step = Step(channel.step + 1, table.now, channel.live if changed else None, table.images, table.told)
    history.append(table.tx, channel.channel_id, step, table.state if changed else None)
    channel.step, channel.post_at = step.number, table.now + RETRY_SECONDS
    if changed:
        channel.live = step.number
    return step


def _ask(table: Table, slot: Slot) -> Waiting:
    """Note who is awaited, and ping those who were not before. A new turn pings all who have no orders in."""
    scene, awaited = table.state.scene(slot), table.channel.awaited
    waiting = waiting_for(table, scene)
    pings = waiting.now - {*awaited.get(slot, ()), table.my_seat}
    awaited[slot] = sorted(waiting.now)
    if slot == "chase":
        pings |= waiting.soon - {*awaited.get("soon", ()), table.my_seat}
        awaited["soon"] = sorted(waiting.soon)
        if pace.turn_has_opened(table, waiting):
            pings = waiting.now | waiting.soon
        pace.wind(table, waiting)
    if scene and pings and (slot in table.told or slot == "chase"):
        table.ping(scene, sorted(pings))
    return waiting


def _stored(table: Table, first: int) -> list[Step]:
    channel = table.channel
    return list(history.steps(table.tx, channel.channel_id, first, channel.step)) if first <= channel.step else []


def _unposted(table: Table, steps: list[Step], waiting: Mapping[Slot, Waiting]) -> list[View]:
    """One card for each scene that the steps speak of, leaving out what its own last card has told."""
    views = []
    for slot in dict.fromkeys(slot for step in steps for slot in step.told):
        told_up_to = table.channel.cards[slot].last if slot in table.channel.cards else 0
        if news := [step for step in steps if slot in step.told and step.number > told_up_to]:
            views.append(_telling(table, slot, news, waiting[slot]))
    return views


def _telling(table: Table, slot: Slot, steps: list[Step], waiting: Waiting) -> View:
    told = [step.told[slot] for step in steps if slot in step.told]
    events = [event for one in told for event in one.events]
    undone = [history.step(table.tx, table.channel.channel_id, one.step) for one in events if type(one) is Undone]
    return view(table, slot, waiting)._replace(
        events=events,
        pings=[seat for one in told for seat in one.pings],
        undone={step.number: [event for one in step.told.values() for event in one.events] for step in undone},
        first_step=steps[0].number,
        last_told_at=steps[-1].at,
    )
