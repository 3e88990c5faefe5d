"""The garage as a CSV file, in and out."""

import csv
import io
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from bot.play import shelves
from bot.play.table import Table
from bot.rules.base import Refusal
from bot.rules.fields import BadField, read
from bot.rules.names import fold, squash, tidy
from bot.rules.scene import Sheet
from bot.store import records
from bot.store.records import Kept

MAX_UPLOAD = 1_000_000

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
}
# A spreadsheet would run these as formulas, so on export they gain one leading apostrophe.
_FORMULA = re.compile(r"'*[=+\-@]")


class Plan(NamedTuple):
    added: list[Sheet]
    changed: list[tuple[Kept[Sheet], Sheet]]
    unchanged: int
    ignored: list[str]
    """Headings that name no column of ours."""


def columns(model: type[Sheet]) -> list[str]:
    return [name for name in model.model_fields if name not in model.unexported]


def export(table: Table, model: type[Sheet]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADINGS.get(column, column) for column in columns(model))
    for kept in table.shelf(model).page():
        writer.writerow(_cell(getattr(kept.record, column)) for column in columns(model))
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Any) -> Any:
    if isinstance(value, tuple):
        value = "; ".join(map(str, value))
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def check_size(size: int) -> None:
    if size > MAX_UPLOAD:
        raise Refusal(f"An upload can be 1 MB at most, and that file is {size:,} bytes.")


def _rows(content: bytes, known: list[str]) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The headings and the numbered rows below them, split by whichever separator finds a header."""
    # Imported here because uploads are rare, and it would hold 2.6 MiB all the time.
    from charset_normalizer import from_bytes

    text = str(from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best() or "")
    for separator in ",;\t|":
        rows = enumerate(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True), 1)
        for _, row in rows:
            found = {_column(heading) for heading in row} & set(known)
            if "name" in found and len(found) > 1:
                return row, rows
    raise Refusal(f"That file has no header row. Save it as CSV, with headings from: {', '.join(known)}.")


def _column(heading: str) -> str:
    key = squash(heading[:40])
    return _ALIASES.get(key, key)


def _typed(column: str, cell: str) -> str:
    cell = tidy(cell)
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    return "" if column != "name" and fold(cell) in ("-", "n/a") else cell


def plan(table: Table, model: type[Sheet], content: bytes) -> Plan:
    """What importing would do. A column that the file lacks keeps its value, and a blank cell clears it."""
    try:
        headings, numbered = _rows(content, columns(model))
        rows = [(number, row) for number, row in numbered if any(map(str.strip, row)) and row != headings]
    except csv.Error as error:
        raise Refusal(f"That is not a CSV file that can be read: {error}.") from None
    if len(rows) > shelves.MAX_RECORDS:
        raise Refusal(f"A server can keep {shelves.MAX_RECORDS:,} vehicles at most, and that file has {len(rows):,}.")
    names = [_column(heading) for heading in headings]
    ours = {name: place for place, name in enumerate(names) if name in columns(model)}
    if twice := [name for name in ours if names.count(name) > 1]:
        raise Refusal(f"The header has two columns for {twice[0]}. Keep one.")

    garage = {fold(kept.record.name): kept for kept in table.shelf(model).page()}
    seen: dict[str, int] = {}
    added, changed = [], []
    for number, row in rows:
        try:
            if any(map(str.strip, row[len(headings) :])):
                raise Refusal("It has more cells than the header. Put quotes around a cell that holds a separator.")
            cells = {name: _typed(name, row[place]) if place < len(row) else "" for name, place in ours.items()}
            if (earlier := seen.setdefault(fold(cells["name"]), number)) != number:
                raise BadField("name", f"Row {earlier} has the same name.")
            kept = garage.get(fold(cells["name"]))
            sheet = read(model, {**dict(kept.record if kept else {}), **cells})
            if not kept:
                added.append(sheet)
            elif sheet != kept.record:
                shelves.check_owner(table, kept)
                if kept.channel_id:
                    raise Refusal(f"{sheet.name} is in play, so an import cannot change it.")
                changed.append((kept, sheet))
        except BadField as bad:
            heading = tidy(headings[ours[bad.field]]) if bad.field in ours else bad.field
            raise Refusal(f"Row {number}, column {heading}: {bad.reason} Nothing was imported.") from None
        except Refusal as refusal:
            raise Refusal(f"Row {number}: {refusal} Nothing was imported.") from None
    if not rows:
        raise Refusal("That file has a header and no vehicles.")
    shelves.check_space(table, model, len(added))
    ignored = [tidy(heading)[:30] for heading, name in zip(headings, names, strict=True) if name and name not in ours]
    return Plan(added, changed, len(rows) - len(added) - len(changed), ignored)


def propose(table: Table, model: type[Sheet], content: bytes) -> Plan:
    """Keep the file under this interaction's id until its sender says yes."""
    planned = plan(table, model, content)
    caller = table.caller
    if planned.added or planned.changed:
        records.keep_upload(table.tx, caller.guild_id, caller.member.id, caller.interaction_id or 0, content)
    return planned


def take_upload(table: Table, upload_id: int) -> bytes:
    content = records.take_upload(table.tx, table.caller.guild_id, table.caller.member.id, upload_id)
    if content is None:
        raise Refusal("That import was already answered, or replaced by a newer one. Use /vehicle import again.")
    return content


def confirm(table: Table, model: type[Sheet], upload_id: int) -> Plan:
    planned = plan(table, model, take_upload(table, upload_id))
    for sheet in planned.added:
        table.shelf(model).add(sheet, table.caller.member.id)
    for kept, sheet in planned.changed:
        shelves.change(table, kept, sheet)
    return planned
