"""Two TL5 Automobiles on a road are Pur -1, Man -1, Red -1 and DT 4, so at bid 0 PCS 15 flees at SC 60."""

import pytest

from bot.core.rules.base import Refusal
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.bidding import Bid, Pass
from bot.games.foresight.rules.chase.firing import Fire
from bot.games.foresight.rules.chase.initiative import Order
from bot.games.foresight.rules.chase.maneuvering import Maneuver, Quit, legal_maneuvers
from bot.games.foresight.rules.chase.state import Switches, Terms
from bot.games.foresight.rules.chase.tricks import RuleTrick
from bot.games.foresight.rules.chase.turn import apply, decisions
from bot.games.foresight.rules.chase.wheel import TakeWheel
from bot.games.foresight.rules.damage import Damage
from bot.games.foresight.rules.hits import Hit, Injured
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.skill_lists import read_skills
from bot.games.foresight.rules.weapons import WEAPONS
from tests.support.chases import CAR, DRIVER, at_bid, chase_of, craft, move, of_kind, ranges
from tests.support.dice import Loaded

SAFE = 1


def act(chase, action, *faces):
    return apply(chase, action, Loaded(*faces))[0]


def awaited(chase):
    return [(one.kind, one.entrant.id) for one in decisions(chase)]


def kinds(chase, by):
    return {one.kind for one in legal_maneuvers(chase, chase.entrants[by])}


def test_bids_open_at_two_and_go_strictly_down():
    chase = chase_of()
    for illegal in (Bid(DRIVER[0], 3), Pass(DRIVER[0]), Bid(DRIVER[1], 2), Bid(DRIVER[0], -11)):
        with pytest.raises(Refusal):
            act(chase, illegal)
    chase = act(chase, Bid(DRIVER[0], 1))
    with pytest.raises(Refusal, match="from 0 down to -10"):
        act(chase, Bid(DRIVER[1], 1))
    assert awaited(act(act(chase, Bid(DRIVER[1], 0)), Pass(DRIVER[0]))) == [("order", 1)]


def test_a_side_has_passed_once_all_its_drivers_have():
    chase = act(act(chase_of(CAR, CAR, CAR), Bid(DRIVER[0], 2)), Pass(DRIVER[1]))
    assert awaited(chase) == [("bid", 2)]
    assert awaited(act(act(chase, Bid(DRIVER[2], 1)), Bid(DRIVER[0], 0))) == [("bid", 1), ("bid", 2)]


def test_opening_at_minus_ten_and_sending_the_pursuers_first_does_not_get_away():
    chase = act(chase_of(), Bid(DRIVER[0], -10))
    assert awaited(chase) == [("order", 0)]
    chase, _ = move(act(chase, Order(DRIVER[0], "pursuers")), 1, "pursue", 1, 1, 1)
    with pytest.raises(Refusal, match="must move"):
        act(chase, Quit(DRIVER[0]))
    chase, _ = move(chase, 0, "hold", 1, 1)
    assert (chase.outcome, [one.out for one in chase.entrants]) == ("wrecked", ["crashed", "crashed"])


@pytest.mark.parametrize(
    ("faces", "gain"), [([6], 4), ([12], 3), ([30], 2), ([60], 1), ([61, SAFE], -2), ([70, SAFE], -5)]
)
def test_pursue_and_flee(faces, gain):
    assert ranges(move(at_bid(chase_of(range_=5)), 0, "flee", *faces)[0]) == [5 + gain]
    assert ranges(move(at_bid(chase_of(range_=3), first="pursuers"), 1, "pursue", *faces)[0]) == [max(0, 3 - gain)]


def test_the_switch_that_leaves_a_failure_where_it_was():
    chase = at_bid(chase_of(switches=Switches(gentle_failure=True)))
    assert ranges(move(chase, 0, "flee", 70, SAFE)[0]) == [2]


def test_whoever_moves_second_can_undo_an_escape():
    chase, _ = move(at_bid(chase_of(range_=5)), 0, "flee", 12)
    assert ranges(chase) == [8]
    assert not move(chase, 1, "pursue", 30)[0].over
    assert move(chase, 1, "pursue", 60)[0].outcome == "escaped"


