"""Saving a character: the question when there is doubt, the receipt, and the offer to bring them into a scene."""

from dataclasses import replace

from bot.core.play import characters, scenes
from bot.core.play.characters import Doubt
from bot.core.play.context import ActionContext
from bot.core.play.records import Changed
from bot.core.rules.base import Refusal
from bot.core.rules.scene import GameKey, Record
from bot.core.store.record_store import StoredRecord
from bot.core.ui import garage
from bot.core.ui.cards import Button, Card, lines
from bot.core.ui.controls import Answers, Control
from bot.core.ui.game import shown
from bot.core.ui.questions import discard_button
from bot.core.ui.text import bold, clip


def _sheet(ctx: ActionContext, character: Record) -> Card:
    return shown(ctx.games[character.system]).cards.character_card(character)


def show(ctx: ActionContext, *, name: str | None) -> Card:
    return _sheet(ctx, characters.named_or_mine(ctx, ctx.game.character, name).record)


def saved(ctx: ActionContext, result: Changed[Record] | Doubt) -> Card:
    if isinstance(result, Doubt):
        return _question(ctx, result)
    stored = result.stored
    if stored.owner_id != ctx.member.id:
        return garage.receipt(f"Saved, for <@{stored.owner_id}>.", result, _sheet(ctx, stored.record))
    offer = _offer(ctx, stored)
    heading = "Saved, and in use." if stored.in_use else "Saved. Only you and Manage Server can read it."
    if offer:
        heading = "Saved, and in use for new scenes. The scene here still has your earlier figures."
    return garage.receipt(heading, result, _sheet(ctx, stored.record), *offer)


def use(ctx: ActionContext, *, name: str, here: bool) -> Card | None:
    stored = characters.use(ctx, ctx.game.character, name)
    if here:
        scenes.bring_in(ctx, stored.record)
        return None
    offer = _offer(ctx, stored)
    return Card(f"You play {bold(stored.record.name)} in new scenes.", [offer] if offer else [], layout="note")


def _offer(ctx: ActionContext, stored: StoredRecord[Record]) -> list[Button]:
    found = scenes.to_bring_into(ctx, stored.record) if stored.in_use else []
    if not found:
        return []
    label = f"Bring {clip(stored.record.name, 30)} into this {found[0].slot}"
    return [Button(label, BringIn(system=stored.record.system, record_id=stored.id), "primary")]


class BringIn(Control):
    tag = "bring"

    system: GameKey
    record_id: int

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        if not (stored := ctx.records(ctx.games[self.system].character).get(self.record_id)):
            raise Refusal("That character has been removed.")
        scenes.bring_in(ctx, stored.record)


def _question(ctx: ActionContext, doubt: Doubt) -> Card:
    stored = doubt.stored
    make_new = Resolve(system=stored.record.system, proposal_id=doubt.proposal_id)
    whose = "your character" if stored.owner_id == ctx.member.id else f"a character of <@{stored.owner_id}>"
    what = garage.changes(stored.record, doubt.revised) if doubt.may_change else ""
    buttons = []
    if doubt.may_change:
        buttons.append(Button(f"Change {clip(stored.record.name, 40)}", make_new.but(record_id=stored.id)))
    if doubt.may_create:
        question = f"Nobody is called {bold(doubt.name)}, but {bold(stored.record.name)} is {whose}. Which do you mean?"
        buttons.append(Button("Make a new character", make_new))
    else:
        question = f"{bold(stored.record.name)} is {whose}. Change it?"
    text = lines(question, f"That would change: {what}." if what else None)
    return Card(text, [[*buttons, discard_button(doubt.proposal_id)]])


class Resolve(Control):
    """Answers the question: change this character or, with none, make a new one."""

    tag = "resolve"

    system: GameKey
    proposal_id: int
    record_id: int | None = None

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        changed = characters.confirm(ctx, ctx.games[self.system].character, self.proposal_id, self.record_id)
        return replace(saved(ctx, changed), replaces=True)
