"""ForeSight (1986)."""

from typing import get_args

from bot.core.ui.cards import Button
from bot.core.ui.game import Game
from bot.core.ui.scene_list import StartScene
from bot.games.foresight.play import chases, preparing, seating, setup, travel
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.events import ForeSightEvent
from bot.games.foresight.rules.journey.state import Journey
from bot.games.foresight.rules.people import Character
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.ui import (
    chase_card,
    chase_controls,
    crew_panel,
    estimate_card,
    journey_card,
    journey_controls,
    lookup,
    my_move,
    odds_card,
    orders_panel,
    places,
    scene_cards,
    sheets,
    skill_form,
    story,
    stunts,
)

GAME = Game(
    key="foresight",
    title="ForeSight",
    sheet=Sheet,
    character=Character,
    scenes=(Chase, Journey),
    events=get_args(ForeSightEvent),
    chase_setup=setup,
    chases=chases,
    journeys=travel,
    crews=seating,
    party=my_move,
    prepared=preparing,
    scene_cards=scene_cards,
    wording=story.wording,
    follows=story.follows,
    boards={"chase": chase_card.board, "journey": journey_card.board},
    controls=(
        chase_controls.GiveUp,
        chase_controls.Move,
        chase_controls.Narrate,
        crew_panel.Act,
        journey_controls.Travel,
        journey_controls.TakeSeat,
        odds_card.ShowDetails,
        orders_panel.Draft,
        places.SetPlaces,
        skill_form.SetSkills,
        stunts.RuleEarly,
    ),
    cards=sheets,
    estimate=estimate_card.estimate_card,
    help=lookup.HELP,
    first_steps=[Button("Play a chase", StartScene(name="City getaway"), "success")],
    entries=lookup.entries,
)