@pytest.mark.parametrize(
    ("faces", "status", "out", "dc"),
    [
        ([45], "unharmed", None, None),
        ([46], "light", None, None),
        ([91, 1], "heavy", "crashed", 4),
        ([100, 1], "Inc 5", "crashed", 8),
    ],
)
def test_safety_rolls(faces, status, out, dc):
    chase, told = move(at_bid(chase_of()), 0, "flee", 61, *faces)
    assert (chase.entrants[0].damage.status, chase.entrants[0].out) == (status, out)
    assert [event.dc for event in of_kind(told, Injured)] == ([dc] if dc else [])


@pytest.mark.parametrize(("die", "cause"), [(1, "redline"), (99, "failure")])
def test_one_safety_roll_below_the_redline(die, cause):
    _, told = move(at_bid(chase_of(), -2), 0, "flee", die, SAFE)
    assert [(event.cause, event.check.sc) for event in of_kind(told, events.SafetyRolled)] == [(cause, 60)]


def test_the_switch_that_makes_fast_crashes_worse():
    _, told = move(at_bid(chase_of(switches=Switches(speed_kills=True)), -5), 0, "flee", 99, 99, 1)
    assert of_kind(told, Injured)[0].dc == 8 - 4 + 3


@pytest.mark.parametrize(("die", "dc"), [(99, 4), (100, 6)])
def test_a_runner_trips(die, dc):
    chase, told = move(at_bid(chase_of("Human (on foot)")), 0, "flee", 99, die, 10)
    assert (of_kind(told, Injured)[0].dc, chase.entrants[0].damage.status, chase.entrants[0].out) == (
        dc,
        "light",
        "crashed",
    )


@pytest.mark.parametrize(("load", "left"), [("unladen", 14), ("laden", 13), ("burdened", 11)])
def test_runners_tire_each_turn(load, left):
    chase = at_bid(chase_of(craft("Human (on foot)", crew=(Person(load=load),))), 2)
    chase, _ = move(move(chase, 0, "flee", 30)[0], 1, "pursue", 30)
    assert [one.driver.fatigue_left for one in chase.entrants] == [left, 15]


def test_force():
    # Semi-trailer: Siz 2 + 3.5 - 2 = 3.5. Automobile: 0 + 2 - 1 = 1. The edge of 2.5 rounds up.
    chase = at_bid(chase_of(CAR, "Semi-trailer", range_=0), first="pursuers")
    after, told = move(chase, 1, "force", 99, 46, target=0)
    assert of_kind(told, events.Maneuvered)[0].checks[0].ef == 5 + 3
    assert (after.entrants[0].damage.status, ranges(after)) == ("light", [0])
    _, told = move(at_bid(chase_of(CAR, "Semi-trailer", range_=0)), 0, "force", 99, SAFE, target=1)
    assert of_kind(told, events.Maneuvered)[0].checks[0].ef == 5 - 2
    assert [event.vehicle for event in of_kind(told, events.SafetyRolled)] == [CAR]
    assert "force" not in kinds(at_bid(chase_of(range_=1)), 0)


@pytest.mark.parametrize(
    ("start", "faces", "after"),
    [
        (2, [30], 4),
        (3, [30, 45], 1),
        (4, [30, 45], 2),
        (4, [30, 46], None),
        (5, [30, 22], 3),
        (5, [30, 23], None),
        (6, [30, 22], 4),
        (4, [61, SAFE], 4),
    ],
)
def test_quick_turn(start, faces, after):
    # Man -1 makes SC 60, so 30 is QR3, and the lookout rolls at EF 3: SC 45.
    (pair,) = move(at_bid(chase_of(range_=start)), 0, "quick-turn", *faces)[0].pairs
    assert (None if pair.lost else pair.range) == after


def test_a_quick_turn_reads_one_die_near_and_far():
    chase = at_bid(chase_of(CAR, (CAR, 1), (CAR, 4)), -1)
    after, told = move(chase, 0, "quick-turn", 55, 1, SAFE)
    assert [check.qr for check in of_kind(told, events.Maneuvered)[0].checks] == [7, 4]
    assert ranges(after) == [0, 2]


