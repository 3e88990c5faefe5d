"""The one path that every action takes: do the work, then close the step, all in one transaction."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.core.play import loans, pace
from bot.core.play.context import ActionContext, Notice, Waiting
from bot.core.play.pace import Clock
from bot.core.play.systems import keeper
from bot.core.rules.base import Event, Refusal, Seat
from bot.core.rules.events import Redone, Undone
from bot.core.rules.scene import SLOTS, Scene, Slot
from bot.core.store import channels, erasures, history, ledger
from bot.core.store.channels import Posted, SeatHolder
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
    seats: Mapping[Seat, SeatHolder]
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
    last_step_at: float = 0


class Outcome(NamedTuple, Generic[T]):
    result: T
    owed: Sequence[View] = ()
    redrawn: View | None = None
    step: int = 0
    wake_at: float | None = None
    """When the timer next has something to do."""
    changed: bool = False
    notices: Sequence[Notice] = ()


def execute(ctx: ActionContext, work: Callable[[ActionContext], T]) -> Outcome[T]:
    interaction_id, written = ctx.caller.interaction_id, ctx.tx.total_changes
    if interaction_id and ledger.was_handled(ctx.tx, interaction_id):
        raise AlreadyHandled
    if erasures.server_is_going(ctx.tx, ctx.caller.guild_id):
        raise Refusal("This server's data is being deleted. Try again when that is done.")
    result = work(ctx)
    outcome = _close(ctx, result) if ctx.news or ctx.redrawn else Outcome(result, wake_at=ctx.wake_at)
    changed = ctx.tx.total_changes != written
    if interaction_id and changed:
        ledger.mark_handled(ctx.tx, interaction_id)
    return outcome._replace(changed=changed, notices=ctx.notices)


def execute_elsewhere(ctx: ActionContext, channel_id: int, work: Callable[[ActionContext], None]) -> None:
    """Act in another of the server's channels. The timer posts its cards."""
    execute(ctx.elsewhere(channel_id), work)
    channels.postpone(ctx.tx, channel_id, ctx.now, {})
    ctx.wake_at = ctx.now


def waiting_for(ctx: ActionContext, scene: Scene | None) -> Waiting:
    if not scene or scene.over:
        return Waiting()
    waiting = keeper(scene).waiting(ctx, scene)
    if any(ctx.seats[seat].member_id is None for seat in waiting.now):
        # A member who asked to be forgotten has left their seat to the GM, and a GM theirs to the players.
        heirs = {scene.gm} if ctx.seats[scene.gm].member_id else scene.seats
        return waiting._replace(now=waiting.now | heirs)
    return waiting


def view(ctx: ActionContext, slot: Slot, waiting: Waiting | None = None) -> View:
    scene, channel = ctx.state.scene(slot), ctx.channel
    return View(
        slot,
        scene,
        ctx.seats,
        waiting or waiting_for(ctx, scene),
        pace.clock_of(ctx, scene) if scene and slot == "chase" else None,
        ctx.now,
        Rewinds(undo=channel.live.get(slot, 0)),
        edition=ctx.edition(scene) if scene else "",
        old_card=channel.cards.get(slot),
    )


def refresh(ctx: ActionContext) -> None:
    """Change nothing, but draw the channel's cards as things now stand."""
    ctx.redrawn = True


def _close(ctx: ActionContext, result: T) -> Outcome[T]:
    channel = ctx.channel
    loans.settle_loans(ctx)
    waiting = {slot: _ask(ctx, slot) for slot in SLOTS}
    owed = _stored(ctx, channel.posted + 1) + ([_append(ctx)] if ctx.news else [])
    channels.save(ctx.tx, channel)
    if ctx.renamed:
        ctx.reseat(ctx.renamed, ctx.seats[ctx.renamed])
    outcome = Outcome(result, step=channel.step, wake_at=ctx.wake_at or channel.due_at)
    if owed:
        return outcome._replace(owed=_unposted(ctx, owed, waiting))
    if "chase" not in channel.cards or not ctx.state.chase:
        return outcome
    shown = _stored(ctx, channel.cards["chase"].first)
    return outcome._replace(redrawn=_telling(ctx, "chase", shown, waiting["chase"]))


