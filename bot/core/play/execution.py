"""The one path that every action takes: do the work, then close the step, all in one transaction."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.core.play import loans, pace, views
from bot.core.play.context import ActionContext
from bot.core.play.output import Notice
from bot.core.play.views import View
from bot.core.play.waiting import Waiting, waiting_for
from bot.core.rules.base import Refusal
from bot.core.rules.scene import SLOTS, Slot
from bot.core.store import channels, erasures, ledger
from bot.core.store.history import Step

T = TypeVar("T")

RETRY_SECONDS = 60
"""How long an owed card waits before it is tried again."""


class AlreadyHandled(Exception):
    """Discord delivered an interaction twice."""


class Outcome(NamedTuple, Generic[T]):
    result: T
    owed: Sequence[View] = ()
    redrawn: View | None = None
    step: int = 0
    wake_at: float | None = None
    """When the timer next has something to do."""
    changed: bool = False
    notices: Sequence[Notice] = ()
    asides: Sequence[str] = ()


def execute(ctx: ActionContext, work: Callable[[ActionContext], T]) -> Outcome[T]:
    """Run a use case once for its interaction, and store all that follows from it."""
    interaction_id, written = ctx.caller.interaction_id, ctx.tx.total_changes
    if interaction_id and ledger.was_handled(ctx.tx, interaction_id):
        raise AlreadyHandled
    if erasures.server_is_going(ctx.tx, ctx.caller.guild_id):
        raise Refusal("This server's data is being deleted. Try again when that is done.")

    outcome = Outcome(work(ctx), wake_at=ctx.output.wake_at)
    if ctx.output.news or ctx.output.redrawn:
        outcome = _close_step(ctx, outcome)

    changed = ctx.tx.total_changes != written
    if interaction_id and changed:
        ledger.mark_handled(ctx.tx, interaction_id)
    return outcome._replace(changed=changed, notices=ctx.output.notices, asides=ctx.output.asides)


def execute_elsewhere(ctx: ActionContext, channel_id: int, work: Callable[[ActionContext], None]) -> None:
    """Act in another of the server's channels. The timer posts its cards."""
    execute(ctx.elsewhere(channel_id), work)
    channels.postpone(ctx.tx, channel_id, ctx.now, {})
    ctx.output.wake_at = ctx.now


def refresh(ctx: ActionContext) -> None:
    """Change nothing, but draw the channel's cards as things now stand."""
    ctx.output.redrawn = True


def _close_step(ctx: ActionContext, outcome: Outcome[T]) -> Outcome[T]:
    """Settle what the action has changed, store it, and work out the cards."""
    row = ctx.channel.row
    loans.settle_loans(ctx)

    waiting = {slot: waiting_for(ctx, ctx.channel.state.scene(slot)) for slot in SLOTS}
    for slot in SLOTS:
        _ping_the_awaited(ctx, slot, waiting[slot])
    pace.update_clocks(ctx, waiting)

    unposted = ctx.channel.history.since(row.posted + 1) if row.posted < row.step else []
    if ctx.output.news:
        unposted.append(_append_step(ctx))
    ctx.channel.save()
    if ctx.output.in_place and len(unposted) == 1 and "chase" in row.cards:
        channels.mark_posted(ctx.tx, row.channel_id, row.step, {"chase": row.cards["chase"]._replace(last=row.step)})
        unposted = []

    outcome = outcome._replace(step=row.step, wake_at=outcome.wake_at or row.due_at)
    if unposted:
        return outcome._replace(owed=views.owed(ctx, unposted, waiting))
    slot = scene.slot if (scene := pace.watched(ctx)) else "chase"
    return outcome._replace(redrawn=views.redrawn(ctx, slot, waiting[slot]))


def _append_step(ctx: ActionContext) -> Step:
    """An undo, like a reminder, adds a step with no snapshot of its own."""
    channel, row = ctx.channel, ctx.channel.row
    changed = [slot for slot in SLOTS if channel.state.scene(slot) is not channel.snapshot.scene(slot)]
    back = {slot: row.live.get(slot, 0) for slot in changed}
    step = Step(channel.step, ctx.now, back, ctx.output.old_versions, ctx.output.news)
    channel.history.append(step, channel.state)
    row.step, row.post_at = step.number, ctx.now + RETRY_SECONDS
    row.live |= dict.fromkeys(changed, step.number)
    return step


def _ping_the_awaited(ctx: ActionContext, slot: Slot, waiting: Waiting) -> None:
    """Note who is awaited, and ping those who were not before. A new turn pings all who have no orders in."""
    scene, awaited = ctx.channel.state.scene(slot), ctx.channel.row.awaited
    pings = waiting.now - {*awaited.get(slot, ()), ctx.my_seat}
    awaited[slot] = sorted(waiting.now)
    if slot == "chase":
        pings |= waiting.soon - {*awaited.get("soon", ()), ctx.my_seat}
        awaited["soon"] = sorted(waiting.soon)
        if scene and pace.turn_has_opened(ctx, scene, waiting):
            pings = waiting.now | waiting.soon
    if scene and pings and (slot in ctx.output.news or slot == "chase"):
        ctx.output.ping(scene, sorted(pings))
