from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.hand_offs import visits
from benchmarks.tournament import tournament
from bot.core.ui import party
from bot.core.ui.scenes import card
from bot.games.foresight.play import moves, npc, sealing
from bot.games.foresight.play.orders import Orders
from bot.games.foresight.play.tempers import TEMPERS
from bot.games.foresight.rules.chase.bidding import Bid, Pass
from bot.games.foresight.rules.chase.events import CountdownBegan
from bot.games.foresight.rules.chase.initiative import Order
from bot.games.foresight.rules.chase.maneuvering import Maneuver, legal_maneuvers, pursue_or_flee
from bot.games.foresight.rules.chase.odds import Forecast
from bot.games.foresight.rules.chase.turn import apply, decisions, legal_actions
from tests.support.chases import DRIVER, at_bid, chase_of, move
from tests.support.dice import Loaded, Seeded
from tests.support.offline import ANN, BO, CY, GM, Offline

VEHICLES = st.sampled_from(["old rover", "Ranger", "Horse", "Helicopter", "Jet Skimmer", "Human (on foot)"])
BIDS = st.none() | st.integers(-3, 2)


def started(names, range_, seed, npcs="manual"):
    game = Offline(Seeded(seed))
    game.start(*names[:2], ANN, BO, range=range_, npcs=npcs)
    for name in names[2:]:
        game.add("pursuers", name, CY if npcs == "manual" else None, npc=npcs)
    return game


@settings(max_examples=30)
@given(st.lists(VEHICLES, min_size=2, max_size=3), st.integers(0, 5), st.randoms(use_true_random=False))
def test_state_survives_the_database_and_undo_gives_back_each_earlier_one(names, range_, random):
    game, states = started(names, range_, random.random(), "steady"), []
    while not (chase := game.state.chase).over and len(states) < 20:
        states.append(game.state)
        decision = decisions(chase)[0]
        if decision.person.seat is None and not decision.for_gm:
            decision = next((one for one in decisions(chase) if one.person.seat), None)
        if decision:
            action = random.choice(legal_actions(chase, decision)[:4])
            (view,) = game.do(GM, moves.act, replace(action, say="!") if isinstance(action, Maneuver) else action).owed
        else:
            (view,) = game.do(GM, party.continue_).owed
        assert game.state.chase == view.scene
        assert card(view).messages[-1].text
    for state in reversed(states):
        game.undo()
        assert game.state == state


@st.composite
def orders(draw, kinds):
    floor, opening = draw(BIDS), draw(BIDS)
    kind, close_kind = (draw(st.none() | st.sampled_from(kinds)) for _ in range(2))
    opening = None if None in (floor, opening) else max(floor, opening)
    return Orders(
        floor=floor,
        open=opening,
        first=draw(st.sampled_from([None, "quarry", "pursuers"])),
        kind=kind,
        close_kind=close_kind,
    )


def live_choice(chase, wishes):
    """What players who had these wishes would do at the table, written without the orders code."""
    pending = decisions(chase)
    if pending[0].kind == "bid":
        step = chase.bid - 1 if chase.bids else 2
        floor, entrant = min(
            (2 if wishes[d.entrant.id].floor is None else wishes[d.entrant.id].floor, d.entrant.id) for d in pending
        )
        if floor > step:
            return Pass(pending[0].person.id)
        jump = wishes[entrant].open if entrant not in [bid.vehicle for bid in chase.bids] else None
        return Bid(chase[entrant].driver.id, step if jump is None else min(step, jump))
    entrant = pending[0].entrant
    wish = wishes[entrant.id]
    if pending[0].kind == "order":
        return Order(entrant.driver.id, wish.first or ("pursuers" if entrant.side == "quarry" else "quarry"))
    close = any(pair.range == 0 for pair in chase.contacts(entrant))
    kind = (close and wish.close_kind) or wish.kind or "hold"
    return next((one for one in legal_maneuvers(chase, entrant) if one.kind == kind), pursue_or_flee(entrant))


@given(
    st.lists(VEHICLES, min_size=3, max_size=3),
    st.integers(0, 5),
    st.integers(0, 9999),
    st.tuples(orders(["flee", "force", "quick-turn", "climb", "reverse"]), *[orders(["pursue", "force", "climb"])] * 2),
    st.permutations(range(3)),
)
def test_a_turn_by_orders_equals_the_same_choices_made_live(names, range_, seed, wishes, arrival):
    live, sealed, drivers = started(names, range_, seed), started(names, range_, seed), (ANN, BO, CY)
    for seat in arrival:
        sealed.do(drivers[seat], lambda ctx, seat=seat: sealing.seal(ctx, sealing.find_orders(ctx)[0], wishes[seat]))
    suspended = False
    while (chase := live.state.chase).turn == 1 and not chase.over:
        # After a Reverse the pursuers are asked, so the ordered turn stops there too.
        if suspended and decisions(chase)[0].entrant.side == "pursuers":
            break
        action = live_choice(chase, wishes)
        (view,) = live.do(drivers[chase.aboard(action.by)[0].id], moves.act, action).owed
        suspended |= any(isinstance(event, CountdownBegan) for event in view.events)
    assert sealed.state == live.state


def test_orders_take_one_visit_each_and_no_hand_offs():
    assert set(visits((ANN, BO, CY), 0, by_orders=True)) == {(3, 0)}


def test_steady_wins_at_least_60_percent_of_2000_chases():
    assert tournament("steady")["won"] >= 0.6


@given(VEHICLES, VEHICLES, st.integers(0, 5), st.integers(-9, 2), st.sampled_from(list(TEMPERS.values())))
def test_an_npc_never_bids_itself_into_a_likely_crash(quarry, pursuer, range_, opening, style):
    chase, _ = apply(chase_of(quarry, pursuer, range_=range_), Bid(DRIVER[0], opening), Loaded())
    action = npc.choose(chase, decisions(chase)[0], style)
    pursuer = chase.entrants[1]
    assert isinstance(action, Pass) or Forecast(chase, pursuer).odds(pursue_or_flee(pursuer), action.ef).crash <= 5000


def test_an_npc_climbs_away_from_a_car_and_answers_a_reverse():
    flight = at_bid(chase_of("Helijet", "Rover", range_=4, turn=3), 2)
    assert npc.choose(flight, decisions(flight)[0], TEMPERS["steady"]).kind == "climb"
    chase, _ = move(move(at_bid(chase_of()), 0, "reverse", 1)[0], 1, "hold")
    chase, _ = move(move(at_bid(chase), 0, "hold")[0], 1, "hold")
    chase, _ = move(at_bid(chase, 2), 0, "hold")
    assert npc.choose(chase, decisions(chase)[0], TEMPERS["steady"]).kind == "reverse"
