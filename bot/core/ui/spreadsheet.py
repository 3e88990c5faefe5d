"""Importing and exporting the garage."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.core.play import proposing, spreadsheet, uploads
from bot.core.play.context import ActionContext
from bot.core.play.spreadsheet import Plan
from bot.core.rules.base import Refusal, listed
from bot.core.rules.names import squash
from bot.core.rules.scene import GameKey, VehicleSheet
from bot.core.store.record_store import StoredRecord
from bot.core.ui.access import DISCORD_ERRORS
from bot.core.ui.background import Background
from bot.core.ui.cards import Button, Card, File, lines, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.garage import changes
from bot.core.ui.questions import discard_button
from bot.core.ui.text import bold, count, escaped, width
from bot.core.ui.work import Later, Work, read_aside

PREVIEW_LIMIT = 3500


def _some(names: Sequence[str]) -> str:
    return listed([*map(escaped, names[:10]), *([f"{len(names) - 10:,} more"] if len(names) > 10 else [])])


def _changes(ctx: ActionContext, plan: Plan) -> list[str]:
    def whose(stored: StoredRecord[VehicleSheet]) -> str:
        return "" if stored.owner_id == ctx.member.id else f" (<@{stored.owner_id}>'s)"

    return [
        f"{bold(stored.record.name)}{whose(stored)}: {changes(stored.record, sheet)}" for stored, sheet in plan.changed
    ]


def _lookalikes(ctx: ActionContext, plan: Plan) -> list[str]:
    known = {squash(name): name for name in ctx.records(type(plan.added[0])).names()} if plan.added else {}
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


def _preview(ctx: ActionContext, plan: Plan) -> Card:
    """Every figure that would change, in a file if a card cannot hold them."""
    summary = lines(_plan(plan, "This will add", "This will change"), *_lookalikes(ctx, plan))
    figures = lines(*_changes(ctx, plan))
    if width(summary + figures) <= PREVIEW_LIMIT:
        return Card(paragraphs(summary, figures))
    return Card(
        paragraphs(summary, "The file has each figure, old and new."), file=File("changes.md", figures.encode())
    )


def ask_to_import(ctx: ActionContext, content: bytes) -> Card | Work:
    """Only reads, and leaves the one write for afterwards."""
    system = ctx.game
    plan = spreadsheet.plan(ctx, system.sheet, content)
    preview = _preview(ctx, plan)
    if not plan.added and not plan.changed:
        return Card(paragraphs("There is nothing to import.", preview.text))

    def ask(ctx: ActionContext) -> Card:
        proposal_id = proposing.propose(ctx, content)
        yes = Button("Import", Import(system=system.key, proposal_id=proposal_id), "success")
        return replace(preview, rows=[[yes, discard_button(proposal_id)]])

    return ask


class Import(Control):
    tag = "import"

    system: GameKey
    proposal_id: int

    def press(self, ctx: ActionContext, answers: Answers) -> Later:
        return read_aside(self._prepare)

    def _prepare(self, ctx: ActionContext) -> Work:
        model = ctx.games[self.system].sheet
        plan = spreadsheet.plan(ctx, model, proposing.proposed(ctx, self.proposal_id))
        batch, receipt = spreadsheet.batch(plan), Card(_plan(plan, "Added", "Changed"), replaces=True)

        def store(ctx: ActionContext) -> Card:
            proposing.answered(ctx, self.proposal_id)
            spreadsheet.carry_out(ctx, model, batch)
            return receipt

        return store


def export_card(ctx: ActionContext) -> Card:
    sheet = ctx.game.sheet
    text = f"The garage: {count(ctx.records(sheet).count(), 'vehicle')}. Edit the file and `/vehicle import` it."
    return Card(text, layout="note", file=File("garage.csv", spreadsheet.export(ctx, sheet)))


async def attached(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except DISCORD_ERRORS:
        raise Refusal("Discord would not hand over that file. Attach it again.") from None


def import_file(file: discord.Attachment) -> Later:
    async def job(background: Background) -> Card | Work:
        uploads.check(file.filename, file.size)
        content = await attached(file)
        return await background.read(lambda ctx: ask_to_import(ctx, content))

    return Later(job)
