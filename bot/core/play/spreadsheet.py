"""The garage as a CSV file, in and out."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from bot.core.play import shelves
from bot.core.play.table import Table
from bot.core.rules.base import Refusal
from bot.core.rules.fields import BadField
from bot.core.rules.names import fold, name_key, squash, tidy
from bot.core.rules.scene import Sheet, as_text
from bot.core.store import records
from bot.core.store.records import Kept, Stored

MAX_UPLOAD = 1_000_000
HEADER_WITHIN = 50
"""Rows that are not blank."""
MAX_CELL = 2000
STAMP = "export id"
"""A last column, which names the vehicle as it was exported. Only cells that differ from that count as edits."""

_HEADINGS = {"moves": "moves on", "passengers": "pass"}
_ALIASES = {
    "moveson": "moves",
    "pass": "passengers",
    "vehicle": "name",
    "modifications": "mods",
    "ceilingm": "ceiling",
    "cargokg": "cargo",
    "armor": "armour",
    "speedclass": "speed",
    "exportid": STAMP,
}
# A spreadsheet would run these as formulas, so on export they gain one leading apostrophe.
_FORMULA = re.compile(r"'*[=+\-@]")
_STAMP = re.compile(r"v(\d{1,15})r(\d{1,15})", re.IGNORECASE)

Row = tuple[int, list[str]]


class Plan(NamedTuple):
    added: list[Sheet]
    changed: list[tuple[Kept[Sheet], Sheet]]
    unchanged: int
    ignored: list[str]
    """Headings that name no column of ours."""


def export(table: Table, model: type[Sheet]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*(_HEADINGS.get(column, column) for column in model.columns()), STAMP])
    for kept in table.shelf(model).page():
        writer.writerow([*map(_cell, kept.record.cells().values()), f"v{kept.id}r{kept.revision}"])
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Any) -> str:
    text = as_text(value)
    if isinstance(value, str | tuple):
        return f"'{text}" if _FORMULA.match(text) else text
    # With three decimal places it could be read back as thousands.
    return f"{text}0" if re.search(r"\.\d{3}$", text) else text


def check_size(size: int) -> None:
    if size > MAX_UPLOAD:
        raise Refusal(f"An upload can be 1 MB at most, and that file is {size:,} bytes.")


def _decoded(content: bytes) -> str:
    # Imported here because uploads are rare, and it would hold memory all the time.
    from bs4 import UnicodeDammit

    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def _rows(content: bytes, known: list[str]) -> tuple[list[str], Iterator[Row]]:
    """The headings and the numbered rows below them, split by whichever separator finds a header."""
    text = _decoded(content)
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        rows = ((number, row) for number, row in enumerate(reader, 1) if any(map(str.strip, row)))
        for _, row in islice(rows, HEADER_WITHIN):
            found = {_column(heading) for heading in row[:100]} & set(known)
            if "name" in found and len(found) > 1:
                return row, rows
    raise Refusal(f"That file has no header row. Save it as CSV, with headings from: {', '.join(known)}.")


def _column(heading: str) -> str:
    key = squash(heading[:40])
    return _ALIASES.get(key, key)


def _typed(column: str, cell: str) -> str:
    if len(cell) > MAX_CELL:
        raise BadField(column, f"A cell can have {MAX_CELL:,} characters at most.")
    cell = tidy(cell)
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    return "" if column != "name" and fold(cell) in ("-", "n/a") else cell


def plan(table: Table, model: type[Sheet], content: bytes) -> Plan:
    """What importing would do. A column that the file lacks keeps its value, and a blank cell clears it."""
    try:
        headings, numbered = _rows(content, model.columns())
        rows = [(number, row) for number, row in numbered if row != headings]
    except csv.Error as error:
        raise Refusal(f"That is not a CSV file that can be read: {error}.") from None
    if len(rows) > shelves.MAX_RECORDS:
        raise Refusal(f"A server can keep {shelves.MAX_RECORDS:,} vehicles at most, and that file has {len(rows):,}.")
    if not rows:
        raise Refusal("That file has a header and no vehicles.")
    names = [_column(heading) for heading in headings]
    ours = {name: place for place, name in enumerate(names) if name in (*model.columns(), STAMP)}
    if twice := [name for name in ours if names.count(name) > 1]:
        raise Refusal(f"The header has two columns for {twice[0]}. Keep one.")

    garage = {name_key(kept.record.name): kept for kept in table.shelf(model).page()}
    seen: dict[str, int] = {}
    added, changed = [], []
    for number, row in rows:
        try:
            if any(map(str.strip, row[len(headings) :])):
                raise Refusal("It has more cells than the header. Put quotes around a cell that holds a separator.")
            cells = {name: _typed(name, row[place]) if place < len(row) else "" for name, place in ours.items()}
            stamp, key = cells.pop(STAMP, ""), name_key(cells["name"])
            if (earlier := seen.setdefault(key, number)) != number:
                raise BadField("name", f"Row {earlier} has the same name.")
            if not (kept := _since_renamed(table, model, stamp, key) or garage.get(key)):
                added.append(model.revised(None, cells))
            elif sheet := _edited(table, kept, cells, stamp):
                changed.append((kept, sheet))
        except BadField as bad:
            heading = tidy(headings[ours[bad.field]]) if bad.field in ours else bad.field
            raise Refusal(f"Row {number}, column {heading}: {bad.reason} Nothing was imported.") from None
        except Refusal as refusal:
            raise Refusal(f"Row {number}: {refusal} Nothing was imported.") from None
    shelves.check_space(table, model, len(added))
    ignored = [tidy(heading[:30]) for heading, name in zip(headings, names, strict=True) if name and name not in ours]
    return Plan(added, changed, len(rows) - len(added) - len(changed), ignored)


def _edited(table: Table, kept: Kept[Sheet], cells: Mapping[str, str], stamp: str) -> Sheet | None:
    """The vehicle with the row's edits, or None if they change nothing."""
    model = type(kept.record)
    if stamp or len(cells) < len(model.columns()):
        edits = _differing(model, cells, _as_exported(table, kept, stamp).cells())
    else:
        # Every column and no stamp is an export by 0.1.0, of the version that it is most like, with figures as typed.
        versions = [kept.record, *table.shelf(model).earlier_versions(kept.id, 50)]
        edits = min((_differing(model, cells, dict(version)) for version in versions), key=len)
    if not edits or not (sheet := model.revised(kept.record, edits)).changes_from(kept.record):
        return None
    shelves.check_owner(table, kept)
    if kept.channel_id:
        raise Refusal(f"{sheet.name} is in play, so an import cannot change it.")
    return sheet