def test_the_best_lookout_answers():
    crew = (Person(), Person(name="Hawk", role="lookout", skills=read_skills("Search 25"), wounds=Damage("light", 1)))
    _, told = move(at_bid(chase_of(CAR, craft(CAR, crew=crew), range_=3)), 0, "quick-turn", 30, 50)
    (looked,) = of_kind(told, events.LookedOut)
    assert (looked.who.name, looked.check.sc, looked.found) == ("Hawk", 25 * (3 - 1), True)


def test_there_is_nowhere_to_turn_on_water_unless_the_gm_says_so():
    boats = chase_of("Motorboat", "Motorboat", terrain="SF")
    assert "quick-turn" not in kinds(boats, 0)
    assert "quick-turn" in kinds(boats.but(turning=True), 0)


@pytest.mark.parametrize(("start", "after"), [(5, 1), (2, 1), (1, 0), (0, 0)])
def test_a_failed_reverse(start, after):
    assert ranges(move(at_bid(chase_of(range_=start)), 0, "reverse", 46, SAFE)[0]) == [after]


def reversed_chase():
    chase, _ = move(at_bid(chase_of(range_=3)), 0, "reverse", 45)
    assert kinds(chase, 1) == {"pursue", "hold", "trick"}
    return move(chase, 1, "pursue", 1)[0]


def test_a_reverse_counts_down_to_an_escape():
    chase, seen = reversed_chase(), []
    while not chase.over:
        seen += ranges(chase)
        assert not {"reverse", "quick-turn"} & kinds(chase, 0)
        chase, _ = move(move(at_bid(chase), 0, "hold")[0], 1, "reverse", 46, SAFE)
    assert (seen, chase.outcome) == ([0, 6, 7], "escaped")


@pytest.mark.parametrize(("waited", "resumes_at"), [(0, 0), (1, 6), (2, 6)])
def test_a_pursuers_reverse_ends_the_countdown(waited, resumes_at):
    chase = reversed_chase()
    for _ in range(waited):
        chase, _ = move(move(at_bid(chase), 0, "hold")[0], 1, "hold")
    chase, _ = move(move(at_bid(chase), 0, "hold")[0], 1, "reverse", 45)
    assert (ranges(chase), chase.pairs[0].held, chase.over) == ([resumes_at], False, False)


def test_a_climb_takes_back_ground_gained_by_pursue():
    chase = at_bid(chase_of("Helijet", "Helijet", range_=3, terrain="sky"), 0, "pursuers")
    assert ranges(move(move(chase, 1, "pursue", 30)[0], 0, "climb", 99)[0]) == [4]
    assert ranges(move(move(chase, 1, "climb", 60)[0], 0, "climb", 99)[0]) == [2]
    assert ranges(move(move(chase, 1, "pursue", 76, SAFE)[0], 0, "climb", 99)[0]) == [6]


@pytest.mark.parametrize(
    ("pursuer", "start", "escaped"),
    [
        ("Helijet", 5, False),
        ("Helicopter", 5, True),
        ("Helicopter", 4, False),
        ("Ultralight", 4, True),
        ("Ultralight", 3, False),
    ],
)
def test_a_higher_ceiling_breaks_contact_sooner(pursuer, start, escaped):
    chase = at_bid(chase_of("Helijet", pursuer, range_=start, terrain="sky"), 2)
    chase = act(act(chase, Maneuver(DRIVER[0], "climb"), 99), Maneuver(DRIVER[1], "pursue"), 1, SAFE)
    assert (chase.over, ranges(chase)) == (escaped, [start + 1])


def test_a_trick_goes_by_the_gms_terms():
    chase = act(at_bid(chase_of()), Maneuver(DRIVER[0], "trick", say="Through the market"))
    assert awaited(chase) == [("trick", 0)]
    terms = RuleTrick(DRIVER[0], terms=Terms(modifier=-2, gain=3, loss=1))
    assert (ranges(act(chase, terms, 45)), ranges(act(chase, terms, 46, SAFE))) == ([5], [1])
    assert awaited(act(chase, RuleTrick(DRIVER[0], allowed=False))) == [("maneuver", 0)]


