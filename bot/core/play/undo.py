"""Undo and redo, which move a scene's pointer along its history."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.play import loans
from bot.core.play.channel_state import COMMANDS
from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm
from bot.core.play.scenes import stale
from bot.core.rules.base import Event, Refusal
from bot.core.rules.events import Redone, Undone
from bot.core.rules.scene import Slot
from bot.core.store import record_store
from bot.core.store.history import Step


class Question(NamedTuple):
    """An undo that would take back something other than the GM has just seen, or a whole scene."""

    slot: Slot
    step: int
    events: Sequence[Event]
    whole_scene: bool


def undo(ctx: ActionContext, slot: Slot, step_number: int | None = None, confirmed: bool = False) -> Question | None:
    """Take back the scene's last action, with all that followed from it."""
    scene, channel = ctx.channel.latest(slot), ctx.channel.row
    if step_number not in (None, channel.live[slot]):
        raise stale(slot)
    as_gm(ctx, scene)
    step = ctx.channel.history.step(channel.live[slot])
    _check_in_step(ctx, dict.fromkeys(step.back, step.number))
    whole_scene = step.number == scene.number
    if not confirmed and (whole_scene or not _is_on_the_card(ctx, slot, step)):
        return Question(slot, step.number, step.events_for(slot), whole_scene)

    _rewind(ctx, step.back, Undone(step=step.number, by=scene.gm))
    if not record_store.restore(ctx.tx, step.old_versions):
        raise Refusal("That cannot be undone: a garage vehicle or a character in it has since been changed or removed.")
    if ctx.channel.state.chase and "chase" in step.back:
        ctx.games[ctx.channel.state.chase.system].chases.undone(ctx)
    return None


def redo(ctx: ActionContext, slot: Slot, step_number: int | None = None) -> None:
    """Put back what was last undone, dice and all."""
    channel = ctx.channel.row
    step = ctx.channel.history.last_undone(slot, channel.live.get(slot, 0))
    if step_number and (not step or step.number != step_number):
        raise stale(slot)
    if not step or not (scene := ctx.channel.scene_at(slot, step.number)):
        raise Refusal(f"There is nothing to redo: nothing has been undone since the {slot}'s last action.")
    as_gm(ctx, scene)
    _check_in_step(ctx, step.back)

    _rewind(ctx, dict.fromkeys(step.back, step.number), Redone(step=step.number, by=scene.gm))
    if not loans.unchanged_since_lent(ctx) or not record_store.reapply(ctx.tx, step.old_versions):
        raise Refusal("That cannot be redone: a garage vehicle or a character in it has since been changed or removed.")
    caught_up = not ctx.channel.history.last_undone(slot, step.number)
    if ctx.channel.state.chase and "chase" in step.back and caught_up:
        ctx.games[ctx.channel.state.chase.system].chases.redone(ctx)


def _is_on_the_card(ctx: ActionContext, slot: Slot, step: Step) -> bool:
    """Whether the scene's latest news is this step, or a rewind whose card names it as the next to undo."""
    latest = ctx.channel.history.latest(slot)
    return latest.number == step.number or any(isinstance(one, Undone | Redone) for one in latest.news[slot].events)


def _check_in_step(ctx: ActionContext, expected: Mapping[Slot, int]) -> None:
    """One action can change a journey and its chase together, and then neither can be rewound alone."""
    for slot, step in expected.items():
        if ctx.channel.row.live.get(slot, 0) != step:
            raise Refusal(
                f"That action changed the {slot} too, which has moved on since. "
                f"Its GM must use {COMMANDS[slot]} gm undo first."
            )


def _rewind(ctx: ActionContext, to: Mapping[Slot, int], event: Event) -> None:
    before = ctx.channel.state
    ctx.channel.row.live.update(to)
    ctx.channel.reload()
    ctx.output.rewound = list(to)
    loans.check_free_to_return(ctx)
    for slot in to:
        left, reached = before.scene(slot), ctx.channel.state.scene(slot)
        for scene in {one.number: one for one in (reached, left) if one}.values():
            notes = ctx.channel.notes(scene)
            ctx.channel.note(
                scene, notes._replace(rewinds=notes.rewinds + 1, next_id=max(notes.next_id, scene.next_id))
            )
        # An undone start is told in the log of the scene that it removed, and a redone one in the one it brings back.
        told_in = left if isinstance(event, Undone) else reached
        assert told_in
        ctx.output.tell(told_in, [event])
