from contextlib import suppress
from decimal import Decimal
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.rules.base import Refusal
from bot.core.rules.dice import expression
from bot.core.rules.fields import number, read
from bot.core.rules.names import find
from bot.core.rules.route import read_route
from bot.games.foresight.rules.catalogue import VEHICLES
from bot.games.foresight.rules.chase.places import read_places
from bot.games.foresight.rules.people import Character
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.skill_lists import read_skills
from bot.games.foresight.rules.terrain import TERRAINS, read_terrain
from bot.games.foresight.rules.weapons import read_weapon


def route(text):
    return [(stretch.km, stretch.terrain) for stretch in read_route(text, read_terrain)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "120 km road, 45km uneven light veg; 30 miles FL/MA",
            [(120, "road"), (45, "UN/LV"), (F("48.28032"), "FL/MA")],
        ),
        ("1,200 km sky", [(1200, "sky")]),
        ("1 200 KM Sky", [(1200, "sky")]),
        ("12,5 km ice", [(F(25, 2), "FL/IC")]),
        ("3 km forest", [(3, "FL/HV")]),
        ("1 km non-paved road, 2 km forest beside the road", [(1, "FL/BN"), (2, "FL/HV")]),
        ("1 km dry river bed, 2 km frozen lake, highway 101 for 3 km", [(1, "FL/BN"), (2, "FL/IC"), (3, "road")]),
        ("1 km mountain road, 2 km desert highway, 3 km sealed road", [(1, "road"), (2, "road"), (3, "road")]),
        ("1 km dirt road, 2 km unpaved mountain road, 3 km forest track", [(1, "FL/BN"), (2, "BR/BN"), (3, "FL/BN")]),
        ("500 m city streets, 2 km river road", [(F(1, 2), "UR"), (2, "road")]),
        ("1 km heavy snow, 2 km off-road, 3 km trackless forest", [(1, "FL/IC"), (2, "FL/LV"), (3, "FL/HV")]),
        ("1 km off road desert, 2 km gloomy swamp, 3 km rough sea", [(1, "FL/BN"), (2, "FL/MA"), (3, "SF")]),
        ("10km road,5km sea", [(10, "road"), (5, "SF")]),
        ("highway 10 km then 500 metres of swamp.", [(10, "road"), (F(1, 2), "FL/MA")]),
        ("45 km uneven, light vegetation, 3 km road", [(45, "UN/LV"), (3, "road")]),
        ("45 km hilly and wooded and 2 km road", [(45, "UN/MV"), (2, "road")]),
    ],
)
def test_routes_as_people_type_them(text, expected):
    assert route(text) == expected


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("10 km road, 5 km hills", "“5 km hills”.*uneven barren"),
        ("10 km rood", "“10 km rood”.*Did you mean road"),
        ("10 road", "km, miles or metres"),
        ("road", "How far"),
        ("10 km", "What is the terrain"),
        ("1.200 km road", "1200, or about 1.2"),
        ("5 km broken marsh", "not one of the book's"),
        ("5 km forest lake", "more than one terrain"),
        ("-5 km road", "more than 0"),
        ("1 km road; " * 51, "50 stretches"),
        ("1,000,001 km road", "1,000,000 km"),
    ],
)
def test_an_unclear_route_gets_a_question(text, question):
    with pytest.raises(Refusal, match=question):
        route(text)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("+1", 1),
        ("2,5E+07", 25_000_000),
        ("−2", -2),
        ("4,5", "4.5"),
        ("2,000", 2000),
        ("0,125", "0.125"),
        ("1.234,5", "1234.5"),
        ("1\u00a0234", 1234),
        ("1'000", 1000),
    ],
)
def test_numbers(text, value):
    assert number(text) == Decimal(value)


@pytest.mark.parametrize(
    ("text", "written"), [("1d6+3", "1d6+3"), ("2D8 − 1", "2d8-1"), ("d6 + d6-1d4", "2d6-1d4"), ("7", "7")]
)
def test_dice_expressions(text, written):
    assert str(expression(text)) == written


@pytest.mark.parametrize("text", ["101d6", "60d6+41d4", "1d0", "d", "1d6+", "six"])
def test_bad_dice(text):
    with pytest.raises(Refusal):
        expression(text)


def test_names_forgive_accents_quotes_and_spacing():
    options = {"Café Racer": 1, "O'Hare": 2}
    assert [find(text, options) for text in ("CAFE  racer", "caféracer", "o’hare", "O'Hare · garage", "cafe")] == [
        1,
        1,
        2,
        2,
        None,
    ]


def jumbles(*pieces):
    return st.one_of(
        st.text(max_size=40), st.lists(st.sampled_from([*pieces, *" ,.;-+0129٣²"]), max_size=14).map("".join)
    )


@settings(max_examples=300)
@given(jumbles("km", " km ", "miles", "road", "ice", "uneven ", "FL/", "12", "1,200", " then "))
def test_the_route_parser_reads_or_explains(text):
    try:
        assert all(km > 0 and terrain in TERRAINS for km, terrain in route(text))
    except Refusal as refusal:
        assert str(refusal).endswith(("?", "."))


@settings(max_examples=300)
@given(jumbles("old ", "rover", "heavy ", "atv", "utility", "human (on foot)", "(", "loaded"))
def test_the_vehicle_name_parser_never_breaks(text):
    with suppress(Refusal):
        design = Sheet.from_catalogue(text)
        assert design is None or (design.base in VEHICLES and design.parked().name)


