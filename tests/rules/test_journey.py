"""An Old Rover on a road has Cruise 56, Max 88 and Man 0, and the default driver rolls at SC 75."""

from fractions import Fraction as F
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.rules.base import Refusal
from bot.core.rules.events import Travelled
from bot.core.rules.route import Stretch, length, read_route
from bot.core.ui.text import duration
from bot.games.foresight.rules.damage import Damage
from bot.games.foresight.rules.hits import Injured
from bot.games.foresight.rules.journey import convoy, events, gm, moves, pursuit
from bot.games.foresight.rules.journey.estimate import estimate
from bot.games.foresight.rules.journey.pursuit import Terms
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.terrain import read_terrain
from tests.support.chases import craft, of_kind
from tests.support.dice import Loaded, Seeded

QR = {1: 1, 2: 8, 3: 16, 4: 38, 7: 76, 10: 80}
MISHAP_QR = {1: 3, 2: 6, 3: 15, 4: 30, 7: 31, 10: 40}


def journey_of(route="2000 km road", vehicle="old rover"):
    return moves.begin(craft(vehicle) if isinstance(vehicle, str) else vehicle, read_route(route, read_terrain))[0]


def leg(journey, *faces, hasty=False):
    dice = Loaded(*faces)
    result = moves.leg(journey, hasty, dice)
    assert not dice.faces
    return result


def place(journey):
    return journey.party.km, journey.clock


def test_the_worked_case():
    journey, _ = leg(journey_of("458 km flat light vegetation"), QR[3])
    assert (journey.over, duration(journey.clock)) == (True, "8 h 11 min")


@pytest.mark.parametrize(
    ("qr", "hasty", "more", "km", "hours"),
    [
        (1, False, [], 720, 10),
        (2, False, [], 720, 10),
        (3, False, [], 560, 10),
        (4, False, [], 560, 10),
        (7, False, [], 280, 10),
        (10, False, [4], 0, 4),
        (1, True, [], 880, 10),
        (2, True, [], 792, 10),
        (3, True, [], 720, 10),
        (4, True, [], 560, 10),
        (7, True, [3], 560, 13),
    ],
)
def test_each_qr_of_a_leg(qr, hasty, more, km, hours):
    journey, _ = leg(journey_of(), QR[qr], *more, hasty=hasty)
    assert place(journey) == (km, hours)
    assert journey.need == ("rest" if km else "leg")


def test_hasty_qr2_is_never_slower_than_qr3():
    assert leg(journey_of("100000 km sky", "Passenger Jet"), QR[2], hasty=True)[0].party.km == 9250


@pytest.mark.parametrize(
    ("qr", "status", "dc", "km", "hours", "need"),
    [
        (1, "unharmed", None, 560, 10, "rest"),
        (2, "light", None, 560, 11, "rest"),
        (3, "medium", None, 224, 4, "repair"),
        (4, "heavy", 4, 224, 4, "repair"),
        (7, "Inc 4", 8, 224, 4, "repair"),
        (10, "Inc 5", 10, 224, 4, "wrecked"),
    ],
)
def test_each_qr_of_a_serious_mishap(qr, status, dc, km, hours, need):
    journey, told = leg(journey_of(), QR[10], 4, MISHAP_QR[qr], *[10] * bool(dc), hasty=True)
    assert (journey.party.damage.status, *place(journey), journey.need) == (status, km, hours, need)
    assert [event.dc for event in of_kind(told, Injured)] == [dc] * bool(dc)


def test_light_damage_on_light_damage_stops_the_vehicle_until_repaired():
    journey, _ = leg(journey_of(vehicle=craft("old rover", hull=Damage("light", 3))), 80, 5, 3, hasty=True)
    assert (journey.party.damage.status, journey.need) == ("medium", "repair")
    with pytest.raises(Refusal, match="repair"):
        leg(journey)
    journey, _ = leg(gm.repair(journey, journey.party, F(2), "unharmed", Loaded())[0], QR[4])
    assert (journey.party.damage, *place(journey)) == (Damage(), 560, 12)


def test_a_mishap_at_the_very_end_still_arrives():
    journey, _ = leg(journey_of("56 km road"), QR[10], 10, MISHAP_QR[3], hasty=True)
    assert (journey.over, journey.party.damage.status) == (True, "medium")


@pytest.mark.parametrize(
    ("driving", "navigation", "km"), [(QR[1], 61, 280), (QR[7], 1, 280), (QR[1], 6, 720), (QR[10], 70, 0)]
)
def test_the_worse_of_driving_and_navigation(driving, navigation, km):
    journey, _ = leg(journey_of().but(navigator=1), driving, navigation)
    assert (*place(journey), journey.need) == (km, 10, "rest")


def test_a_leg_takes_each_stretch_at_its_own_speed_and_mode():
    assert place(leg(journey_of("112 km road, 500 km marsh"), QR[4])[0]) == (112 + 8 * 28, 10)
    assert leg(journey_of("100 km road, 50 km sea, 15 km submerged", "Amphibious ATV"), QR[4])[0].clock == 2 + 2 + 1