def test_mixed_chases():
    chase = chase_of(craft("Motorboat", terrain="SF"), "Helijet", "Rover")
    assert [chase.net(one)[2:] for one in chase.entrants] == [(-2, -1, 0), (3, 0, -4), (0, 1, -1)]
    assert chase.scale.metres == (5, 20, 50, 100, 500, 1000, 2000)
    fleeing = chase_of("Helijet", "Rover")
    assert fleeing.net(fleeing.entrants[0])[2:] == (0, 3, -1)
    assert chase_of("Galley", "Galley", terrain="SF").scale.metres == (10, 40, 100, 200, 1000, 2000, 4000)
    assert chase_of("Helijet", "Helijet").scale.metres == (250, 1000, 2500, 5000, 10000, 20000, 40000)


def test_one_roll_moves_every_range_and_a_lost_pursuer_drops_out():
    chase, _ = move(at_bid(chase_of(CAR, (CAR, 1), (CAR, 5))), 0, "flee", 12)
    chase, _ = move(move(chase, 2, "pursue", 60)[0], 1, "pursue", 60)
    assert (ranges(chase), [one.out for one in chase.entrants], chase.turn) == ([3, 7], [None, None, "dropped"], 2)


BY_THE_BOOK = Switches(crew_actions=False)


def gunfight(weapon, range_=1, quarry=CAR):
    gunner = Person(name="Gunner", role="gunner", weapon=WEAPONS[weapon])
    chase = at_bid(chase_of(quarry, craft(CAR, crew=(Person(), gunner)), range_=range_, switches=BY_THE_BOOK))
    chase, _ = move(move(chase, 0, "flee", 60)[0], 1, "pursue", 60)
    return chase, chase.entrants[1].crew[1].id


def test_fire_is_skipped_when_nothing_is_in_reach():
    assert awaited(gunfight("Revolver", range_=2)[0]) == [("fire", 1)]
    assert awaited(gunfight("Revolver", range_=3)[0]) == [("bid", 0)]


def test_a_double_hit_rolls_its_second_qr():
    chase, gunner = gunfight("Shotgun")
    chase, told = apply(chase, Fire(gunner, 0), Loaded(10, 1, 6, 1))
    assert of_kind(told, events.Shot)[0].check.ef == 5 + 1 + 0 + 1
    assert [(hit.dc, hit.qr, hit.points) for hit in of_kind(told, Hit)] == [(7, 1, 3), (7, 4, 1)]
    assert chase.entrants[0].damage == Damage("light", 4)


def test_a_jam_does_no_damage_and_costs_the_next_turn():
    chase, gunner = gunfight("Auto Carbine")
    chase, fired = act(chase, Fire(gunner, 0), 95), []
    for _ in range(2):
        chase, _ = move(move(at_bid(chase), 0, "flee", 60)[0], 1, "pursue", 60)
        fired.append(chase.phase == "fire")
    assert (fired, chase.entrants[0].damage) == ([False, True], Damage())


def test_pursuers_fire_first_and_the_gm_can_replace_a_fallen_driver():
    crew = (Person(), Person(name="Mate", role="passenger", weapon=WEAPONS["Revolver"]))
    chase, gunner = gunfight("Auto Rifle", quarry=craft(CAR, crew=crew))
    assert awaited(chase) == [("fire", 1)]
    chase = act(chase, Fire(gunner, 0), 1, 8, 1)
    assert awaited(chase) == [("wheel", 0)]
    assert awaited(act(chase, TakeWheel(DRIVER[0], chase.entrants[0].crew[1].id))) == [("fire", 0)]
    assert act(chase, TakeWheel(DRIVER[0], None)).outcome == "caught"


def test_a_climb_does_not_cut_a_countdown_short():
    chase = at_bid(chase_of("Helijet", "Helicopter", terrain="sky"))
    for first in ("reverse", "hold", "climb"):
        chase, _ = move(move(chase, 0, first, *[30] * (first != "hold"))[0], 1, "hold")
        chase = at_bid(chase)
    assert ranges(chase) == [7]
