"""The one list of games. The first is the default."""

from bot.core.rules.game import Games
from bot.games import foresight, nanochrome

GAMES = Games(foresight.GAME, nanochrome.GAME)
