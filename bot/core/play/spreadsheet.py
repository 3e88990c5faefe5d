"""The garage as a spreadsheet, in and out."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice, product
from typing import Any, NamedTuple

from bot.core.play import records, uploads
from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.rules.fields import BadField
from bot.core.rules.names import fold, name_key, squash, tidy
from bot.core.rules.scene import VehicleSheet, as_text
from bot.core.store import record_store
from bot.core.store.record_store import RecordColumns, StoredRecord

HEADER_WITHIN = 50
"""Rows that are not blank."""
MAX_CELL = 2000
STAMP = "export id"
"""A last column, which names the vehicle as it was exported. Only cells that differ from that count as edits."""

# A spreadsheet would run these as formulas, so on export they gain one leading apostrophe.
_FORMULA = re.compile(r"'*[=+\-@]")
_STAMP = re.compile(r"v(\d{1,15})r(\d{1,15})", re.IGNORECASE)
_UNIT = re.compile(r"\((km/h|mph|knots|km|m|ft|kg|t|lbs?|k|svu)\)\s*$", re.IGNORECASE)
"""In a heading, it is the unit of each bare number below."""

Row = tuple[int, list[str]]


class Plan(NamedTuple):
    added: list[VehicleSheet]
    changed: list[tuple[StoredRecord[VehicleSheet], VehicleSheet]]
    unchanged: int
    ignored: list[str]
    """Headings that name no column of ours."""


def export(ctx: ActionContext, model: type[VehicleSheet]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*(model.headings.get(column, column) for column in model.columns()), STAMP])
    for stored in ctx.records(model).page():
        writer.writerow([*map(_cell, stored.record.cells().values()), f"v{stored.id}r{stored.revision}"])
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Any) -> str:
    text = as_text(value)
    if isinstance(value, str | tuple):
        return f"'{text}" if _FORMULA.match(text) else text
    # With three decimal places it could be read back as thousands.
    return f"{text}0" if re.search(r"\.\d{3}$", text) else text


def _rows(ctx: ActionContext, content: bytes, model: type[VehicleSheet]) -> tuple[list[str], Iterator[Row]]:
    """The headings and the numbered rows below them, from whichever sheet and separator has a header."""
    for text, separator in product(uploads.tables(content), ",;\t|"):
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        rows = ((number, row) for number, row in enumerate(reader, 1) if any(map(str.strip, row)))
        for _, row in islice(rows, HEADER_WITHIN):
            # The games share some headings, so one stray column does not make a file the other's.
            best = max(ctx.games, key=lambda game: len(_columns_in(game.sheet, row)) + 1.5 * (game.sheet is model))
            if "name" in (found := _columns_in(best.sheet, row)) and len(found) > 1:
                if best.sheet is not model:
                    ours = ctx.games[model.system].title
                    raise Refusal(
                        f"That file has {best.title}'s columns, and this game is {ours}. See /redline settings."
                    )
                return row, rows
    raise Refusal(f"That file has no header row. It needs headings from: {', '.join(model.columns())}.")


def _columns_in(model: type[VehicleSheet], row: list[str]) -> set[str]:
    return {_column(model, heading) for heading in row[:100] if heading} & set(model.columns())


def _column(model: type[VehicleSheet], heading: str) -> str:
    key = squash(_UNIT.sub("", heading[:40]))
    return _other_headings(model).get(key, key)


@cache
def _other_headings(model: type[VehicleSheet]) -> dict[str, str]:
    exported = {heading: column for column, heading in model.headings.items()}
    known = {"vehicle": "name", STAMP: STAMP, **exported, **model.aliases}
    return {squash(heading): column for heading, column in known.items()}


def _typed(column: str, cell: str) -> str:
    if len(cell) > MAX_CELL:
        raise BadField(column, f"A cell can have {MAX_CELL:,} characters at most.")
    cell = tidy(cell)
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    return "" if column != "name" and fold(cell) in ("-", "n/a", "na", "varies") else cell


def plan(ctx: ActionContext, model: type[VehicleSheet], content: bytes) -> Plan:
    """What importing would do. A column that the file lacks keeps its value, and a blank cell clears it."""
    try:
        headings, numbered = _rows(ctx, content, model)
        rows = [(number, row) for number, row in numbered if row != headings]
    except csv.Error as error:
        raise Refusal(f"That is not a CSV file that can be read: {error}.") from None
    if len(rows) > model.most:
        raise Refusal(f"A server can keep {model.most:,} vehicles at most, and that file has {len(rows):,}.")
    if not rows:
        raise Refusal("That file has a header and no vehicles.")
    names = [_column(model, heading) for heading in headings]
    ours = {name: place for place, name in enumerate(names) if name in (*model.columns(), STAMP)}
    if twice := [name for name in ours if names.count(name) > 1]:
        raise Refusal(f"The header has two columns for {twice[0]}. Keep one.")

    units = {name: unit[1] for name, place in ours.items() if (unit := _UNIT.search(headings[place]))}
    garage = {name_key(stored.record.name): stored for stored in ctx.records(model).page()}
    seen: dict[str, int] = {}
    added, changed = [], []
    for number, row in rows:
        try:
            if any(map(str.strip, row[len(headings) :])):
                raise Refusal("It has more cells than the header. Put quotes around a cell that holds a separator.")
            cells = {name: _typed(name, row[place]) if place < len(row) else "" for name, place in ours.items()}
            cells |= {name: f"{cells[name]} {unit}" for name, unit in units.items() if cells[name][-1:].isdigit()}
            stamp, key = cells.pop(STAMP, ""), name_key(cells["name"])
            if (earlier := seen.setdefault(key, number)) != number:
                raise BadField("name", f"Row {earlier} has the same name.")
            if not (stored := _since_renamed(ctx, model, stamp, key) or garage.get(key)):
                added.append(model.revised(None, cells))
            elif sheet := _edited(ctx, stored, cells, stamp):
                changed.append((stored, sheet))
        except BadField as bad:
            heading = tidy(headings[ours[bad.field]]) if bad.field in ours else bad.field
            raise Refusal(f"Row {number}, column {heading}: {bad.reason} Nothing was imported.") from None
        except Refusal as refusal:
            raise Refusal(f"Row {number}: {refusal} Nothing was imported.") from None
    records.check_space(ctx, model, len(added))
    ignored = [tidy(heading[:30]) for heading, name in zip(headings, names, strict=True) if name and name not in ours]
    return Plan(added, changed, len(rows) - len(added) - len(changed), ignored)


def _edited(
    ctx: ActionContext, stored: StoredRecord[VehicleSheet], cells: Mapping[str, str], stamp: str
) -> VehicleSheet | None:
    """The vehicle with the row's edits, or None if they change nothing."""
    model = type(stored.record)
    if stamp or len(cells) < len(model.columns()):
        edits = _differing(model, cells, _as_exported(ctx, stored, stamp).cells())
    else:
        # Every column and no stamp is an export by 0.1.0, of the version that it is most like, with figures as typed.
        versions = [stored.record, *ctx.records(model).earlier_versions(stored.id, 50)]
        edits = min((_differing(model, cells, dict(version)) for version in versions), key=len)
    if not edits or not (sheet := model.revised(stored.record, edits)).changes_from(stored.record):
        return None
    records.check_owner(ctx, stored)
    if stored.channel_id:
        raise Refusal(f"{sheet.name} is in play, so an import cannot change it.")
    return sheet