@settings(max_examples=300)
@given(jumbles("d", "d6", "D", "100"))
def test_the_dice_parser_never_breaks(text):
    with suppress(Refusal):
        parsed = expression(text)
        assert len(parsed.dice) <= 100
        assert sorted(expression(str(parsed)).dice) == sorted(parsed.dice)


@given(jumbles("X:", "dc ", "short ", "long ", "scan ", "bef ", "20"))
def test_the_weapon_and_skill_parsers_never_break(text):
    with suppress(Refusal):
        assert read_weapon(text).name
    with suppress(Refusal):
        assert all(skill.pcs > 0 for skill in read_skills(text).values())


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"pur": "1.5"}, "pur: It must be a whole number."),
        ({"cargo": "-1"}, "cargo: It must be 0 or more."),
        ({"tl": 21}, "tl: It can be 20 at most."),
        ({"cruise": 0}, "cruise: It must be 0.01 or more."),
        ({"weapons": "Musket;" * 7}, "weapons: There can be 6 at most."),
    ],
)
def test_a_bad_figure_is_refused_in_plain_words(typed, reason):
    with pytest.raises(Refusal) as refused:
        read(Sheet, {"name": "Bess", "base": "Rover", **typed})
    assert str(refused.value) == reason


@pytest.mark.parametrize(
    ("text", "pcs", "bef"),
    [
        ("Groundcraft 16", 16, None),
        ("groundcraft: PCS 16", 16, None),
        ("Groundcraft 6 16", 16, None),
        ("Groundcraft 6 16 E+4", 16, None),
        ("Groundcraft level 6 PCS 16", 16, None),
        ("Groundcraft 6 16 7", 16, 7),
        ("Groundcraft 16 6", 16, 6),
        ("Groundcraft 9 (6)", 9, 6),
        ("Groundcraft 6/16", 16, None),
        ("Groundcraft (cars) 6 (16)", 16, None),
        ("Groundcraft 6, BEF 16", 6, 16),
    ],
)
def test_a_skill_as_a_sheet_or_a_player_writes_it(text, pcs, bef):
    skill = read_skills(text)["Groundcraft"]
    assert (skill.pcs, skill.bef) == (pcs, bef)


@pytest.mark.parametrize(
    ("text", "question"),
    [("Groundcraft 3 9", "3 or 9"), ("Groundcraft 6 16 G+2", r"is E\+4"), (":" * 6000, "needs a skill")],
    ids=range(3),
)
def test_an_unclear_skill_gets_a_question(text, question):
    with pytest.raises(Refusal, match=question):
        read_skills(text)


def test_a_new_pcs_keeps_the_bef_until_it_is_cleared():
    kit = Character.revised(None, {"name": "Kit", "skills": "Groundcraft 20 BEF 7"})
    kit = Character.revised(kit, {"skills": "Groundcraft 21"})
    assert (kit.skills["Groundcraft"].pcs, kit.bef("Groundcraft")) == (21, 7)
    assert Character.revised(kit, {"skills": "Groundcraft 21 BEF none"}).bef("Groundcraft") == 5


@pytest.mark.parametrize(("typed", "name"), [("バン", "ハン"), ("रोम", "राम"), ("Mk 11", "Mk 1.1"), ("мой", "мои")])
def test_a_mark_that_changes_a_letter_or_a_number_counts(typed, name):
    assert find(typed, {name: 1}) is None
    assert find(typed, {name: 1, typed: 2}) == 2


@pytest.mark.parametrize(
    "pasted",
    [
        "Groundcraft 16\nXenobiology 12\n",
        "VEHICLES\nGroundcraft,16\nSCIENCE\nXenobiology,12",
        "Groundcraft\n16\nXenobiology\n12",
        "Groundcraft 16 and Xenobiology 12",
        "Skills:\n- Groundcraft: 16\n- Xenobiology (12)",
        "Skill Level PCS BEF Groundcraft 6 16 E+4 Xenobiology 2 12 5",
        "Skill\tPCS\tLevel\tNotes\nGroundcraft\t16\t6\tfrom the farm\nXenobiology\t12\t2\t",
        "| Skill | Level | PCS |\n|---|---|---|\n| **Groundcraft** | 6 | 16 |\n| Xenobiology | 2 | 12 |",
        "Groundcraft........16\r\nXenobiology - 12",
    ],
)
def test_skills_pasted_from_a_sheet(pasted):
    assert {name: one.pcs for name, one in read_skills(pasted).items()} == {"Groundcraft": 16, "Xenobiology": 12}


def test_the_books_weapon_line():
    zapper = read_weapon("Zapper: PM +1, ROF 2, DC 11B, short 80, long 250–500")
    assert (zapper.pm, zapper.shots, zapper.dc, zapper.kind, zapper.long_from) == (1, 2, 11, "beam", 250)
    assert read_weapon("Blaster: DC: 2×12I short 30 long 70-110").hits == 2


def test_a_skill_twice_is_asked_about_and_a_new_one_is_no_slip():
    assert [*read_skills("Research 12, pistols 20, Language (French, German) 14")][:2] == ["Research", "Handguns"]
    with pytest.raises(Refusal, match="twice"):
        read_skills("Scan 20\nScan 12")


def test_a_places_name_keeps_its_emoji_and_its_description_is_no_terrain():
    (place,) = read_places("<:fish:123456789012345678> Market: hazard -1, Ice and crates", "UR")
    assert (place.name, place.terrain, place.about) == ("<:fish:123456789012345678> Market", "UR", "Ice and crates")
