"""Receipts for a saved vehicle or character, its undo, and the question before one is removed."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.play import records
from bot.core.play.context import ActionContext, Caller, Notice
from bot.core.play.garage import Found
from bot.core.play.records import Changed
from bot.core.play.systems import SYSTEMS, system_named
from bot.core.rules.scene import Record, VehicleSheet
from bot.core.store.record_store import R, StoredRecord
from bot.core.ui.boards import answer
from bot.core.ui.cards import Button, Card, details, lines, note, paragraphs, route
from bot.core.ui.presses import Press, pressed
from bot.core.ui.questions import confirmation
from bot.core.ui.text import bold, clip, escaped


def ownership(stored: StoredRecord[R] | None) -> str:
    if not stored:
        return ""
    return details([f"Owner <@{stored.owner_id}>", f"in play in <#{stored.channel_id}>" if stored.channel_id else None])


def headed(heading: str, card: Card) -> Card:
    return replace(card, text=paragraphs(heading, card.text), public=False)


def changes(old: Record | None, new: Record) -> str:
    found = new.changes_from(old) if old else ()
    return ", ".join(f"{figure} {_figure(before)} → {_figure(after)}" for figure, before, after in found)


def _figure(text: str) -> str:
    return escaped(clip(text, 200)) or "none"


def undo_button(stored: StoredRecord[R], old_versions: Sequence[int]) -> Button:
    return Button("Undo", route("revert", stored.record.system, stored.record.kind, stored.id, *old_versions))


def receipt(heading: str, changed: Changed[R], sheet: Card, *buttons: Button) -> Card:
    """Says what a change did to each figure, above the sheet as it now is."""
    old, stored = changed
    if not old:
        return replace(headed(heading, sheet), rows=[buttons] if buttons else [])
    what = changes(old, stored.record)
    card = headed(lines(heading, f"Changed: {what}." if what else "No figure has changed."), sheet)
    return replace(card, rows=[[*buttons, undo_button(stored, [stored.revision])]])


def added(ctx: ActionContext, found: Found[VehicleSheet]) -> Card:
    assert found.stored
    return saved(ctx, Changed(None, found.stored))


def saved(ctx: ActionContext, changed: Changed[VehicleSheet]) -> Card:
    stored = changed.stored
    refitted = bool(ctx.news)
    later = " The scene that it is in keeps its own copy." if stored.channel_id and not refitted else ""
    sheet = answer(SYSTEMS[stored.record.system].vehicles.show(ctx, stored.record.name))
    return receipt(f"Saved in the garage.{later}", changed, sheet)


def undone(changed: Changed[R]) -> Card:
    record = changed.stored.record
    what = changes(changed.old, record)
    text = f"**Undone.** {bold(record.name)} is as it was before{f': {what}' if what else ''}."
    if changed.stored.channel_id:
        text += " The scene that it is in keeps its own copy, which its GM can change."
    return Card(text, public=record.kind == "vehicle")


def _model(system: str, kind: str) -> type[Record]:
    return system_named(system).sheet if kind == "vehicle" else system_named(system).character


@pressed("revert")
def _revert(ctx: ActionContext, press: Press) -> Card:
    system, kind, record_id, *old_versions = press.args
    return undone(
        records.undo(ctx, _model(system, kind), int(record_id), [int(version_id) for version_id in old_versions])
    )


def notices(news: Sequence[Notice], by: Caller) -> Card:
    """A direct message to an owner."""
    told = []
    for about in news[:8]:
        what, remedy = {
            "borrowed": ("borrowed", " Only damage comes home, and `/vehicle recall` takes it back at any time."),
            "changed": ("changed", f" `/{about.kind} undo` takes that back."),
            "removed": ("removed", ""),
        }[about.what]
        told.append(f"{bold(by.member.name)} has {what} your {about.kind} {bold(about.name)}.{remedy}")
    more = f"And {len(news) - len(told):,} more." if len(news) > len(told) else None
    return note(lines(*told, more, f"Where: https://discord.com/channels/{by.guild_id}/{by.channel_id}"))


def ask_to_remove(ctx: ActionContext, model: type[Record], name: str) -> Card:
    stored = records.removable(ctx, records.fetch(ctx, model, name))
    whose = "" if stored.owner_id == ctx.caller.member.id else f", which belongs to <@{stored.owner_id}>,"
    question = f"Remove {bold(stored.record.name)}{whose} for good?"
    return confirmation(question, "Remove", route("remove", model.system, model.kind, stored.id))


@pressed("remove")
def _remove(ctx: ActionContext, press: Press) -> Card:
    key, kind, record_id = press.args
    model = _model(key, kind)
    return note(f"{bold(records.remove(ctx, model, int(record_id)).name)} is removed.", replaces=True)
