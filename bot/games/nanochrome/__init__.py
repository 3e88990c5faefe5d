"""NanoChrome, second edition."""

from typing import get_args

from bot.core.ui.cards import Button
from bot.core.ui.game import Game
from bot.core.ui.scene_list import StartScene
from bot.games.nanochrome.play import chases, journeys, preparing, seating, setup
from bot.games.nanochrome.rules.chase import Chase
from bot.games.nanochrome.rules.events import NanoChromeEvent
from bot.games.nanochrome.rules.journey import Journey
from bot.games.nanochrome.rules.people import Character
from bot.games.nanochrome.rules.vehicles import Sheet
from bot.games.nanochrome.ui import chase_card, journey_card, lookup, my_move, scene_cards, sheets, story, stunts

GAME = Game(
    key="nanochrome",
    title="NanoChrome",
    sheet=Sheet,
    character=Character,
    scenes=(Chase, Journey),
    events=get_args(NanoChromeEvent),
    chase_setup=setup,
    chases=chases,
    journeys=journeys,
    crews=seating,
    party=my_move,
    prepared=preparing,
    scene_cards=scene_cards,
    turn="Round",
    wording=story.wording,
    follows=story.follows,
    boards={"chase": chase_card.board, "journey": journey_card.board},
    controls=(chase_card.Verdicts, journey_card.Travel, my_move.Choose, sheets.TakeWound, stunts.RuleStunt),
    cards=sheets,
    estimate=journey_card.estimate_card,
    help=lookup.HELP,
    first_steps=[Button("Play a chase", StartScene(name="Neon run"), "success")],
    entries=lookup.entries,
)
