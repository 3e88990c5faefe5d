from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.store.codec import dump_scenes
from bot.games import GAMES
from bot.games.foresight.rules.chase.bidding import Bid, Pass
from bot.games.foresight.rules.chase.crew import Stunt
from bot.games.foresight.rules.chase.events import Maneuvered
from bot.games.foresight.rules.chase.initiative import Order
from bot.games.foresight.rules.chase.maneuvering import Maneuver, pursue_or_flee
from bot.games.foresight.rules.chase.odds import Forecast
from bot.games.foresight.rules.chase.turn import apply, decisions, legal_actions
from bot.games.foresight.rules.damage import Damage
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.weapons import WEAPONS
from tests.support.chases import CAR, DRIVER, at_bid, chase_of, craft, of_kind
from tests.support.dice import Loaded, Seeded

FIELD = ["old rover", "Crawler", "Horse", "Human (on foot)", "Helicopter", "Ultralight", "Jet Skimmer", "Semi-trailer"]


@given(st.lists(st.sampled_from(FIELD), min_size=2, max_size=5), st.integers(0, 5), st.randoms(use_true_random=False))
def test_legal_actions_leave_someone_awaited_or_the_chase_over(names, range_, random):
    crew = (Person(driving_pcs=25), Person(role="gunner", weapon=WEAPONS["Auto Rifle"]))
    chase = chase_of(*(craft(name, crew=crew[: random.randint(1, 2)]) for name in names), range_=range_)
    dice = Seeded(random.random())
    for _ in range(80):
        if chase.over:
            break
        decision = random.choice(decisions(chase))
        options = legal_actions(chase, decision)
        assert len(options) > 1, "a question with one answer was asked"
        action = random.choice(options[:3] if decision.kind == "bid" else options)
        chase, _ = apply(chase, replace(action, say="!") if isinstance(action, Maneuver | Stunt) else action, dice)
        assert chase.over != bool(decisions(chase))
        assert all(pair.range >= 0 for pair in chase.pairs)
    assert GAMES.read_state(dump_scenes([chase])).chase == chase


@pytest.mark.parametrize(
    ("chase", "bid", "move"),
    [
        (chase_of(), 0, Maneuver(DRIVER[0], "flee")),
        (chase_of("old rover"), -1, Maneuver(DRIVER[0], "reverse")),
        (chase_of(craft(CAR, 25, hull=Damage("heavy", 9))), 1, Maneuver(DRIVER[0], "flee")),
        (chase_of("Ultralight", "Helijet"), 2, Maneuver(DRIVER[0], "climb")),
        (chase_of(CAR, (CAR, 1), (CAR, 2)), -3, Maneuver(DRIVER[0], "quick-turn")),
    ],
)
def test_odds_match_the_engine_over_every_pair_of_dice(chase, bid, move):
    chase = at_bid(chase, bid)
    before, tally, qrs = chase.entrants[0], Counter(), Counter()
    for first in range(1, 101):
        for second in range(1, 101):
            dice = Loaded(first, second, usual=10)
            after, told = apply(chase, move, dice)
            entrant, checks = after.entrants[0], of_kind(told, Maneuvered)[0].checks
            # With no safety roll, all hundred second dice give the same.
            weight = 100 if dice.faces else 1
            qrs[max(check.qr for check in checks)] += weight
            tally["success"] += weight * all(check.succeeded for check in checks)
            tally["crash" if entrant.out else "scrape"] += weight * bool(entrant.out or entrant.damage != before.damage)
            if dice.faces:
                break
    odds = Forecast(chase, before).odds(move, bid)
    assert odds[:3] == (tally["success"], tally["crash"], tally["scrape"])
    assert {qr: faces * 100 for qr, faces in odds.qrs.items() if faces} == qrs


@pytest.mark.parametrize(
    ("chase", "move"),
    [
        (chase_of(CAR, (CAR, 1), (CAR, 4)), Maneuver(DRIVER[0], "quick-turn")),
        (chase_of(CAR, "Tractor", range_=0), Maneuver(DRIVER[0], "force", 1)),
    ],
)
def test_success_matches_the_engine_where_an_opponent_also_rolls(chase, move):
    chase = at_bid(chase, -1)
    made = (of_kind(apply(chase, move, Loaded(die, usual=1))[1], Maneuvered)[0] for die in range(1, 101))
    successes = sum(all(check.succeeded for check in one.checks) for one in made)
    assert Forecast(chase, chase.entrants[0]).odds(move, -1).success == successes * 100


@pytest.mark.parametrize(("bid", "least", "most"), [(2, 11, 19), (0, 3, 5), (-2, 1, 2)])
def test_chases_last_as_long_as_the_rules_suggest(bid, least, most):
    """Roughly 15 turns at a bid of 2, 4 at 0, and under 2 at -2."""
    dice, lengths = Seeded(bid), []
    for number in range(150):
        chase = chase_of(craft(CAR, 15), craft(CAR, 20), range_=2 + number % 2, terrain="UR")
        while not chase.over:
            kind, entrant, _ = decisions(chase)[0]
            ramming = entrant.id and any(pair.range == 0 for pair in chase.contacts(entrant))
            actions = {
                "bid": Pass(DRIVER[1]) if chase.bids else Bid(DRIVER[0], bid),
                "order": Order(DRIVER[0], "quarry"),
                "maneuver": Maneuver(DRIVER[1], "force", 0) if ramming else pursue_or_flee(entrant),
            }
            chase, _ = apply(chase, actions[kind], dice)
        lengths.append(chase.turn)
    assert least < mean(lengths) < most