def _differing(model: type[Sheet], cells: Mapping[str, str], values: Mapping[str, Any]) -> dict[str, str]:
    return {name: cell for name, cell in cells.items() if not model.same_cell(name, cell, values[name])}


def _as_exported(table: Table, kept: Kept[Sheet], stamp: str) -> Sheet:
    found = _STAMP.fullmatch(stamp)
    ours = found and int(found[1]) == kept.id
    earlier = table.shelf(type(kept.record)).as_it_was(kept.id, int(found[2])) if found and ours else None
    return earlier or kept.record


def _since_renamed(table: Table, model: type[Sheet], stamp: str, key: str) -> Kept[Sheet] | None:
    """The vehicle that a row was exported from under that name, whatever it is called now."""
    found = _STAMP.fullmatch(stamp)
    kept = table.shelf(model).get(int(found[1])) if found else None
    return kept if kept and name_key(_as_exported(table, kept, stamp).name) == key else None


class Batch(NamedTuple):
    """A plan that is ready to store, so that the transaction has nothing to work out."""

    added: list[Stored]
    changed: list[tuple[Kept[Sheet], Stored]]


def batch(planned: Plan) -> Batch:
    return Batch([*map(records.stored, planned.added)], [(kept, records.stored(new)) for kept, new in planned.changed])


def carry_out(table: Table, model: type[Sheet], ready: Batch) -> None:
    if not records.change_all(table.tx, ready.changed):
        raise Refusal("One of those vehicles has just been changed or put in play. Import the file again.")
    for kept, _ in ready.changed:
        table.notify(kept, "changed")
    shelves.check_space(table, model, len(ready.added))
    if not table.shelf(model).add_all(ready.added, table.caller.member.id):
        raise Refusal("Someone has just added a vehicle with one of those names. Import the file again.")
