import pytest

from bot.games.foresight.rules.damage import Damage, points, thresholds
from bot.games.foresight.rules.hits import hit
from bot.games.foresight.rules.people import Person
from tests.support.chases import craft
from tests.support.dice import Loaded


@pytest.mark.parametrize(
    ("dc", "by_qr"),
    [
        (-1, [None] * 4),
        (0, [0, 0, 0, None]),
        (1, [1, 0, 0, 0]),
        (5, [3, 2, 1, 1]),
        (10, [5, 5, 3, 2]),
        (14, [7, 6, 5, 3]),
    ],
)
def test_points_of_a_hit(dc, by_qr):
    assert [points(dc, qr) for qr in (1, 2, 3, 4)] == by_qr


@pytest.mark.parametrize(
    ("track", "cells"),
    [
        ("A", {"dead": 0}),
        ("B", {"medium": 0, "dead": 1}),
        ("C", {"medium": 0, "Inc 4": 1, "dead": 2}),
        ("D", {"light": 0, "heavy": 1, "Inc 4": 2, "dead": 3}),
        ("E", {"light": 0, "medium": 1, "heavy": 2, "Inc 4": 3, "dead": 4}),
        ("F", {"light": 1, "medium": 2, "heavy": 3, "Inc 4": 4, "dead": 5}),
    ],
)
def test_lettered_tracks(track, cells):
    assert thresholds(track) == cells


@pytest.mark.parametrize(
    ("track", "cells"),
    [
        (1, [1, 2, 3, 4, 5, 6]),
        (2, [2, 4, 5, 7, 8, 9]),
        (3, [3, 5, 7, 9, 11, 12]),
        (4, [4, 7, 9, 12, 14, 15]),
        (25, [25, 38, 51, 64, 77, 78]),
    ],
)
def test_numbered_tracks(track, cells):
    assert list(thresholds(track).values()) == cells


def test_shaken_marks_only_a_track_with_an_s():
    assert Damage().plus("D", 0) == Damage("light", 0)
    assert Damage().plus(3, 0) == Damage().plus("D", None) == Damage()


def test_named_statuses_go_to_the_next_filled_cell():
    assert Damage("light", 0).one_worse("D") == Damage("heavy", 1)
    assert Damage("light", 4).one_worse(3) == Damage("medium", 5)
    assert Damage().at_least("F", "Inc 5") == Damage("dead", 5)


@pytest.mark.parametrize(("kind", "done"), [("melee", 3), ("collision", 3), ("impact", 4), ("beam", 5)])
def test_dt_lowers_the_dc_by_kind(kind, done):
    # A Ranger has DT 3: 3, 1.5 and 0.75 round to 3, 2 and 1.
    assert hit(craft("Ranger"), 10 - (kind in ("melee", "collision")), kind, 1, Loaded(1))[0].hull.points == done


@pytest.mark.parametrize(("die", "hull", "wounds"), [(4, 4, 0), (5, 0, 0), (7, 0, 0), (8, 0, 4), (10, 0, 4)])
def test_the_hit_table(die, hull, wounds):
    struck, _ = hit(craft("Rover"), 10, "impact", 1, Loaded(die))
    assert (struck.hull.points, struck.driver.wounds.points) == (hull, wounds)


@pytest.mark.parametrize(
    ("name", "fragile"), [("Monoplane", True), ("Minisub (TL4.5)", True), ("Helicopter", False), ("Air Car", False)]
)
def test_fragile_hulls_take_points_anywhere(name, fragile):
    assert bool(hit(craft(name), 10, "beam", 1, Loaded(6))[0].hull.points) == fragile


def test_occupants_and_full_lots_of_cargo_share_the_compartment():
    rover = craft("Rover", crew=(Person(id=1), Person(id=2, role="passenger")))
    rover = rover.but(specs=rover.specs.but(carried=299, armour=2))
    dice = Loaded(9, 2)
    assert [one.wounds.points for one in hit(rover, 10, "impact", 1, dice)[0].crew] == [0, 3]
    assert dice.thrown == [10, 4]
    assert hit(rover, 10, "impact", 1, Loaded(9, 3))[0] == rover


def test_a_runner_is_hit_directly():
    assert hit(craft("Human (on foot)"), 6, "impact", 1, Loaded())[0].damage == Damage("heavy", 3)
