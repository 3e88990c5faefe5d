"""Undo and redo, which move a scene's pointer along its history."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.play import loans
from bot.core.play.context import COMMANDS, ActionContext
from bot.core.play.scenes import stale
from bot.core.play.systems import SYSTEMS
from bot.core.rules.base import Event, Refusal
from bot.core.rules.events import Redone, Undone
from bot.core.rules.scene import Slot
from bot.core.store import history, record_store
from bot.core.store.history import Step


class Question(NamedTuple):
    """An undo that would take back something other than the GM has just seen, or a whole scene."""

    slot: Slot
    step: int
    events: Sequence[Event]
    whole_scene: bool


def undo(ctx: ActionContext, slot: Slot, step_number: int | None = None, confirmed: bool = False) -> Question | None:
    """Take back the scene's last action, with all that followed from it."""
    scene, channel = ctx.latest(slot), ctx.channel
    if step_number not in (None, channel.live[slot]):
        raise stale(slot)
    ctx.as_gm(scene)
    step = history.step(ctx.tx, channel.channel_id, channel.live[slot])
    _check_in_step(ctx, dict.fromkeys(step.back, step.number))
    whole_scene = step.number == scene.number
    if not confirmed and (whole_scene or not _is_on_the_card(ctx, slot, step)):
        return Question(slot, step.number, step.events_for(slot), whole_scene)

    _rewind(ctx, step.back, Undone(step=step.number, by=scene.gm))
    if not record_store.restore(ctx.tx, step.old_versions):
        raise Refusal("That cannot be undone: a garage vehicle or a character in it has since been changed or removed.")
    if ctx.state.chase and "chase" in step.back:
        SYSTEMS[ctx.state.chase.system].chases.undone(ctx)
    return None


def redo(ctx: ActionContext, slot: Slot, step_number: int | None = None) -> None:
    """Put back what was last undone, dice and all."""
    channel = ctx.channel
    step = history.last_undone(ctx.tx, channel.channel_id, slot, channel.live.get(slot, 0))
    if step_number and (not step or step.number != step_number):
        raise stale(slot)
    if not step or not (scene := ctx.scene_at(slot, step.number)):
        raise Refusal(f"There is nothing to redo: nothing has been undone since the {slot}'s last action.")
    ctx.as_gm(scene)
    _check_in_step(ctx, step.back)

    _rewind(ctx, dict.fromkeys(step.back, step.number), Redone(step=step.number, by=scene.gm))
    if not loans.unchanged_since_lent(ctx) or not record_store.reapply(ctx.tx, step.old_versions):
        raise Refusal("That cannot be redone: a garage vehicle or a character in it has since been changed or removed.")
    caught_up = not history.last_undone(ctx.tx, channel.channel_id, slot, step.number)
    if ctx.state.chase and "chase" in step.back and caught_up:
        SYSTEMS[ctx.state.chase.system].chases.redone(ctx)


def _is_on_the_card(ctx: ActionContext, slot: Slot, step: Step) -> bool:
    """Whether the scene's latest news is this step, or a rewind whose card names it as the next to undo."""
    latest = history.latest(ctx.tx, ctx.channel.channel_id, slot)
    return latest.number == step.number or any(isinstance(one, Undone | Redone) for one in latest.news[slot].events)


def _check_in_step(ctx: ActionContext, expected: Mapping[Slot, int]) -> None:
    """One action can change a journey and its chase together, and then neither can be rewound alone."""
    for slot, step in expected.items():
        if ctx.channel.live.get(slot, 0) != step:
            raise Refusal(
                f"That action changed the {slot} too, which has moved on since. "
                f"Its GM must use {COMMANDS[slot]} gm undo first."
            )


def _rewind(ctx: ActionContext, to: Mapping[Slot, int], event: Event) -> None:
    before = ctx.state
    ctx.channel.live.update(to)
    ctx.reload()
    ctx.rewound = list(to)
    loans.check_free_to_return(ctx)
    for slot in to:
        left, reached = before.scene(slot), ctx.state.scene(slot)
        for scene in {one.number: one for one in (reached, left) if one}.values():
            notes = ctx.notes(scene)
            ctx.note(scene, notes._replace(rewinds=notes.rewinds + 1, next_id=max(notes.next_id, scene.next_id)))
        # An undone start is told in the log of the scene that it removed, and a redone one in the one it brings back.
        told_in = left if isinstance(event, Undone) else reached
        assert told_in
        ctx.tell(told_in, [event])
