"""Receipts for a saved vehicle or character, its undo, and the question before one is removed."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.play import characters, editing, records
from bot.core.play.callers import Caller
from bot.core.play.context import ActionContext
from bot.core.play.garage import Found
from bot.core.play.options import NO_OPTIONS, GameOptions
from bot.core.play.output import Notice
from bot.core.play.records import Changed
from bot.core.rules.scene import GameKey, Record, RecordKind, VehicleSheet
from bot.core.store.record_store import R, StoredRecord
from bot.core.ui.cards import Button, Card, details, lines, note, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.game import shown
from bot.core.ui.questions import confirmation
from bot.core.ui.text import bold, clip, escaped


def ownership(stored: StoredRecord[R] | None) -> str:
    if not stored:
        return ""
    return details([f"Owner <@{stored.owner_id}>", f"in play in <#{stored.channel_id}>" if stored.channel_id else None])


def headed(heading: str, card: Card) -> Card:
    """The card under a heading, made private."""
    return replace(card, text=paragraphs(heading, card.text), public=False)


def changes(old: Record | None, new: Record) -> str:
    found = new.changes_from(old) if old else ()
    return ", ".join(f"{figure} {_figure(before)} → {_figure(after)}" for figure, before, after in found)


def _figure(text: str) -> str:
    return escaped(clip(text, 200)) or "none"


def receipt(heading: str, changed: Changed[R], sheet: Card, *buttons: Button) -> Card:
    """Says what a change did to each figure, above the sheet as it now is."""
    old, stored = changed
    if not old:
        return replace(headed(heading, sheet), rows=[buttons] if buttons else [])
    what = changes(old, stored.record)
    revert = Revert(system=old.system, kind=old.kind, record_id=stored.id, old_versions=(stored.revision,))
    card = headed(lines(heading, f"Changed: {what}." if what else "No figure has changed."), sheet)
    return replace(card, rows=[[*buttons, Button("Undo", revert)]])


def added(ctx: ActionContext, found: Found[VehicleSheet]) -> Card:
    assert found.stored
    return saved(ctx, Changed(None, found.stored))


def saved(ctx: ActionContext, changed: Changed[VehicleSheet]) -> Card:
    stored = changed.stored
    refitted = bool(ctx.output.news)
    later = " The scene that it is in keeps its own copy." if stored.channel_id and not refitted else ""
    sheet = shown(ctx.games[stored.record.system]).cards.vehicle_card(ctx, name=stored.record.name, options=NO_OPTIONS)
    return receipt(f"Saved in the garage.{later}", changed, sheet)


def edit(ctx: ActionContext, *, name: str, new_name: str | None, options: GameOptions) -> Card | None:
    """A change to a scene's copy alone is told by the scene's card."""
    changed = editing.edit(ctx, name=name, new_name=new_name, options=options)
    return saved(ctx, changed) if changed else None


def recall(ctx: ActionContext, *, name: str) -> Card:
    return note(f"{bold(editing.recall(ctx, name=name))} is back in the garage.")


def undone(changed: Changed[R]) -> Card:
    record = changed.stored.record
    what = changes(changed.old, record)
    text = f"**Undone.** {bold(record.name)} is as it was before{f': {what}' if what else ''}."
    if changed.stored.channel_id:
        text += " The scene that it is in keeps its own copy, which its GM can change."
    return Card(text, public=record.kind == "vehicle")


class RecordControl(Control):
    system: GameKey
    kind: RecordKind
    record_id: int

    def model(self, ctx: ActionContext) -> type[Record]:
        game = ctx.games[self.system]
        return game.sheet if self.kind == "vehicle" else game.character


class Revert(RecordControl):
    tag = "revert"

    old_versions: tuple[int, ...]

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        return undone(records.undo(ctx, self.model(ctx), self.record_id, self.old_versions))


def undo_last(ctx: ActionContext, model: type[Record], name: str | None) -> Card:
    stored = characters.named_or_mine(ctx, model, name)
    return undone(records.undo_last(ctx, records.check_named(name or stored.record.name, stored)))


def notices(news: Sequence[Notice], by: Caller) -> Card:
    """A direct message to an owner."""
    told = []
    for about in news[:8]:
        what, remedy = {
            "borrowed": ("borrowed", " Only damage comes home, and `/vehicle recall` takes it back at any time."),
            "changed": ("changed", "" if about.kind == "scene" else f" `/{about.kind} undo` takes that back."),
            "removed": ("removed", ""),
        }[about.what]
        told.append(f"{bold(by.member.name)} has {what} your {about.kind} {bold(about.name)}.{remedy}")
    more = f"And {len(news) - len(told):,} more." if len(news) > len(told) else None
    return note(lines(*told, more, f"Where: https://discord.com/channels/{by.guild_id}/{by.channel_id}"))


def ask_to_remove(ctx: ActionContext, model: type[Record], name: str) -> Card:
    stored = records.removable(ctx, records.fetch(ctx, model, name))
    whose = "" if stored.owner_id == ctx.member.id else f", which belongs to <@{stored.owner_id}>,"
    question = f"Remove {bold(stored.record.name)}{whose} for good?"
    return confirmation(question, "Remove", Remove(system=model.system, kind=model.kind, record_id=stored.id))


class Remove(RecordControl):
    tag = "remove"

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        return note(f"{bold(records.remove(ctx, self.model(ctx), self.record_id).name)} is removed.", replaces=True)
