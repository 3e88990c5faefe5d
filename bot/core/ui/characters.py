"""Saving a character: the question when there is doubt, the receipt, and the offer to bring them into a scene."""

from dataclasses import replace

from bot.core.play import characters, scenes
from bot.core.play.characters import Doubt
from bot.core.play.shelves import Changed
from bot.core.play.systems import system_named
from bot.core.play.table import Table
from bot.core.rules.base import Refusal
from bot.core.rules.scene import Record
from bot.core.store.records import Kept
from bot.core.ui import garage
from bot.core.ui.boards import answer
from bot.core.ui.cards import Button, Card, lines, route
from bot.core.ui.presses import Press, pressed
from bot.core.ui.questions import discard_button
from bot.core.ui.text import bold, clip


def saved(table: Table, result: Changed[Record] | Doubt) -> Card:
    if isinstance(result, Doubt):
        return _question(table, result)
    kept = result.kept
    if kept.owner_id != table.caller.member.id:
        return garage.receipt(f"Saved, for <@{kept.owner_id}>.", result, answer(kept.record))
    offer = _offer(table, kept)
    heading = "Saved, and in use." if kept.in_use else "Saved. Only you and Manage Server can read it."
    if offer:
        heading = "Saved, and in use for new scenes. The scene here still has your earlier figures."
    return garage.receipt(heading, result, answer(kept.record), *offer)


def in_use(table: Table, kept: Kept[Record]) -> Card:
    offer = _offer(table, kept)
    return Card(f"You play {bold(kept.record.name)} in new scenes.", [offer] if offer else [], layout="note")


def _offer(table: Table, kept: Kept[Record]) -> list[Button]:
    found = scenes.to_bring_into(table, kept.record) if kept.in_use else []
    if not found:
        return []
    label = f"Bring {clip(kept.record.name, 30)} into this {found[0].slot}"
    return [Button(label, route("bring", kept.record.system, kept.id), "primary")]


@pressed("bring")
def _bring(table: Table, press: Press) -> None:
    if not (kept := table.shelf(system_named(press.args[0]).character).get(int(press.args[1]))):
        raise Refusal("That character has been removed.")
    scenes.bring_in(table, kept.record)


def _question(table: Table, doubt: Doubt) -> Card:
    kept, system = doubt.kept, doubt.kept.record.system
    whose = "your character" if kept.owner_id == table.caller.member.id else f"a character of <@{kept.owner_id}>"
    what = garage.changes(kept.record, doubt.revised) if doubt.may_change else ""
    buttons = []
    if doubt.may_change:
        buttons.append(Button(f"Change {clip(kept.record.name, 40)}", route("set", system, doubt.proposal_id, kept.id)))
    if doubt.may_create:
        question = f"Nobody is called {bold(doubt.name)}, but {bold(kept.record.name)} is {whose}. Which do you mean?"
        buttons.append(Button("Make a new character", route("set", system, doubt.proposal_id)))
    else:
        question = f"{bold(kept.record.name)} is {whose}. Change it?"
    text = lines(question, f"That would change: {what}." if what else None)
    return Card(text, [[*buttons, discard_button(doubt.proposal_id)]])


@pressed("set")
def _set(table: Table, press: Press) -> Card:
    system, proposal_id, *chosen = press.args
    changed = characters.confirm(
        table, system_named(system).character, int(proposal_id), int(chosen[0]) if chosen else None
    )
    return replace(saved(table, changed), replaces=True)
