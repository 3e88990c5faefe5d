"""The one path that every action takes: do the work, then close the step, all in one transaction."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.core.play import loans, pace
from bot.core.play.pace import Clock
from bot.core.play.systems import keeper
from bot.core.play.table import Notice, Table, Waiting
from bot.core.rules.base import Event, Refusal, Seat
from bot.core.rules.events import Redone, Undone
from bot.core.rules.scene import SLOTS, Scene, Slot
from bot.core.store import channels, erasures, history, ledger
from bot.core.store.channels import Posted, Sitter
from bot.core.store.history import Step

T = TypeVar("T")

RETRY_SECONDS = 60
"""How long an owed card waits before it is tried again."""


class AlreadyHandled(Exception):
    """Discord delivered an interaction twice."""


class Rewinds(NamedTuple):
    """What a card's Undo and Redo would do."""

    undo: int = 0
    """The step that Undo takes back."""
    shown: bool = False
    """Whether the card tells that step, or names it, so that Undo need not ask."""
    next_undone: Sequence[Event] = ()
    """What it told, on a card that reports an undo or a redo."""
    redo: int = 0


class View(NamedTuple):
    """All that a scene's card is drawn from."""

    slot: Slot
    scene: Scene | None
    """None once its start has been undone."""
    seats: Mapping[Seat, Sitter]
    waiting: Waiting
    clock: Clock | None
    now: float
    rewinds: Rewinds
    edition: str = ""
    """Names the scene, and how often it has been rewound."""
    events: Sequence[Event] = ()
    pings: Sequence[Seat] = ()
    undone: Mapping[int, Sequence[Event]] = {}
    """What each step that the events undo or redo had told."""
    old_card: Posted | None = None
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
    notices: Sequence[Notice] = ()


def visit(table: Table, work: Callable[[Table], T]) -> Outcome[T]:
    interaction_id, written = table.caller.interaction_id, table.tx.total_changes
    if interaction_id and ledger.was_handled(table.tx, interaction_id):
        raise AlreadyHandled
    if erasures.server_is_going(table.tx, table.caller.guild_id):
        raise Refusal("This server's data is being deleted. Try again when that is done.")
    result = work(table)
    outcome = _close(table, result) if table.told or table.redrawn else Outcome(result, wake_at=table.wake_at)
    changed = table.tx.total_changes != written
    if interaction_id and changed:
        ledger.mark_handled(table.tx, interaction_id)
    return outcome._replace(changed=changed, notices=table.notices)


def visit_elsewhere(table: Table, channel_id: int, work: Callable[[Table], None]) -> None:
    """Act in another of the server's channels. The timer posts its cards."""
    visit(table.elsewhere(channel_id), work)
    channels.postpone(table.tx, channel_id, table.now, {})
    table.wake_at = table.now


def waiting_for(table: Table, scene: Scene | None) -> Waiting:
    if not scene or scene.over:
        return Waiting()
    waiting = keeper(scene).waiting(table, scene)
    if any(table.seats[seat].member_id is None for seat in waiting.now):
        # A member who asked to be forgotten has left their seat to the GM, and a GM theirs to the players.
        heirs = {scene.gm} if table.seats[scene.gm].member_id else scene.seats
        return waiting._replace(now=waiting.now | heirs)
    return waiting


def view(table: Table, slot: Slot, waiting: Waiting | None = None) -> View:
    scene, channel = table.state.scene(slot), table.channel
    return View(
        slot,
        scene,
        table.seats,
        waiting or waiting_for(table, scene),
        pace.clock_of(table, scene) if scene and slot == "chase" else None,
        table.now,
        Rewinds(undo=channel.live.get(slot, 0)),
        edition=table.edition(scene) if scene else "",
        old_card=channel.cards.get(slot),
    )


def refresh(table: Table) -> None:
    """Change nothing, but draw the channel's cards as things now stand."""
    table.redrawn = True


def _close(table: Table, result: T) -> Outcome[T]:
    channel = table.channel
    loans.settle_loans(table)
    waiting = {slot: _ask(table, slot) for slot in SLOTS}
    owed = _stored(table, channel.posted + 1) + ([_append(table)] if table.told else [])
    channels.save(table.tx, channel)
    if table.renamed:
        table.reseat(table.renamed, table.seats[table.renamed])
    outcome = Outcome(result, step=channel.step, wake_at=table.wake_at or channel.due_at)
    if owed:
        return outcome._replace(owed=_unposted(table, owed, waiting))
    if "chase" not in channel.cards or not table.state.chase:
        return outcome
    shown = _stored(table, channel.cards["chase"].first)
    return outcome._replace(redrawn=_telling(table, "chase", shown, waiting["chase"]))


def _append(table: Table) -> Step:
    """An undo, like a reminder, adds a step with no snapshot of its own."""
    channel = table.channel
    changed = [slot for slot in SLOTS if table.state.scene(slot) is not table.stored.scene(slot)]
    step = Step(table.step, table.now, {slot: channel.live.get(slot, 0) for slot in changed}, table.images, table.told)
    history.append(table.tx, channel.channel_id, step, table.state)
    channel.step, channel.post_at = step.number, table.now + RETRY_SECONDS
    channel.live |= dict.fromkeys(changed, step.number)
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
    return history.since(table.tx, channel.channel_id, first) if first <= channel.step else []


def _unposted(table: Table, steps: list[Step], waiting: Mapping[Slot, Waiting]) -> list[View]:
    """One card for each scene that the steps speak of, leaving out what its own last card has told."""
    views = []
    for slot in dict.fromkeys(slot for step in steps for slot in step.told):
        told_up_to = table.channel.cards[slot].last if slot in table.channel.cards else 0
        if news := [step for step in steps if slot in step.told and step.number > told_up_to]:
            views.append(_telling(table, slot, news, waiting[slot]))
    return views


def _telling(table: Table, slot: Slot, steps: list[Step], waiting: Waiting) -> View:
    steps = [step for step in steps if slot in step.told]
    events = [event for step in steps for event in step.told[slot].events]
    rewound = [event.step for event in events if isinstance(event, Undone | Redone)]
    return view(table, slot, waiting)._replace(
        events=events,
        pings=[seat for step in steps for seat in step.told[slot].pings],
        undone={number: told_by(table, slot, number) for number in rewound},
        rewinds=_rewinds(table, slot, steps),
        first_step=steps[0].number,
        last_told_at=steps[-1].at,
    )


def told_by(table: Table, slot: Slot, number: int) -> Sequence[Event]:
    return history.step(table.tx, table.channel.channel_id, number).events_for(slot)


def _rewinds(table: Table, slot: Slot, steps: list[Step]) -> Rewinds:
    live = table.channel.live.get(slot, 0)
    if not any(isinstance(event, Undone | Redone) for event in steps[-1].told[slot].events):
        return Rewinds(live, shown=steps[-1].number == live)
    redo = history.last_undone(table.tx, table.channel.channel_id, slot, live)
    return Rewinds(live, True, told_by(table, slot, live) if live else (), redo.number if redo else 0)
