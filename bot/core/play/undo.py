"""Undo and redo, which move a scene's pointer along its history."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.play import loans
from bot.core.play.scenes import stale
from bot.core.play.systems import SYSTEMS
from bot.core.play.table import COMMANDS, Table
from bot.core.rules.base import Event, Refusal
from bot.core.rules.events import Redone, Undone
from bot.core.rules.scene import Slot
from bot.core.store import history, records
from bot.core.store.history import Step


class Question(NamedTuple):
    """An undo that would take back something other than the GM has just seen, or a whole scene."""

    slot: Slot
    step: int
    events: Sequence[Event]
    whole_scene: bool


def undo(table: Table, slot: Slot, step_number: int | None = None, confirmed: bool = False) -> Question | None:
    """Take back the scene's last action, with all that followed from it."""
    scene, channel = table.latest(slot), table.channel
    if step_number not in (None, channel.live[slot]):
        raise stale(slot)
    table.as_gm(scene)
    step = history.step(table.tx, channel.channel_id, channel.live[slot])
    _check_in_step(table, dict.fromkeys(step.back, step.number))
    whole_scene = step.number == scene.number
    if not confirmed and (whole_scene or not _is_on_the_card(table, slot, step)):
        return Question(slot, step.number, step.events_for(slot), whole_scene)

    _rewind(table, step.back, Undone(step=step.number, by=scene.gm))
    if not records.restore(table.tx, step.images):
        raise Refusal("That cannot be undone: a garage vehicle or a character in it has since been changed or removed.")
    if table.state.chase and "chase" in step.back:
        SYSTEMS[table.state.chase.system].chases.undone(table)
    return None


def redo(table: Table, slot: Slot, step_number: int | None = None) -> None:
    """Put back what was last undone, dice and all."""
    channel = table.channel
    step = history.last_undone(table.tx, channel.channel_id, slot, channel.live.get(slot, 0))
    if step_number and (not step or step.number != step_number):
        raise stale(slot)
    if not step or not (scene := table.scene_at(slot, step.number)):
        raise Refusal(f"There is nothing to redo: nothing has been undone since the {slot}'s last action.")
    table.as_gm(scene)
    _check_in_step(table, step.back)

    _rewind(table, dict.fromkeys(step.back, step.number), Redone(step=step.number, by=scene.gm))
    if not loans.unchanged_since_lent(table) or not records.reapply(table.tx, step.images):
        raise Refusal("That cannot be redone: a garage vehicle or a character in it has since been changed or removed.")
    caught_up = not history.last_undone(table.tx, channel.channel_id, slot, step.number)
    if table.state.chase and "chase" in step.back and caught_up:
        SYSTEMS[table.state.chase.system].chases.redone(table)


def _is_on_the_card(table: Table, slot: Slot, step: Step) -> bool:
    """Whether the scene's latest news is this step, or a rewind whose card names it as the next to undo."""
    latest = history.latest(table.tx, table.channel.channel_id, slot)
    return latest.number == step.number or any(isinstance(one, Undone | Redone) for one in latest.told[slot].events)


def _check_in_step(table: Table, expected: Mapping[Slot, int]) -> None:
    """One action can change a journey and its chase together, and then neither can be rewound alone."""
    for slot, step in expected.items():
        if table.channel.live.get(slot, 0) != step:
            raise Refusal(
                f"That action changed the {slot} too, which has moved on since. "
                f"Its GM must use {COMMANDS[slot]} gm undo first."
            )


def _rewind(table: Table, to: Mapping[Slot, int], event: Event) -> None:
    before = table.state
    table.channel.live.update(to)
    table.reload()
    table.rewound = list(to)
    loans.check_free_to_return(table)
    for slot in to:
        left, reached = before.scene(slot), table.state.scene(slot)
        for scene in {one.number: one for one in (reached, left) if one}.values():
            notes = table.notes(scene)
            table.note(scene, notes._replace(rewinds=notes.rewinds + 1, next_id=max(notes.next_id, scene.next_id)))
        # An undone start is told in the log of the scene that it removed, and a redone one in the one it brings back.
        told_in = left if isinstance(event, Undone) else reached
        assert told_in
        table.tell(told_in, [event])
