"""NanoChrome, second edition."""

from typing import get_args

from bot.core.ui.game import Game
from bot.games.nanochrome.play import chases, journeys
from bot.games.nanochrome.rules.chase import Chase
from bot.games.nanochrome.rules.events import NanoChromeEvent
from bot.games.nanochrome.rules.journey import Journey
from bot.games.nanochrome.rules.people import Character
from bot.games.nanochrome.rules.vehicles import Sheet
from bot.games.nanochrome.ui import lookup, scenes, sheets, story

GAME = Game(
    key="nanochrome",
    title="NanoChrome",
    sheet=Sheet,
    character=Character,
    scenes=(Chase, Journey),
    events=get_args(NanoChromeEvent),
    chase_setup=chases,
    chases=chases,
    journeys=journeys,
    wording=story.wording,
    boards={"chase": scenes.chase_board, "journey": scenes.journey_board},
    controls=(scenes.BreakTie, scenes.NextLeg, scenes.VerdictAgain, sheets.TakeWound),
    cards=sheets,
    estimate=scenes.estimate_card,
    help=lookup.HELP,
    entries=lookup.entries,
)