def _append(ctx: ActionContext) -> Step:
    """An undo, like a reminder, adds a step with no snapshot of its own."""
    channel = ctx.channel
    changed = [slot for slot in SLOTS if ctx.state.scene(slot) is not ctx.snapshot.scene(slot)]
    step = Step(ctx.step, ctx.now, {slot: channel.live.get(slot, 0) for slot in changed}, ctx.old_versions, ctx.news)
    history.append(ctx.tx, channel.channel_id, step, ctx.state)
    channel.step, channel.post_at = step.number, ctx.now + RETRY_SECONDS
    channel.live |= dict.fromkeys(changed, step.number)
    return step


def _ask(ctx: ActionContext, slot: Slot) -> Waiting:
    """Note who is awaited, and ping those who were not before. A new turn pings all who have no orders in."""
    scene, awaited = ctx.state.scene(slot), ctx.channel.awaited
    waiting = waiting_for(ctx, scene)
    pings = waiting.now - {*awaited.get(slot, ()), ctx.my_seat}
    awaited[slot] = sorted(waiting.now)
    if slot == "chase":
        pings |= waiting.soon - {*awaited.get("soon", ()), ctx.my_seat}
        awaited["soon"] = sorted(waiting.soon)
        if pace.turn_has_opened(ctx, waiting):
            pings = waiting.now | waiting.soon
        pace.update_clock(ctx, waiting)
    if scene and pings and (slot in ctx.news or slot == "chase"):
        ctx.ping(scene, sorted(pings))
    return waiting


def _stored(ctx: ActionContext, first: int) -> list[Step]:
    channel = ctx.channel
    return history.since(ctx.tx, channel.channel_id, first) if first <= channel.step else []


def _unposted(ctx: ActionContext, steps: list[Step], waiting: Mapping[Slot, Waiting]) -> list[View]:
    """One card for each scene that the steps speak of, leaving out what its own last card has told."""
    views = []
    for slot in dict.fromkeys(slot for step in steps for slot in step.news):
        told_up_to = ctx.channel.cards[slot].last if slot in ctx.channel.cards else 0
        if news := [step for step in steps if slot in step.news and step.number > told_up_to]:
            views.append(_telling(ctx, slot, news, waiting[slot]))
    return views


def _telling(ctx: ActionContext, slot: Slot, steps: list[Step], waiting: Waiting) -> View:
    steps = [step for step in steps if slot in step.news]
    events = [event for step in steps for event in step.news[slot].events]
    rewound = [event.step for event in events if isinstance(event, Undone | Redone)]
    return view(ctx, slot, waiting)._replace(
        events=events,
        pings=[seat for step in steps for seat in step.news[slot].pings],
        undone={number: events_of_step(ctx, slot, number) for number in rewound},
        rewinds=_rewinds(ctx, slot, steps),
        first_step=steps[0].number,
        last_step_at=steps[-1].at,
    )


def events_of_step(ctx: ActionContext, slot: Slot, number: int) -> Sequence[Event]:
    return history.step(ctx.tx, ctx.channel.channel_id, number).events_for(slot)


def _rewinds(ctx: ActionContext, slot: Slot, steps: list[Step]) -> Rewinds:
    live = ctx.channel.live.get(slot, 0)
    if not any(isinstance(event, Undone | Redone) for event in steps[-1].news[slot].events):
        return Rewinds(live, shown=steps[-1].number == live)
    redo = history.last_undone(ctx.tx, ctx.channel.channel_id, slot, live)
    return Rewinds(live, True, events_of_step(ctx, slot, live) if live else (), redo.number if redo else 0)
