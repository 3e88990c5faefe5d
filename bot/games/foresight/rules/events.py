"""All that can happen in ForeSight."""

from bot.games.foresight.rules.chase.events import ChaseEvent
from bot.games.foresight.rules.hits import HitEvent
from bot.games.foresight.rules.journey.events import JourneyEvent

ForeSightEvent = ChaseEvent | JourneyEvent | HitEvent
