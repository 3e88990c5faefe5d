"""What holds for drivers holds for crews: declared equals live, order of arrival is nothing, and so on."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.play.callers import Member
from bot.core.play.options import GameOptions, SeatChange
from bot.core.ui.scenes import card
from bot.games.foresight.play import rulings, sealing, setup
from bot.games.foresight.play.options import SeatDetails
from bot.games.foresight.play.orders import Orders
from bot.games.foresight.rules.chase.crew import Guide, Hinder, Patch, SitTight, Stunt, patchable
from bot.games.foresight.rules.chase.ending import about_to_end
from bot.games.foresight.rules.chase.firing import Fire
from bot.games.foresight.rules.chase.maneuvering import usual_move
from bot.games.foresight.rules.chase.state import Terms
from bot.games.foresight.rules.chase.tricks import RuleTrick
from bot.games.foresight.rules.chase.turn import apply, decisions, legal_actions
from tests.support.dice import Seeded
from tests.support.offline import ANN, BO, CY, GM, Offline

RIDERS = (CY, Member(105, "Dee"), Member(106, "Eve"))
EVERYONE = (ANN, BO, *RIDERS)
TERMS = Terms(modifier=1, gain=1, forces=True)
CHOICES = st.sampled_from(
    [
        Orders(fire=True),
        Orders(fire=True, at="motive"),
        Orders(action="guide"),
        Orders(action="hinder", skill="Throwing", say="A crate"),
        Orders(action="patch"),
        Orders(action="stunt", skill="Jumping", say="A leap"),
        Orders(action="sit-tight"),
    ]
)
WISHES = st.tuples(CHOICES, CHOICES, CHOICES).map(lambda riders: (Orders(), Orders(), *riders))
SEEDS = st.integers(0, 9999)


def party(seed):
    game = Offline(Seeded(seed))
    game.start("rover", "ranger", ANN, BO, range=1)
    for member, vehicle in zip(RIDERS, ("rover", "ranger", "rover"), strict=True):
        game.do(
            GM, setup.seat, SeatChange(vehicle, member, weapon="Auto Rifle"), GameOptions(SeatDetails(wounds="light"))
        )
    return game


def declare(game, member, wish):
    return game.do(member, lambda ctx: sealing.seal(ctx, sealing.find_orders(ctx)[0], wish))


def play_turn(game, wishes, arrival, rule_early):
    for place in arrival:
        declare(game, EVERYONE[place], wishes[place])
        if rule_early and not game.state.chase.over and rulings.declared(game.ctx(), game.state.chase):
            game.do(GM, rulings.rule, True, TERMS, None)
    while game.state.chase.trick:
        game.do(GM, rulings.rule, True, TERMS, None)


def live_choice(chase, decision, wish):
    """What a player with this wish would do at the table, written without the orders code."""
    by, opponent = decision.person.id, 1 - decision.entrant.id
    match decision.kind, wish.action:
        case "fire", _:
            return Fire(by, opponent if wish.fire else None, at=wish.at)
        case "trick", _:
            return RuleTrick(by, terms=TERMS)
        case "order", _:
            return legal_actions(chase, decision)[
                [one.first for one in legal_actions(chase, decision)].index("pursuers")
            ]
        case "maneuver", _:
            return usual_move(chase, decision.entrant)
        case "crew", "guide" | "hinder" | "patch" if about_to_end(chase):
            return SitTight(by)
        case "crew", "guide":
            return Guide(by)
        case "crew", "hinder" if not chase[opponent].out:
            return Hinder(by, opponent, wish.skill, wish.say)
        case "crew", "stunt" if not chase[opponent].out:
            return Stunt(by, wish.skill, wish.say)
        case "crew", "patch" if patchable(decision.entrant):
            return Patch(by, next(iter(patchable(decision.entrant))))
        case "crew", _:
            return SitTight(by)
    return legal_actions(chase, decision)[0]


@given(SEEDS, WISHES, st.permutations(range(5)), st.booleans())
def test_a_declared_turn_equals_the_same_choices_made_live_in_any_order(seed, wishes, arrival, rule_early):
    game, dice = party(seed), Seeded(seed)
    chase = game.state.chase
    wish_of = {game.ctx().channel.seat_of(member): wish for member, wish in zip(EVERYONE, wishes, strict=True)}
    while chase.turn == 1 and not chase.over and (decision := decisions(chase)[0]).kind != "wheel":
        chase, _ = apply(chase, live_choice(chase, decision, wish_of[decision.person.seat]), dice)
    play_turn(game, wishes, arrival, rule_early)
    assert game.state.chase == chase


@settings(max_examples=25)
@given(WISHES, WISHES, st.permutations(range(5)))
def test_nothing_public_depends_on_what_was_declared(wishes, others, arrival):
    def shown(declared):
        game = party(0)
        for place in arrival[:-1]:
            outcome = declare(game, EVERYONE[place], declared[place])
            views = [*outcome.owed, *filter(None, [outcome.redrawn])]
            yield game.state, [card(view) for view in views]

    assert list(shown(wishes)) == list(shown(others))


@settings(max_examples=25)
@given(SEEDS, WISHES)
def test_undo_gives_back_the_turn_exactly(seed, wishes):
    game = party(seed)
    before = game.state
    play_turn(game, wishes, range(5), rule_early=False)
    for _ in range(10):
        if game.state != before:
            game.undo()
    assert game.state == before