def _differing(model: type[VehicleSheet], cells: Mapping[str, str], values: Mapping[str, Any]) -> dict[str, str]:
    return {name: cell for name, cell in cells.items() if not model.same_cell(name, cell, values[name])}


def _as_exported(ctx: ActionContext, stored: StoredRecord[VehicleSheet], stamp: str) -> VehicleSheet:
    found = _STAMP.fullmatch(stamp)
    ours = found and int(found[1]) == stored.id
    earlier = ctx.records(type(stored.record)).as_it_was(stored.id, int(found[2])) if found and ours else None
    return earlier or stored.record


def _since_renamed(
    ctx: ActionContext, model: type[VehicleSheet], stamp: str, key: str
) -> StoredRecord[VehicleSheet] | None:
    """The vehicle that a row was exported from under that name, whatever it is called now."""
    found = _STAMP.fullmatch(stamp)
    stored = ctx.records(model).get(int(found[1])) if found else None
    return stored if stored and name_key(_as_exported(ctx, stored, stamp).name) == key else None


class Batch(NamedTuple):
    """A plan that is ready to store, so that the transaction has nothing to work out."""

    added: list[RecordColumns]
    changed: list[tuple[StoredRecord[VehicleSheet], RecordColumns]]


def batch(planned: Plan) -> Batch:
    """An import's plan, as rows that are ready to write."""
    return Batch(
        [*map(record_store.columns_of, planned.added)],
        [(stored, record_store.columns_of(new)) for stored, new in planned.changed],
    )


def carry_out(ctx: ActionContext, model: type[VehicleSheet], ready: Batch) -> None:
    if not record_store.change_all(ctx.tx, ready.changed):
        raise Refusal("One of those vehicles has just been changed or put in play. Import the file again.")
    for stored, _ in ready.changed:
        ctx.notify(stored, "changed")
    records.check_space(ctx, model, len(ready.added))
    if not ctx.records(model).add_all(ready.added, ctx.member.id):
        raise Refusal("Someone has just added a vehicle with one of those names. Import the file again.")
