from fractions import Fraction as F

import pytest

from bot.core.rules.base import Refusal
from bot.core.rules.dice import expression
from bot.core.rules.route import Stretch
from bot.games.nanochrome.rules import actions, journey, riggers
from bot.games.nanochrome.rules.chase import Chase, break_tie
from bot.games.nanochrome.rules.people import Person, chance, roll
from bot.games.nanochrome.rules.vehicles import CATALOGUE, Vehicle
from bot.games.nanochrome.rules.weapons import CALIBRES
from tests.support.dice import Loaded

CAR = Vehicle(name="Car", speed=4)
RIGGED = riggers.rigged(CAR, Person(name="Kit", dexterity=6, hit_points=5))


def shoot(machine, *faces, calibre="firearm", protection=None, damage="1d6+3"):
    shot = actions.Shot(Person(), calibre, expression(damage), 4, protection)
    return actions.shoot(machine, shot, "3d6", Loaded(*faces))


def test_the_catalogue_follows_the_chapter():
    names = (
        "Construction Machine",
        "City Cart",
        "Surveillance Drone",
        "Cargo Truck",
        "Motorbike",
        "Helicopter",
        "Combat Drone",
    )
    assert [CATALOGUE[name].parked().speed for name in names] == [1, 2, 2, 3, 4, 5, 5]
    assert [
        CATALOGUE[name].parked().armour for name in ("Scooter", "Road Car", "Security Van", "Military Carrier")
    ] == ["none", "slight", "medium", "heavy"]


@pytest.mark.parametrize(
    ("direction", "wounds"), [("head-on", [1, 2, 3, 4, 5]), ("side", [0, 1, 2, 3, 4]), ("rear", [0, 0, 1, 2, 3])]
)
def test_collisions(direction, wounds):
    tank = Vehicle(name="Tank", speed=3, wounds=5, armour="heavy")
    assert [actions.collide(tank, speed, direction)[0].taken for speed in range(1, 6)] == wounds


@pytest.mark.parametrize(
    ("speed", "protection", "total"),
    [(0, None, 7), (1, None, 11), (4, None, 11), (5, None, 13), (3, 0, 15), (5, 2, 19)],
)
def test_defence(speed, protection, total):
    assert sum(part.value for part in actions.defence(speed, protection)) == total


@pytest.mark.parametrize(
    ("armour", "wounds"),
    [("none", [1, 1, 1, 1]), ("slight", [0, 1, 1, 1]), ("medium", [0, 0, 1, 1]), ("heavy", [0, 0, 0, 1])],
)
def test_calibre_against_armour(armour, wounds):
    assert [shoot(CAR.but(armour=armour), 3, 3, 2, calibre=calibre)[0].taken for calibre in CALIBRES] == wounds


def test_a_miss_by_one():
    assert shoot(CAR, 3, 2, 2)[0].taken == 0


@pytest.mark.parametrize(
    ("armour", "cover", "left"), [("none", [], 9), ("slight", [2], 7), ("medium", [2, 2], 5), ("heavy", [6, 6, 6], 0)]
)
def test_armour_shelters_those_aboard(armour, cover, left):
    machine, (_, hit) = shoot(CAR.but(armour=armour), 4, 4, 4, 6, *cover, protection=0)
    assert (hit.left, machine.taken) == (left, 0)


def test_only_a_hit_that_finds_the_pool_empty_wounds():
    drained, _ = shoot(RIGGED, 6, 6, 6, 6)
    assert (drained.link.pool, drained.taken) == (0, 0)
    assert shoot(drained, 6, 6, 6)[0].taken == 1


def test_a_riggers_extra_wound_and_taking_one():
    crashed, _ = actions.collide(RIGGED, 4, "side")
    assert (crashed.taken, crashed.link.pool, crashed.out_of_service) == (3, 5, False)
    assert riggers.transfer_out(crashed)[0].out_of_service
    assert riggers.take_wound(crashed)[0].taken == 2
    with pytest.raises(Refusal, match="aboard"):
        riggers.take_wound(crashed.but(link=crashed.link.but(aboard=False)))


@pytest.mark.parametrize(("dice", "odds"), [("3d6", F(181, 216)), ("2d6", F(15, 36)), ("1d20", F(13, 20))])
def test_the_odds_of_the_default_roll(dice, odds):
    assert chance(dice, CAR.driving(), 11) == odds


def test_driving_takes_the_better_trait_and_the_interface():
    wired = CAR.but(driver=Person(dexterity=1, intelligence=4, interface=True))
    totals = [
        roll("2d6", one, 11, Loaded(3, 3)).total
        for one in (wired.driving(), wired.driving("dexterity"), RIGGED.driving())
    ]
    assert totals == [12, 9, 14]


def test_a_rigger_must_take_the_wounds_beyond_the_vehicles_last_too():
    once, _ = riggers.take_wound(actions.collide(RIGGED, 5, "head-on")[0])
    assert (once.out_of_service, riggers.take_wound(once)[0].out_of_service) == (True, False)


def test_a_players_vehicle_has_three_wounds_at_least():
    drone = CATALOGUE["Surveillance Drone"].parked()
    assert drone.but(taken=1).driven_by(Person(seat=1)).out_of_service
    assert (drone.driven_by(Person()).capacity, drone.driven_by(Person(seat=1)).capacity) == (1, 3)


def race(quarry, pursuer, **conditions):
    return Chase(**conditions).entering(CAR.but(**quarry), "quarry").entering(CAR.but(**pursuer), "pursuers")


@pytest.mark.parametrize(
    ("quarry", "pursuer", "conditions", "winner"),
    [
        ({"speed": 5}, {}, {}, "quarry"),
        ({"loaded": True}, {}, {}, "pursuers"),
        ({"speed": 1, "loaded": True}, {"speed": 1}, {}, None),
        ({"speed": 5}, {}, {"traffic": 3}, None),
        ({"speed": 2, "size": 1}, {}, {"tight": True}, "quarry"),
        ({"speed": 2}, {}, {"tight": True}, "pursuers"),
        ({"speed": 5, "taken": 3}, {}, {}, "pursuers"),
    ],
)
def test_verdicts(quarry, pursuer, conditions, winner):
    assert race(quarry, pursuer, **conditions).verdicts()[0].winner == winner


@pytest.mark.parametrize(("pursuers_die", "winner"), [(9, "quarry"), (10, "quarry"), (11, "pursuers")])
def test_a_tie_goes_to_the_higher_roll_and_then_the_quarry(pursuers_die, winner):
    tied = race({}, {})
    for racer, die in zip(tied.to_roll(), (10, pursuers_die), strict=True):
        tied, _ = break_tie(tied, racer, "1d20", Loaded(die))
    assert tied.verdicts()[0].winner == winner


def test_journeys():
    assert [CAR.but(speed=speed).top_speed for speed in range(1, 6)] == [15, 40, 100, 160, 250]
    trip = journey.Journey(route=(Stretch(km=F(2500), terrain=""),), party=CAR, limit=100)
    assert (trip.hours_left, trip.rolls_left) == (25, 1)
    assert journey.leg(trip, "3d6", Loaded(3, 3, 2))[0].clock == 24
    tired, _ = journey.leg(trip, "3d6", Loaded(3, 2, 2))
    arrived, _ = journey.leg(tired, "3d6", Loaded())
    assert (arrived.over, arrived.clock) == (True, 33)
