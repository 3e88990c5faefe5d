import io
import re
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from bot.core.play import records, spreadsheet
from bot.core.rules.base import Refusal
from bot.games import GAMES
from bot.games.foresight.rules.sheet import Sheet
from tests.support.dice import Loaded
from tests.support.offline import GM, Offline

CLEAN = Path(__file__).with_name("garage.csv").read_text(encoding="utf-8")
ROWS = CLEAN.splitlines()
EUROPEAN = re.sub(r"(\d)\.(\d)", r"\1,\2", CLEAN.replace(",", ";"))


def imported(content):
    return spreadsheet.plan(
        Offline(Loaded()).ctx(), Sheet, content.encode() if isinstance(content, str) else content
    ).added


def test_the_clean_file():
    wreck, racer, interceptor, foil, kite = (design.built() for design in imported(CLEAN))
    assert (wreck.modes[0].cruise, wreck.dt, interceptor.modes[0].red, interceptor.dt) == (56, 3, -3, 6)
    assert (racer.tl, racer.modes[0].type, foil.cargo, kite.dt, kite.modes[0].ceiling) == (
        Decimal("4.5"),
        "two-wheeled",
        2000,
        "D",
        2000,
    )


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(EUROPEAN.replace("\n", "\r\n").encode("cp1252"), id="European Excel"),
        pytest.param(CLEAN.replace(",", "\t").encode("utf-16"), id="Unicode text"),
        pytest.param(CLEAN.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(f"sep=;\n{EUROPEAN}", id="separator hint"),
        pytest.param(f"Our garage, 2027\n\n{CLEAN}", id="title"),
        pytest.param(CLEAN.replace("\n", "\n,,,\n\n"), id="blank rows"),
        pytest.param("\n".join([ROWS[0].upper(), *ROWS[1:]]), id="capitals"),
        pytest.param("\n".join(",".join(reversed(row.split(","))) for row in ROWS), id="another order"),
        pytest.param(CLEAN.replace(",-", ",−").replace(",1,", ",+1,"), id="signs"),
        pytest.param(CLEAN.replace(",2000,", ',"2,000",'), id="thousands"),
        pytest.param(CLEAN.replace(",", " , "), id="padding"),
        pytest.param("\n".join(row.rstrip(",") for row in ROWS), id="short rows"),
    ],
)
def test_a_file_as_it_is_really_saved_reads_the_same(saved):
    assert imported(saved) == imported(CLEAN)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (CLEAN.replace("110", "fast"), "Row 3, column cruise: “fast” is not a number"),
        (CLEAN.replace(",40\n", ",4.5\n"), "Row 5, column pass"),
        (CLEAN.replace("Rover", "Rovr"), "Row 2, column base: .*Did you mean Rover"),
        (CLEAN.replace(",D,", ",Q,"), "Row 6, column dt"),
        (CLEAN.replace("Kite", "café racer"), "Row 6, column name: Row 3 has the same name"),
        (CLEAN.replace("4.5", "4,5"), "Row 3: It has more cells"),
        ("just some words", "no header row"),
        (b"PK\x03\x04\x00\x81\x8d", "not a workbook"),
        ("name,base\n" + "".join(f"v{n},Rover\n" for n in range(1001)), "1,000 vehicles"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_by_row_and_column(content, reason):
    with pytest.raises(Refusal, match=reason):
        imported(content)


@given(st.lists(st.text("=+-@'\",;|aÉΩж 1.", min_size=1, max_size=6), min_size=1, max_size=4))
def test_an_export_imports_back_unchanged_with_no_formulas(names):
    game = Offline(Loaded())
    figures = {"base": "Crawler", "mods": "old, utility loaded", "pur": -2, "max": 99.25, "damage": "light"}
    for name in ("First", *names):
        with suppress(Refusal):
            typed = {"name": name, "weapons": "Musket; =Ram: DC 2x6, short 1, long 2-3", **figures}
            game.do(GM, records.add, Sheet.revised(None, typed))
    exported = spreadsheet.export(game.ctx(), Sheet)
    assert not re.search(r'\n"?[=+\-@]', exported.decode())
    assert imported(exported) == [kept.record for kept in game.ctx().records(Sheet).page()]


@settings(max_examples=200)
@given(st.integers(0, len(CLEAN)), st.integers(0, 30), st.binary(max_size=8))
def test_a_mangled_file_is_read_or_explained(start, cut, junk):
    clean = CLEAN.encode()
    with suppress(Refusal):
        assert all(design.parked().name for design in imported(clean[:start] + junk + clean[start + cut :]))


@pytest.mark.parametrize("name", ["Dust Devil™", "Café", "Ü", "Руслан"])
def test_valid_utf8_is_always_read_as_utf8(name):
    (design,) = imported(f"name,base,pur\n{name},Rover,−2\n")
    assert (design.name, design.pur) == (name, -2)


def workbook(*sheets):
    book, saved = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def test_a_workbook_reads_as_its_csv_does():
    rows = [[float(cell) if re.fullmatch(r"-?[\d.]+", cell) else cell for cell in row.split(",")] for row in ROWS]
    assert imported(workbook([["Notes"]], rows)) == imported(CLEAN)


def test_units_and_the_books_own_headings():
    plane, hulk, person = (
        sheet.built()
        for sheet in imported(
            "name,cost,cruise,max,clg,dt,type,cargo\n"
            "Gull,20k*,90km/h,100 mph,7.5km,2,mono,1.5t\n"
            "Hulk,15c,20,30,na,5,track,200 kg\n"
            "Human (on foot),—,See rules,See rules,na,1,biped,varies"
        )
    )
    mode = plane.modes[0]
    assert (plane.price, mode.cruise, mode.max, mode.ceiling, plane.cargo) == (20_000, 90, Decimal("160.9"), 7500, 1500)
    assert (mode.type, hulk.modes[0].type, hulk.price, person.on_foot) == ("monoplane", "tracked", 1500, True)


def test_french_headings_and_words():
    content = "Nom;Vitesse;Blindage;Chargé\nLa Bête;rapide;léger;oui".encode("windows-1252")
    (sheet,) = spreadsheet.plan(Offline(Loaded()).ctx(), GAMES["nanochrome"].sheet, content).added
    assert (sheet.name, sheet.speed, sheet.armour, sheet.loaded) == ("La Bête", 4, "slight", True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (b"PK\x03\x04 and no more", "not a workbook"),
        (b"name,speed,size,wounds\nVan,3,4,4", "NanoChrome's columns"),
        (b"name,base,cruise\nBess,rover,9 kg", "not a unit"),
    ],
)
def test_a_file_of_the_wrong_kind_is_told_so(content, cause):
    with pytest.raises(Refusal, match=cause):
        imported(content)


def test_a_workbook_that_unpacks_too_large_is_refused():
    with pytest.raises(Refusal, match="10 MB"):
        imported(workbook([[f"{row}{'x' * 30_000}"] for row in range(400)]))


def test_a_unit_in_a_heading_counts_and_a_formula_is_no_blank():
    (sheet,) = imported("Name,Type,Cruise (mph),Max (mph),DT,Cargo (t),Top speed\nA4,wheel,50,100,2,2,9")
    assert (sheet.cruise, sheet.cargo) == (Decimal("80.5"), 2000)
    with pytest.raises(Refusal, match="column pur"):
        imported(workbook([["name", "base", "pur"], ["Bess", "rover", "=1+1"]]))
