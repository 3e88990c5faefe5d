"""ForeSight's events in words."""

from bot.core.ui.voice import Voice
from bot.games.foresight.rules.events import ForeSightEvent
from bot.games.foresight.rules.hits import HitEvent
from bot.games.foresight.rules.journey.events import JourneyEvent
from bot.games.foresight.ui import chase_story, hit_story, journey_story


def wording(event: ForeSightEvent, voice: Voice) -> str:
    if isinstance(event, HitEvent):
        return hit_story.wording(event, voice)
    if isinstance(event, JourneyEvent):
        return journey_story.wording(event, voice)
    return chase_story.wording(event, voice)
