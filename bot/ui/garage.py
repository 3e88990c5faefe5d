"""The garage and the character list: pages, confirmations, imports and the results of single actions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from bot.play import garage, scenes, shelves, single, spreadsheet
from bot.play.garage import PAGE, Found
from bot.play.single import Done
from bot.play.spreadsheet import Plan
from bot.play.systems import SYSTEMS, System, system_of
from bot.play.table import Table
from bot.rules.base import listed
from bot.rules.names import MAX_NAME, tidy
from bot.rules.scene import TITLES, Record, Sheet, SystemKey
from bot.store.records import Kept, R
from bot.ui.boards import answer, follow_ups, summary
from bot.ui.cards import Button, Card, File, Row, details, lines, note, paragraphs, route
from bot.ui.presses import Press, pressed
from bot.ui.story import story
from bot.ui.text import Voice, bold, clip, count, plain


def _system(key: str) -> System:
    return SYSTEMS[cast(SystemKey, key)]


def ownership(kept: Kept[R] | None) -> str:
    if not kept:
        return ""
    return details([f"Owner <@{kept.owner_id}>", f"in play in <#{kept.channel_id}>" if kept.channel_id else None])


def headed(heading: str, card: Card) -> Card:
    return replace(card, text=paragraphs(heading, card.text), public=False)


def saved(table: Table, found: Found[Sheet]) -> Card:
    """Private, unless it was someone else's vehicle, whose owner should hear of it."""
    sheet, kept = found
    later = " The scene that it is in keeps its own copy." * bool(kept and kept.channel_id)
    card = headed(f"Saved in the garage.{later}", answer(system_of(table).vehicles.show(table, sheet.name)))
    if kept and kept.owner_id != table.caller.member.id:
        return replace(card, public=True, pings=[kept.owner_id])
    return card


def _pager(page: int, pages: int, *id_: object) -> list[Row]:
    steps = (("Previous", page - 1), ("Next", page + 1))
    buttons = [Button(label, route(id_[0], to, *id_[1:])) for label, to in steps if 1 <= to <= pages]
    return [buttons] if buttons else []


def vehicles(table: Table, search: str, source: str, page: int, replaces: bool = False) -> Card:
    system, search = system_of(table), tidy(search)[:MAX_NAME]
    found, page, pages = garage.listing(table, system.sheet, search, source, page)
    entries = [f"{bold(sheet.name)}{' (garage)' * bool(kept)}\n{summary(sheet)}" for sheet, kept in found]
    empty = f"No vehicle matches “{plain(search)}”." if search else "The garage is empty. Fill it with `/vehicle add`."
    text = paragraphs(f"**{TITLES[system.key]} vehicles** · page {page} of {pages}", lines(*entries) or empty)
    return Card(text, _pager(page, pages, "vehicles", source, search), replaces=replaces)


def characters(table: Table, search: str, page: int, replaces: bool = False) -> Card:
    shelf, search = table.shelf(system_of(table).character), tidy(search)[:MAX_NAME]
    pages = max(1, -(-shelf.count(search) // PAGE))
    page = min(page, pages)
    me = table.caller.member.id
    entries = [
        lines(
            details([bold(kept.record.name), "yours" * (kept.owner_id == me), "in use" * kept.in_use]),
            clip(summary(kept.record), 90),
        )
        for kept in shelf.page(search, (page - 1) * PAGE, PAGE)
    ]
    empty = "None here. Nobody needs one, but `/character set` makes one."
    text = paragraphs(f"**Characters** · page {page} of {pages}", lines(*entries) or empty)
    return Card(text, _pager(page, pages, "characters", search), replaces=replaces)


@pressed("vehicles")
def _vehicles(table: Table, press: Press) -> Card:
    page, source, *search = press.args
    return vehicles(table, ":".join(search), source, int(page), replaces=True)


@pressed("characters")
def _characters(table: Table, press: Press) -> Card:
    return characters(table, ":".join(press.args[1:]), int(press.args[0]), replaces=True)


def confirmation(question: str, label: str, id_: str) -> Card:
    return Card(question, [[Button(label, id_, "danger"), Button("Cancel", "cancel")]], layout="note")


@pressed("cancel")
def _cancel(table: Table, press: Press) -> Card:
    if press.args:
        spreadsheet.take_upload(table, int(press.args[0]))
    return note("Cancelled. Nothing has changed.", replaces=True)


def ask_to_remove(table: Table, model: type[Record], name: str) -> Card:
    kept = shelves.removable(table, shelves.fetch(table, model, name))
    question = f"Remove {bold(kept.record.name)} for good?"
    return confirmation(question, "Remove", route("remove", model.system, model.kind, kept.id))


@pressed("remove")
def _remove(table: Table, press: Press) -> Card:
    key, kind, record_id = press.args
    model = _system(key).sheet if kind == "vehicle" else _system(key).character
    return note(f"{bold(shelves.remove(table, model, int(record_id)).name)} is removed.", replaces=True)


def _some(names: Sequence[str]) -> str:
    return listed([*map(plain, names[:10]), *[f"{len(names) - 10:,} more"] * (len(names) > 10)])


def _plan(plan: Plan, add: str, change: str) -> str:
    added, changed = [sheet.name for sheet in plan.added], [sheet.name for _, sheet in plan.changed]
    return lines(
        f"{add} {count(len(added), 'vehicle')}: {_some(added)}." if added else None,
        f"{change} {count(len(changed), 'vehicle')}: {_some(changed)}." if changed else None,
        f"Already the same: {count(plan.unchanged, 'vehicle')}." if plan.unchanged else None,
        f"Columns not read: {_some(plan.ignored)}." if plan.ignored else None,
    )


def ask_to_import(table: Table, content: bytes) -> Card:
    system, upload_id = system_of(table), table.caller.interaction_id
    plan = spreadsheet.propose(table, system.sheet, content)
    text = _plan(plan, "This will add", "This will change")
    if not plan.added and not plan.changed:
        return Card(paragraphs("There is nothing to import.", text))
    buttons = [
        Button("Import", route("import", system.key, upload_id), "success"),
        Button("Cancel", route("cancel", upload_id)),
    ]
    return Card(text, [buttons])


@pressed("import")
def _import(table: Table, press: Press) -> Card:
    plan = spreadsheet.confirm(table, _system(press.args[0]).sheet, int(press.args[1]))
    return Card(_plan(plan, "Added", "Changed"), replaces=True)


def export(table: Table) -> Card:
    sheet = system_of(table).sheet
    text = f"The garage: {count(table.shelf(sheet).count(), 'vehicle')}. Edit the file and `/vehicle import` it."
    return Card(text, layout="note", file=File("garage.csv", spreadsheet.export(table, sheet)))


def result(table: Table, done: Done) -> Card | None:
    """A single action's own card, unless a scene's card tells it."""
    if scenes.single_action(table, done) is None:
        return None
    text, vehicle = lines(*story(done.events, Voice())), done.vehicle
    if not done.images:
        return Card(text, public=True)
    undo = Button("Undo", route("revert", table.system, vehicle.garage_id, *done.images))
    return Card(paragraphs(text, "Recorded in the garage."), [[*follow_ups(vehicle), undo]], public=True)


@pressed("revert")
def _revert(table: Table, press: Press) -> Card:
    key, garage_id, *images = press.args
    name = single.undo(table, _system(key).sheet, int(garage_id), [int(image) for image in images])
    return Card(f"**Undone.** {bold(name)} is as it was before.", public=True)
