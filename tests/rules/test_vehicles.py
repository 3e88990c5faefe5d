from decimal import Decimal

import pytest

from bot.core.rules.base import Refusal
from bot.games.foresight.rules.catalogue import BOOK
from bot.games.foresight.rules.ratings import TYPES, net, permitted
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.terrain import TERRAINS, read_terrain
from bot.games.foresight.rules.weapons import WEAPONS, read_weapon


def built(name):
    return Sheet.from_catalogue(name).built()


def ratings(name, terrain, mode=""):
    rated = net(built(name), terrain, mode)
    return (rated.pur, rated.man, rated.red, *rated.speeds())


def test_the_tables_are_whole():
    assert (len(BOOK), len(TYPES), len(WEAPONS)) == (34, 17, 27)


@pytest.mark.parametrize("terrain", ["road", "FL/LV"])
def test_the_published_old_rover(terrain):
    assert ratings("old rover", terrain) == (-1, 0, 0, 56, 88)
    assert built("old rover").dt == 3


@pytest.mark.parametrize("typed", ["OLD  ROVER", "rusty rover", "Rover (old)", "rover, cheap", "Old Rover · catalogue"])
def test_a_name_forgives_how_it_is_typed(typed):
    assert built(typed) == built("old rover")


def test_a_name_comes_before_a_modification():
    assert (built("heavy atv").dt, built("heavy heavy atv").dt, built("atv heavy").dt) == (5, 10, 8)
    assert built("fast pack").dt == "E"
    assert Sheet.from_catalogue("automobile") is None


@pytest.mark.parametrize(
    ("mod", "figures"),
    [
        ("compact", (0, 2, -1, -1, 63, 3, 800, 4, 6400)),
        ("luxury", (-1, 0, -1, 0, 70, 5, 1500, 8, 16000)),
        ("sporty", (1, 2, -2, 0, 87.5, 3, 500, 3, 12000)),
        ("fast", (1, 0, -3, 0, 105, 6, 1000, 5, 16000)),
        ("military", (1, 2, -2, 0, 87.5, 6, 1500, 5, 20000)),
        ("heavy", (0, 1, -1, 0, 70, 8, 1500, 8, 24000)),
        ("transport", (-1, -1, -1, 1, 70, 6, 2000, 25, 24000)),
        ("utility, loaded", (-1, 0, -2, 0, 70, 4, 3000, 3, 8000)),
        ("unloaded utility", (0, 1, -1, 0, 70, 4, 3000, 3, 8000)),
        ("old police", (0, 1, -1, 0, 70, 5, 1500, 5, 12000)),
    ],
)
def test_modifications_on_a_rover(mod, figures):
    rover = built(f"{mod} rover")
    m = rover.modes[0]
    assert (m.pur, m.man, m.red, m.siz, m.cruise, rover.dt, rover.cargo, rover.passengers, rover.price) == figures


@pytest.mark.parametrize(
    ("name", "dt"),
    [
        ("old super pack", "F"),
        ("fast ultralight", "E"),
        ("luxury ultralight", "E"),
        ("heavy fast pack", 1),
        ("old old ranger", 2),
    ],
)
def test_dt_is_rounded_once_and_lettered_below_one(name, dt):
    assert built(name).dt == dt


def test_terrain_values():
    covers = ("BN", "LV", "MV", "HV", "MA", "IC")
    chart = {c: [getattr(TERRAINS.get(f"{c}/{cover}"), "value", None) for cover in covers] for c in ("FL", "UN", "BR")}
    assert chart == {"FL": [1, 1, 2, 4, 2, 2], "UN": [1, 2, 3, 6, 3, 3], "BR": [3, 4, 5, 8, None, 5]}
    assert [TERRAINS[code].value for code in ("SU", "UR", "SF", "SB", "road", "sky")] == [0, 0, 1, 2, 0, 0]