def test_a_driver_is_fresh_after_eight_hours_as_a_passenger():
    journey, _ = leg(journey_of(vehicle=craft("old rover", crew=(Person(name="First"),))), QR[4])
    for willpower, fresh in ((7, False), (8, True)):
        relieved, _ = leg(
            convoy.seat(journey, journey.party.name, Person(name="Second", willpower=willpower))[0], QR[4]
        )
        assert bool(relieved.party.relief()) == fresh
    assert moves.rest(journey, Loaded())[0].party.hours_left == 10


@pytest.mark.parametrize(
    ("terrain", "pace", "load", "die", "km", "hours"),
    [
        ("road", "stroll", "unladen", QR[4], F(75, 4), F(15, 4)),
        ("road", "amble", "laden", QR[1], F(75, 4), 5),
        ("road", "sprint", "burdened", QR[1], F(25 * 15, 96), F(15, 96)),
        ("sea", "jog", "unladen", QR[4], F(15, 4), F(15, 8)),
    ],
)
def test_on_foot_a_leg_ends_with_the_fatigue(terrain, pace, load, die, km, hours):
    journey = journey_of(f"100 km {terrain}", craft("Human (on foot)", crew=(Person(load=load),)))
    journey, _ = leg(journey.but(party=journey.party.but(pace=pace)), die)
    assert (*place(journey), journey.party.driver.fatigue_left, journey.need) == (km, hours, 0, "rest")
    with pytest.raises(Refusal, match="no hasty travel on foot"):
        leg(moves.rest(journey, Loaded())[0], hasty=True)


def test_aircraft_land_at_minus_mtv():
    assert leg(journey_of("400 km sky", "Monoplane"), QR[4])[0].over
    flight = journey_of("399 km sky, 1 km ice", "Monoplane")
    assert leg(flight, QR[4], 45)[0].over
    circling, _ = leg(flight, QR[4], 46)
    assert (circling.over, circling.need, circling.clock) == (False, "landing", 1)
    landed, told = leg(circling, 50, 7, 10)
    assert (landed.over, landed.party.damage.status, of_kind(told, events.MishapRolled)[0].check.ef) == (
        True,
        "heavy",
        0.5,
    )


def test_a_route_that_cannot_be_crossed_names_the_stretch_and_vehicles_that_can():
    with pytest.raises(Refusal, match=r"stretch 2, flat heavy vegetation.*limit is 3.*Crawler, Horse"):
        journey_of("10 km road, 3 km forest")


def test_the_estimate():
    found = estimate(journey_of("1120 km road, 28 km marsh"))
    assert (found.hours, found.rests, found.hours_with_rests) == (21, 2, 37)
    assert {qr: chance * 100 for qr, chance in found.chances.items()} == {1: 7, 2: 8, 3: 22, 4: 38, 7: 22, 10: 3}
    assert estimate(journey_of("560 km road")).rests == 0


def test_a_pursuit_stops_at_the_distance_of_range_five():
    journey, _ = pursuit.pursue(journey_of(), craft("Tractor"), Terms(False, F(33), F(40)))
    journey, _ = leg(journey, QR[4])
    assert (*place(journey), journey.quarry.km, journey.need, journey.party.hours_left) == (112, 2, 113, "contact", 8)


def test_a_quarry_rolls_its_own_legs_and_rests():
    journey, _ = pursuit.pursue(journey_of(), craft("old rover", crew=(Person(willpower=1),)), Terms(False, F(300)))
    journey, _ = leg(journey, QR[4], QR[1])
    assert (journey.quarry.km, journey.party.km, journey.need) == (372, 371, "contact")


stretches = st.builds(
    Stretch, km=st.integers(1, 900).map(F), terrain=st.sampled_from(["road", "FL/MA", "UN/MV", "FL/IC"])
)
routes = st.lists(stretches, min_size=1, max_size=5).map(tuple)


def played(route, seed, pursued=False):
    dice, (journey, told) = Seeded(seed), moves.begin(craft("old rover", 10), route)
    if pursued:
        journey, _ = pursuit.pursue(journey, craft("Ranger"), Terms(False, length(route) / 3, None, True))
    steps = [journey]
    for number in range(60):
        if journey.over or journey.need in ("wrecked", "driver", "contact"):
            break
        if journey.need == "repair":
            journey, more = gm.repair(journey, journey.party, F(1), "unharmed", dice)
        else:
            journey, more = (
                moves.rest(journey, dice) if journey.need == "rest" else moves.leg(journey, number % 3 > 0, dice)
            )
        steps, told = [*steps, journey], [*told, *more]
    return steps, told


@given(routes, st.integers(0, 999), st.booleans())
def test_distance_is_conserved_and_the_clock_only_advances(route, seed, pursued):
    steps, told = played(route, seed, pursued)
    last = steps[-1]
    assert sum(event.km for event in of_kind(told, Travelled)) + last.km_left == length(route)
    assert last.km_left >= 0
    assert all(a.clock <= b.clock and a.party.km <= b.party.km for a, b in pairwise(steps))
    assert all(one.quarry.km > one.party.km for one in steps if one.quarry)


@given(routes, st.integers(0, 999), st.integers(1, 9), st.booleans())
def test_splitting_a_stretch_changes_nothing(route, seed, tenths, pursued):
    first, part = route[0], route[0].km * tenths / 10
    split = (first.but(km=part), first.but(km=first.km - part), *route[1:])
    assert played(split, seed, pursued)[1] == played(route, seed, pursued)[1]
