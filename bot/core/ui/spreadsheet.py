"""Importing and exporting the garage."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.play import proposing, spreadsheet
from bot.core.play.spreadsheet import Plan
from bot.core.play.systems import system_named, system_of
from bot.core.play.table import Table
from bot.core.rules.base import listed
from bot.core.rules.names import squash
from bot.core.rules.scene import Sheet
from bot.core.store.records import Kept
from bot.core.ui.cards import Button, Card, File, lines, paragraphs, route
from bot.core.ui.garage import changes
from bot.core.ui.presses import Press, pressed
from bot.core.ui.questions import discard_button
from bot.core.ui.text import bold, count, plain, width
from bot.core.ui.work import Later, Work, read_aside

PREVIEW_LIMIT = 3500


def _some(names: Sequence[str]) -> str:
    return listed([*map(plain, names[:10]), *([f"{len(names) - 10:,} more"] if len(names) > 10 else [])])


def _changes(table: Table, plan: Plan) -> list[str]:
    def whose(kept: Kept[Sheet]) -> str:
        return "" if kept.owner_id == table.caller.member.id else f" (<@{kept.owner_id}>'s)"

    return [f"{bold(kept.record.name)}{whose(kept)}: {changes(kept.record, sheet)}" for kept, sheet in plan.changed]


def _lookalikes(table: Table, plan: Plan) -> list[str]:
    known = {squash(name): name for name in table.shelf(type(plan.added[0])).names()} if plan.added else {}
    pairs = [(sheet.name, known[squash(sheet.name)]) for sheet in plan.added if squash(sheet.name) in known]
    return [f"{bold(new)} will be a new vehicle, beside {bold(old)}." for new, old in pairs[:5]]


def _plan(plan: Plan, add: str, change: str) -> str:
    added, changed = [sheet.name for sheet in plan.added], [sheet.name for _, sheet in plan.changed]
    return lines(
        f"{add} {count(len(added), 'vehicle')}: {_some(added)}." if added else None,
        f"{change} {count(len(changed), 'vehicle')}: {_some(changed)}." if changed else None,
        f"Left as they are: {count(plan.unchanged, 'vehicle')}." if plan.unchanged else None,
        f"Columns not read: {_some(plan.ignored)}." if plan.ignored else None,
    )


def _preview(table: Table, plan: Plan) -> Card:
    """Every figure that would change, in a file if a card cannot hold them."""
    summary = lines(_plan(plan, "This will add", "This will change"), *_lookalikes(table, plan))
    figures = lines(*_changes(table, plan))
    if width(summary + figures) <= PREVIEW_LIMIT:
        return Card(paragraphs(summary, figures))
    return Card(
        paragraphs(summary, "The file has each figure, old and new."), file=File("changes.md", figures.encode())
    )


def ask_to_import(table: Table, content: bytes) -> Card | Work:
    """Only reads, and leaves the one write for afterwards."""
    system = system_of(table)
    plan = spreadsheet.plan(table, system.sheet, content)
    preview = _preview(table, plan)
    if not plan.added and not plan.changed:
        return Card(paragraphs("There is nothing to import.", preview.text))

    def ask(table: Table) -> Card:
        proposal_id = proposing.propose(table, content)
        yes = Button("Import", route("import", system.key, proposal_id), "success")
        return replace(preview, rows=[[yes, discard_button(proposal_id)]])

    return ask


@pressed("import")
def _import(table: Table, press: Press) -> Later:
    model, proposal_id = system_named(press.args[0]).sheet, int(press.args[1])

    def prepare(table: Table) -> Work:
        plan = spreadsheet.plan(table, model, proposing.proposed(table, proposal_id))
        batch, receipt = spreadsheet.batch(plan), Card(_plan(plan, "Added", "Changed"), replaces=True)

        def store(table: Table) -> Card:
            proposing.answered(table, proposal_id)
            spreadsheet.carry_out(table, model, batch)
            return receipt

        return store

    return read_aside(prepare)


def export_card(table: Table) -> Card:
    sheet = system_of(table).sheet
    text = f"The garage: {count(table.shelf(sheet).count(), 'vehicle')}. Edit the file and `/vehicle import` it."
    return Card(text, layout="note", file=File("garage.csv", spreadsheet.export(table, sheet)))
