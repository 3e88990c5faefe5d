"""House rules H1 to H3, and the book's specific shot and gear. Everyone has PCS 15, and E is 1."""

import pytest

from bot.core.rules.base import Refusal
from bot.games.foresight.rules.chase import events, hazards, places
from bot.games.foresight.rules.chase.crew import Guide, Hinder, Patch, SitTight, Stunt, patchable
from bot.games.foresight.rules.chase.driving import maneuver_roll, recovery_roll
from bot.games.foresight.rules.chase.firing import Fire
from bot.games.foresight.rules.chase.maneuvering import Maneuver
from bot.games.foresight.rules.chase.places import Divert
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Place, Terms
from bot.games.foresight.rules.chase.tricks import RuleTrick
from bot.games.foresight.rules.chase.turn import apply, decisions, settle
from bot.games.foresight.rules.damage import Damage
from bot.games.foresight.rules.hits import Hit
from bot.games.foresight.rules.people import Character, Person
from bot.games.foresight.rules.weapons import WEAPONS
from tests.support.chases import CAR, at_bid, chase_of, craft, move, of_kind, ranges
from tests.support.dice import Loaded

FIRST, SECOND = 1, 2
"""The riders' ids."""
STEADY = 60
"""QR4 for either car at a bid of 0, so that the range ends as it began."""


def at_step_4(*riders, range_=2, **changes):
    crew = (Person(), *(rider.but(role="passenger") for rider in riders or [Person()]))
    return played_turn(chase_of(craft(CAR, crew=crew, **changes), range_=range_))


def played_turn(chase):
    dice = Loaded(usual=40)
    chase = at_bid(chase, 2)
    for entrant, kind in zip(chase.entrants, ("flee", "pursue"), strict=True):
        checks = maneuver_roll(chase, entrant, entrant.current_mode)
        qr4 = min(98, int(checks.pcs * min(10, checks.ef + 2 + chase.net(entrant).pur)))
        dice.queue(qr4)
        chase, _ = apply(chase, Maneuver(entrant.driver.id, kind), dice)
    return chase


def act(chase, action, *faces):
    return apply(chase, action, Loaded(*faces))[0]


def effects(chase):
    """On each vehicle's maneuver, and then on its safety roll."""
    tasks = [roll(chase, one, one.current_mode) for one in chase.entrants for roll in (maneuver_roll, recovery_roll)]
    return [sum(modifier.value for modifier in task.modifiers) for task in tasks]


@pytest.mark.parametrize(("die", "bonus"), [(6, 2), (12, 2), (13, 1), (60, 1), (61, 0), (70, -1)])
def test_guide_helps_the_next_maneuver_alone(die, bonus):
    chase = act(at_step_4(), Guide(FIRST), die)  # BEF 4, so SC 60
    assert (chase.turn, effects(chase)) == (2, [bonus, 0, 0, 0])
    assert effects(act(played_turn(chase), SitTight(FIRST))) == [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("die", "expected"), [(6, [0, 0, -2, -2]), (30, [0, 0, -1, -1]), (31, [0, 0, 0, 0]), (40, [-1, 0, 0, 0])]
)
def test_hinder_is_harder_untrained_and_at_range(die, expected):
    # Throwing is BEF 5, less 2 for not being on their sheet and 1 for Range 3: SC 30.
    assert effects(act(at_step_4(range_=3), Hinder(FIRST, 1, "Throwing"), die)) == expected


def test_only_the_best_bonus_and_the_worst_penalty_count():
    chase = at_step_4(Person(), Person())
    assert effects(act(act(chase, Guide(FIRST), 1), Guide(SECOND), 30))[0] == 2
    assert effects(act(act(chase, Guide(FIRST), 1), Guide(SECOND), 70))[0] == 1
    assert effects(act(act(chase, Hinder(FIRST, 1, "Throwing"), 1), Hinder(SECOND, 1, "Throwing"), 30))[2] == -2


def test_a_patch_eases_one_status_once():
    chase = at_step_4(hull=Damage("medium", 6))
    # Repair is BEF 6, at -2, and 0 for medium damage: SC 60.
    assert patchable(act(chase, Patch(FIRST, None), 61)[0]) == {None: "medium"}
    patched = act(chase, Patch(FIRST, None), 60)
    assert (effects(patched)[:2], patchable(patched[0])) == ([-1, -1], {})
    worse = patched.with_vehicle(patched[0].but(hull=Damage("heavy", 9)))
    assert (effects(worse)[0], patchable(worse[0])) == (effects(at_step_4(hull=Damage("heavy", 9)))[0], {None: "heavy"})


