"""The use cases behind the `/travel` commands that every game has."""

from bot.games.foresight.play.journey_gm import delay, reroute, swap
from bot.games.foresight.play.journeys import carry_on, leg, rest, stand_in, start, waiting
from bot.games.foresight.play.travellers import change_driver

__all__ = ["carry_on", "change_driver", "delay", "leg", "reroute", "rest", "stand_in", "start", "swap", "waiting"]
