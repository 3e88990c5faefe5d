"""An uploaded file as text."""

import csv
import io
from pathlib import PurePath
from zipfile import ZipFile

from bot.core.rules.base import Refusal

MAX_UPLOAD = 1_000_000
MAX_UNPACKED = 10_000_000
MOST_ROWS, MOST_COLUMNS = 5000, 100
_READABLE = ("", ".csv", ".tsv", ".txt", ".xlsx")
_SAVE_AS = "Save it as CSV or as an Excel workbook (.xlsx)."


def check(name: str, size: int) -> None:
    if (kind := PurePath(name).suffix.lower()) == ".toml":
        raise Refusal("That looks like a prepared scene. Use /scene import.")
    if kind not in _READABLE:
        raise Refusal(f"That is a {kind[:12]} file. {_SAVE_AS}")
    if size > MAX_UPLOAD:
        raise Refusal(f"An upload can be 1 MB at most, and that file is {size:,} bytes.")


def decoded(content: bytes) -> str:
    # Imported here because uploads are rare, and it would hold memory all the time.
    from bs4 import UnicodeDammit

    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def tables(content: bytes) -> list[str]:
    """As CSV: the file itself, or each visible sheet of a workbook."""
    if content.startswith(b"PK\x03\x04"):
        try:
            return _sheets(content)
        except Refusal:
            raise
        except Exception:  # openpyxl lets through whatever its zip and XML readers raise.
            raise Refusal(f"That is not a workbook that I can read. {_SAVE_AS}") from None
    if "\0" in (text := decoded(content)):
        raise Refusal(f"That file is not text. {_SAVE_AS}")
    return [text]


def _sheets(content: bytes) -> list[str]:
    from openpyxl import load_workbook

    with ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise Refusal("A workbook can unpack to 10 MB at most. Save the one sheet as CSV.")
    found = []
    books = (load_workbook(io.BytesIO(content), read_only=True, data_only=worked) for worked in (True, False))
    for both in zip(*(book.worksheets[:20] for book in books), strict=True):
        if both[0].sheet_state == "visible":
            text = io.StringIO()
            rows = (sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS, values_only=True) for sheet in both)
            csv.writer(text).writerows([*map(_cell, values, typed)] for values, typed in zip(*rows, strict=True))
            found.append(text.getvalue())
    return found


def _cell(value: object, typed: object) -> object:
    """A formula that was never worked out is not a blank, and three decimal places could be taken for thousands."""
    if value is None:
        return typed if str(typed).startswith("=") and '""' not in str(typed) else None
    return f"{value:.4f}" if isinstance(value, float) and value != round(value, 2) else value