@pytest.mark.parametrize(
    ("name", "terrain", "expected"),
    [
        ("Automobile (TL5)", "UR", (-1, -1, -1, 120, 180)),
        ("Automobile (TL5)", "UN/MV", (-4, -4, 0, 60, 90)),
        ("Rover", "FL/MA", (-4, -3, 1, 35, 55)),
        ("Ranger", "FL/MA", (-6, -4, 2, 24, 40)),
        ("Helicopter", "BR/HV", (-8, -3, 3, 100, 220)),
        ("Monoplane", "FL/MA", (-2, -2, 0, 400, 700)),
        ("Minisub (TL7)", "SB", (0, 1, -1, 60, 100)),
        ("Human (on foot)", "SF", (-3, 0, 2, 1, 2)),
        ("Human (swimming)", "road", (-3, 3, 1, 5, 10)),
    ],
)
def test_net_ratings(name, terrain, expected):
    assert ratings(name, terrain) == expected


@pytest.mark.parametrize(
    ("name", "terrain", "why"),
    [
        ("Rover", "FL/HV", "limit is 3"),
        ("Automobile (TL5)", "FL/MA", "cannot go on marsh"),
        ("Motorboat", "SB", "diving depth"),
        ("Helicopter", "SB", "diving depth"),
        ("Rover", "sky", "only aircraft"),
        ("Freighter", "road", "cannot go on land"),
    ],
)
def test_closed_terrain_says_why(name, terrain, why):
    with pytest.raises(Refusal, match=why):
        net(built(name), terrain)


def test_the_mode_with_the_best_cruise_unless_another_is_picked():
    atv, crawler = built("Amphibious ATV"), built("Crawler")
    assert [net(atv, code).mode.name for code in ("road", "SF", "SB")] == ["drive", "boat", "sub"]
    assert [net(crawler, code).mode.name for code in ("road", "BR/MV")] == ["drive", "crawl"]
    assert net(crawler, "road", "crawl").pur == -3
    assert not permitted(crawler, "UN/HV")


def test_prices_by_tl_and_depth_by_gravity():
    assert [built("Crawler").price_at(Decimal(tl)) for tl in ("6.5", "7", "7.5", "8", "10")] == [
        None,
        20000,
        15000,
        10000,
        10000,
    ]
    assert built("Rover").price_at(Decimal(9)) == 8000
    assert built("Minisub (TL7)").modes[0].depth(Decimal(2)) == 4000


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("UN/lv", "UN/LV"),
        ("hilly grassland", "UN/LV"),
        ("forest", "FL/HV"),
        ("sparse forest", "FL/LV"),
        ("the open sea", "SF"),
        ("flat marsh · value 2", "FL/MA"),
    ],
)
def test_everyday_words_for_terrain(text, code):
    assert read_terrain(text) == code


def test_every_terrain_reads_back_from_its_name_and_code():
    assert all(read_terrain(one.name) == read_terrain(code) == code for code, one in TERRAINS.items())


@pytest.mark.parametrize(
    ("weapon", "metres", "modifier", "dc"),
    [
        ("Auto Rifle", 20, 1, 13),
        ("Auto Rifle", 50, 0, 13),
        ("Auto Rifle", 100, -1, 12),
        ("Auto Rifle", 200, -3, 11),
        ("Laspistol", 20, 1, 9),
        ("Laspistol", 50, -1, 8),
        ("Laspistol", 100, -3, 7),
        ("GP Machinegun", 500, -3, 12),
        ("GP Machinegun", 1000, -5, 11),
        ("Autolasercannon", 1500, -6, 13),
    ],
)
def test_range_modifiers(weapon, metres, modifier, dc):
    reach = WEAPONS[weapon].reach(metres)
    assert (sum(one.value for one in reach.modifiers), reach.dc) == (modifier, dc)


def test_a_custom_weapon_reads_back_from_its_text():
    weapon = read_weapon("Harpoon: Longarms, PM −1, dc 2×9, short 10 m, long 30–50, jam 95")
    assert (weapon.skill, weapon.pm, weapon.hits, weapon.dc, weapon.long_to, weapon.jam) == (
        "Longarms",
        -1,
        2,
        9,
        50,
        95,
    )
    assert read_weapon(str(weapon)) == weapon
    assert weapon.reach(51) is None
