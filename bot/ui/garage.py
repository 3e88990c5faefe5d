"""Receipts for a saved vehicle or character, and the question before one is removed."""

from dataclasses import replace

from bot.play import shelves
from bot.play.garage import Found
from bot.play.systems import system_named, system_of
from bot.play.table import Table
from bot.rules.scene import Record, Sheet
from bot.store.records import Kept, R
from bot.ui.boards import answer
from bot.ui.cards import Button, Card, details, note, paragraphs, route
from bot.ui.presses import Press, pressed
from bot.ui.text import bold

CANCELLED = note("Cancelled. Nothing has changed.", replaces=True)


def ownership(kept: Kept[R] | None) -> str:
    if not kept:
        return ""
    return details([f"Owner <@{kept.owner_id}>", f"in play in <#{kept.channel_id}>" if kept.channel_id else None])


def headed(heading: str, card: Card) -> Card:
    return replace(card, text=paragraphs(heading, card.text), public=False)


def saved(table: Table, found: Found[Sheet]) -> Card:
    """Private, unless it was someone else's vehicle, whose owner should hear of it."""
    sheet, kept = found
    later = " The scene that it is in keeps its own copy." if kept and kept.channel_id else ""
    card = headed(f"Saved in the garage.{later}", answer(system_of(table).vehicles.show(table, sheet.name)))
    if kept and kept.owner_id != table.caller.member.id:
        return replace(card, public=True, pings=[kept.owner_id])
    return card


def confirmation(question: str, label: str, id_: str) -> Card:
    return Card(question, [[Button(label, id_, "danger"), Button("Cancel", "cancel")]], layout="note")


@pressed("cancel")
def _cancel(table: Table, press: Press) -> Card:
    return CANCELLED


def ask_to_remove(table: Table, model: type[Record], name: str) -> Card:
    kept = shelves.removable(table, shelves.fetch(table, model, name))
    question = f"Remove {bold(kept.record.name)} for good?"
    return confirmation(question, "Remove", route("remove", model.system, model.kind, kept.id))


@pressed("remove")
def _remove(table: Table, press: Press) -> Card:
    key, kind, record_id = press.args
    model = system_named(key).sheet if kind == "vehicle" else system_named(key).character
    return note(f"{bold(shelves.remove(table, model, int(record_id)).name)} is removed.", replaces=True)
