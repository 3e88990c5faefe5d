"""Importing and exporting the garage."""

from collections.abc import Sequence

from bot.play import spreadsheet
from bot.play.spreadsheet import Plan
from bot.play.systems import system_named, system_of
from bot.play.table import Table
from bot.rules.base import listed
from bot.ui.cards import Button, Card, File, lines, paragraphs, route
from bot.ui.garage import CANCELLED
from bot.ui.presses import Press, pressed
from bot.ui.text import count, plain


def _some(names: Sequence[str]) -> str:
    return listed([*map(plain, names[:10]), *([f"{len(names) - 10:,} more"] if len(names) > 10 else [])])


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
        Button("Cancel", route("discard", upload_id)),
    ]
    return Card(text, [buttons])


@pressed("import")
def _import(table: Table, press: Press) -> Card:
    plan = spreadsheet.confirm(table, system_named(press.args[0]).sheet, int(press.args[1]))
    return Card(_plan(plan, "Added", "Changed"), replaces=True)


def export_card(table: Table) -> Card:
    sheet = system_of(table).sheet
    text = f"The garage: {count(table.shelf(sheet).count(), 'vehicle')}. Edit the file and `/vehicle import` it."
    return Card(text, layout="note", file=File("garage.csv", spreadsheet.export(table, sheet)))


@pressed("discard")
def _discard(table: Table, press: Press) -> Card:
    spreadsheet.take_upload(table, int(press.args[0]))
    return CANCELLED
