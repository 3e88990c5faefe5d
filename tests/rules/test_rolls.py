from fractions import Fraction

import pytest

from bot.core.rules.base import nearest
from bot.games.foresight.rules.damage import Damage
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.rolls import Modifier, Task, ease_factor, quality, random_qr
from bot.games.foresight.rules.skill_lists import read_skills
from bot.games.foresight.ui.terms import working
from tests.support.dice import Loaded


@pytest.mark.parametrize(("value", "rounded"), [(0.5, 1), (-1.5, -1), (2.5, 3), (-0.5, 0), (Fraction(7, 3), 2)])
def test_a_half_rounds_up(value, rounded):
    assert nearest(value) == rounded


@pytest.mark.parametrize(("total", "ef"), [(14, 10), (10, 10), (1, 1), (0, 0.5), (-1, 0.25), (-2, 0), (-9, 0)])
def test_ease_factor(total, ef):
    assert ease_factor(total) == ef


def test_the_books_example_at_sc_75():
    failures = [10 if die in (80, 90, 100) else 7 for die in range(76, 101)]
    assert [quality(75, die) for die in range(1, 101)] == [1] * 7 + [2] * 8 + [3] * 22 + [4] * 38 + failures


@pytest.mark.parametrize(
    ("sc", "die", "qr"), [(250, 98, 3), (250, 99, 4), (250, 100, 7), (99, 100, 10), (0, 1, 7), (3.75, 3, 4)]
)
def test_the_ends_of_the_die(sc, die, qr):
    assert quality(sc, die) == qr


def test_random_qr():
    assert [random_qr(Loaded(face))[1] for face in range(1, 11)] == [1, 2, 3, 3, 3, 4, 4, 4, 4, 4]


@pytest.mark.parametrize(
    ("skill", "usual", "at_e3_g0"),
    [
        ("Groundcraft", 5, 7),
        ("Watercraft", 5, 7),
        ("Aircraft", 5, 2),
        ("Personal Flyer", 5, 2),
        ("Heavy Weapons", 5, 2),
        ("Running", 5, 4),
        ("Navigation", 4, 6),
        ("Search", 4, 6),
        ("Scan", 4, 6),
        ("Riding", 4, 6),
        ("Swimming", 5, 5),
        ("Handguns", 5, 5),
        ("Longarms", 5, 5),
    ],
)
def test_base_ease_factors(skill, usual, at_e3_g0):
    assert (Person().task(skill).pcs, Person().bef(skill)) == (15, usual)
    assert Person(environment=3, gravity=0).bef(skill) == at_e3_g0


def test_a_typed_bef_replaces_the_formula():
    person = Person(skills=read_skills("groundcraft: 20, bef 8; HEAVY weapons 12, scan 18 (BEF −1)"))
    assert [person.task(skill).sc for skill in ("Groundcraft", "Heavy Weapons", "Scan")] == [160, 60, 4.5]


def test_wounds_and_exhaustion_stand_on_every_roll():
    assert Person(wounds=Damage("medium", 2)).tired_by(40).task("Handguns").ef == 5 - 2 - 2


def test_working_fits_one_line():
    check = Task("Groundcraft", 15, 5, (Modifier("bid", -1), Modifier("pur", -1))).read(17)
    assert working(check) == "BEF 5, bid -1, Pur -1 = EF 3 x PCS 15 = SC 45; rolled 17: QR3"
