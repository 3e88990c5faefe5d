"""Saving a character: the question when there is doubt, the receipt, and the offer to bring them into a scene."""

from dataclasses import replace

from bot.core.play import characters, scenes
from bot.core.play.characters import Doubt
from bot.core.play.context import ActionContext
from bot.core.play.records import Changed
from bot.core.play.systems import system_named
from bot.core.rules.base import Refusal
from bot.core.rules.scene import Record
from bot.core.store.record_store import StoredRecord
from bot.core.ui import garage
from bot.core.ui.boards import answer
from bot.core.ui.cards import Button, Card, lines, route
from bot.core.ui.presses import Press, pressed
from bot.core.ui.questions import discard_button
from bot.core.ui.text import bold, clip


def saved(ctx: ActionContext, result: Changed[Record] | Doubt) -> Card:
    if isinstance(result, Doubt):
        return _question(ctx, result)
    stored = result.stored
    if stored.owner_id != ctx.caller.member.id:
        return garage.receipt(f"Saved, for <@{stored.owner_id}>.", result, answer(stored.record))
    offer = _offer(ctx, stored)
    heading = "Saved, and in use." if stored.in_use else "Saved. Only you and Manage Server can read it."
    if offer:
        heading = "Saved, and in use for new scenes. The scene here still has your earlier figures."
    return garage.receipt(heading, result, answer(stored.record), *offer)


def in_use(ctx: ActionContext, stored: StoredRecord[Record]) -> Card:
    offer = _offer(ctx, stored)
    return Card(f"You play {bold(stored.record.name)} in new scenes.", [offer] if offer else [], layout="note")


def _offer(ctx: ActionContext, stored: StoredRecord[Record]) -> list[Button]:
    found = scenes.to_bring_into(ctx, stored.record) if stored.in_use else []
    if not found:
        return []
    label = f"Bring {clip(stored.record.name, 30)} into this {found[0].slot}"
    return [Button(label, route("bring", stored.record.system, stored.id), "primary")]


@pressed("bring")
def _bring(ctx: ActionContext, press: Press) -> None:
    if not (stored := ctx.records(system_named(press.args[0]).character).get(int(press.args[1]))):
        raise Refusal("That character has been removed.")
    scenes.bring_in(ctx, stored.record)


def _question(ctx: ActionContext, doubt: Doubt) -> Card:
    stored, system = doubt.stored, doubt.stored.record.system
    whose = "your character" if stored.owner_id == ctx.caller.member.id else f"a character of <@{stored.owner_id}>"
    what = garage.changes(stored.record, doubt.revised) if doubt.may_change else ""
    buttons = []
    if doubt.may_change:
        buttons.append(
            Button(f"Change {clip(stored.record.name, 40)}", route("set", system, doubt.proposal_id, stored.id))
        )
    if doubt.may_create:
        question = f"Nobody is called {bold(doubt.name)}, but {bold(stored.record.name)} is {whose}. Which do you mean?"
        buttons.append(Button("Make a new character", route("set", system, doubt.proposal_id)))
    else:
        question = f"{bold(stored.record.name)} is {whose}. Change it?"
    text = lines(question, f"That would change: {what}." if what else None)
    return Card(text, [[*buttons, discard_button(doubt.proposal_id)]])


@pressed("set")
def _set(ctx: ActionContext, press: Press) -> Card:
    system, proposal_id, *chosen = press.args
    changed = characters.confirm(
        ctx, system_named(system).character, int(proposal_id), int(chosen[0]) if chosen else None
    )
    return replace(saved(ctx, changed), replaces=True)