def test_a_stunt_goes_by_the_gms_terms_and_a_refusal_gives_the_action_back():
    chase = act(at_step_4(), Stunt(FIRST, "Acrobatics", "I leap"))
    terms = RuleTrick(FIRST, terms=Terms(modifier=-1, gain=2, loss=1))  # BEF 5 - 2 untrained + 2 bid - 1: SC 60
    assert (ranges(act(chase, terms, 60)), ranges(act(chase, terms, 61))) == ([4], [1])
    assert [one.kind for one in decisions(act(chase, RuleTrick(FIRST, allowed=False)))] == ["crew"]
    with pytest.raises(Refusal, match="without a minus"):
        act(chase, RuleTrick(FIRST, terms=Terms(loss=-1)))


@pytest.mark.parametrize(
    ("at", "die", "location"),
    [
        ("motive", 8, "motive systems"),
        ("motive", 9, "accessories"),
        ("compartment", 4, "compartment"),
        (None, 8, "compartment"),
    ],
)
def test_a_specific_shot_is_at_minus_2_and_moves_the_die_by_four(at, die, location):
    chase = at_step_4(Person(weapon=WEAPONS["Auto Rifle"], gear=("headset",)), range_=1)
    _, told = apply(chase, Fire(FIRST, 1, at=at), Loaded(1, die, usual=10))
    modifiers = dict(of_kind(told, events.Shot)[0].check.task.modifiers)
    assert (modifiers.get("specific"), modifiers["headset"]) == (-2 if at else None, 1)
    assert of_kind(told, Hit)[0].location == location


def test_any_skill_and_gear_go_on_a_sheet():
    typed = {"name": "Kit", "skills": "charisma 12, climbing 9, hot wiring 14", "gear": "Datastick", "temperature": 1}
    kit = Character.model_validate(typed).in_play(None)
    assert [kit.task(skill).ef for skill in ("Charisma", "Climbing", "Hot Wiring", "Search")] == [3, 5, 5, 5]


def test_places_are_read_as_people_write_them():
    typed = "High Street: town\n Fish market : urban, Hazard −2, no turning, Ice, and crates;; Alley\nmarsh"
    assert places.read_places(typed, "road") == (
        Place(name="High Street", terrain="UR"),
        Place(name="Fish market", terrain="UR", hazard=-2, turning=False, about="Ice, and crates"),
        Place(name="Alley", terrain="UR"),
        Place(name="marsh", terrain="FL/MA"),
    )


@pytest.mark.parametrize(
    ("text", "cause"), [("A: urbn", "urbn"), ("A: urban, hazard 4", "hazard"), ("a;" * 21, "1 to 20")]
)
def test_a_bad_place_is_named(text, cause):
    with pytest.raises(Refusal, match=cause):
        places.read_places(text, "road")


@pytest.mark.parametrize(
    "typed",
    [
        "Market: urban, hazard: -3, no turning.",
        "Market - urban, -3 hazard, No turning",
        "Market (urban, hazard 3, no turning)",
        "Market: hazard -3, town, can't turn",
    ],
)
def test_every_spelling_of_a_place_reads_alike(typed):
    assert places.read_places(typed, "road") == (Place(name="Market", terrain="UR", hazard=-3, turning=False),)


def test_a_chase_enters_a_place_a_turn_and_stays_at_the_last():
    chase = played_turn(chase_of(ahead=places.read_places("Market: urban, hazard -2, no turning", "road")))
    assert (chase[0].terrain, effects(chase), chase.can_turn(chase[0])) == ("UR", [-2] * 4, False)
    assert played_turn(chase).place.name == "Market"


@pytest.mark.parametrize(
    ("quarry", "pursuer", "exits", "outcome"),
    [(CAR, "Jet Skimmer", ["cornered", None], "caught"), ("Jet Skimmer", CAR, ["escaped", "blocked"], "escaped")],
)
def test_whoever_cannot_enter_a_place_stops_there(quarry, pursuer, exits, outcome):
    chase = played_turn(chase_of(quarry, pursuer, ahead=places.read_places("Harbour: water", "road")))
    assert ([one.out for one in chase.entrants], chase.outcome) == (exits, outcome)


def test_the_gm_is_asked_when_nobody_can_enter():
    chase = played_turn(chase_of(ahead=places.read_places("Harbour: water; Hills: urban", "road")))
    (asked,) = decisions(chase)
    assert (asked.kind, asked.for_gm) == ("place", True)
    assert [act(chase, Divert(asked.person.id, stay)).place.name for stay in (False, True)] == ["Hills", "Road"]


def test_a_hazard_is_rolled_at_the_last_final_bid():
    def rolled(chase, modifier, *faces):
        run = Run(chase, Loaded(*faces))
        hazards.call_for_rolls(run, [chase[0]], modifier, "A cart")
        checks = [event.check for event in settle(run)[1] if hasattr(event, "check")]
        return [(dict(check.task.modifiers)["bid"], check.succeeded) for check in checks]

    assert rolled(chase_of(), None, 1) == [(2, True)]
    next_turn, _ = move(move(at_bid(chase_of(), 0), 0, "flee", STEADY)[0], 1, "pursue", STEADY)
    assert rolled(next_turn, -2, 45) == [(0, True)]
    assert rolled(next_turn, -2, 46, 1) == [(0, False), (0, True)]
