"""Receipts for a saved vehicle or character, its undo, and the question before one is removed."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.play import shelves
from bot.core.play.garage import Found
from bot.core.play.shelves import Changed
from bot.core.play.systems import SYSTEMS, system_named
from bot.core.play.table import Caller, Notice, Table
from bot.core.rules.scene import Record, Sheet
from bot.core.store.records import Kept, R
from bot.core.ui.boards import answer
from bot.core.ui.cards import Button, Card, details, lines, note, paragraphs, route
from bot.core.ui.presses import Press, pressed
from bot.core.ui.questions import confirmation
from bot.core.ui.text import bold, clip, plain


def ownership(kept: Kept[R] | None) -> str:
    if not kept:
        return ""
    return details([f"Owner <@{kept.owner_id}>", f"in play in <#{kept.channel_id}>" if kept.channel_id else None])


def headed(heading: str, card: Card) -> Card:
    return replace(card, text=paragraphs(heading, card.text), public=False)


def changes(old: Record | None, new: Record) -> str:
    found = new.changes_from(old) if old else ()
    return ", ".join(f"{figure} {_figure(before)} → {_figure(after)}" for figure, before, after in found)


def _figure(text: str) -> str:
    return plain(clip(text, 200)) or "none"


def undo_button(kept: Kept[R], images: Sequence[int]) -> Button:
    return Button("Undo", route("revert", kept.record.system, kept.record.kind, kept.id, *images))


def receipt(heading: str, changed: Changed[R], sheet: Card, *buttons: Button) -> Card:
    """Says what a change did to each figure, above the sheet as it now is."""
    old, kept = changed
    if not old:
        return replace(headed(heading, sheet), rows=[buttons] if buttons else [])
    what = changes(old, kept.record)
    card = headed(lines(heading, f"Changed: {what}." if what else "No figure has changed."), sheet)
    return replace(card, rows=[[*buttons, undo_button(kept, [kept.revision])]])


def added(table: Table, found: Found[Sheet]) -> Card:
    assert found.kept
    return saved(table, Changed(None, found.kept))


def saved(table: Table, changed: Changed[Sheet]) -> Card:
    kept = changed.kept
    refitted = bool(table.told)
    later = " The scene that it is in keeps its own copy." if kept.channel_id and not refitted else ""
    sheet = answer(SYSTEMS[kept.record.system].vehicles.show(table, kept.record.name))
    return receipt(f"Saved in the garage.{later}", changed, sheet)


def undone(changed: Changed[R]) -> Card:
    record = changed.kept.record
    what = changes(changed.old, record)
    text = f"**Undone.** {bold(record.name)} is as it was before{f': {what}' if what else ''}."
    if changed.kept.channel_id:
        text += " The scene that it is in keeps its own copy, which its GM can change."
    return Card(text, public=record.kind == "vehicle")


def _model(system: str, kind: str) -> type[Record]:
    return system_named(system).sheet if kind == "vehicle" else system_named(system).character


@pressed("revert")
def _revert(table: Table, press: Press) -> Card:
    system, kind, record_id, *images = press.args
    return undone(shelves.undo(table, _model(system, kind), int(record_id), [int(image) for image in images]))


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


def ask_to_remove(table: Table, model: type[Record], name: str) -> Card:
    kept = shelves.removable(table, shelves.fetch(table, model, name))
    whose = "" if kept.owner_id == table.caller.member.id else f", which belongs to <@{kept.owner_id}>,"
    question = f"Remove {bold(kept.record.name)}{whose} for good?"
    return confirmation(question, "Remove", route("remove", model.system, model.kind, kept.id))


@pressed("remove")
def _remove(table: Table, press: Press) -> Card:
    key, kind, record_id = press.args
    model = _model(key, kind)
    return note(f"{bold(shelves.remove(table, model, int(record_id)).name)} is removed.", replaces=True)
