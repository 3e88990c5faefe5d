"""ForeSight's events in words."""

from bot.core.rules.base import Event
from bot.core.ui.voice import Voice
from bot.games.foresight.rules import hits
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.events import ForeSightEvent
from bot.games.foresight.rules.hits import HitEvent
from bot.games.foresight.rules.journey.events import JourneyEvent
from bot.games.foresight.ui import chase_story, hit_story, journey_story
from bot.games.foresight.ui.move_story import Bidding


def wording(event: ForeSightEvent, voice: Voice) -> str:
    if isinstance(event, HitEvent):
        return hit_story.wording(event, voice)
    if isinstance(event, JourneyEvent):
        return journey_story.wording(event, voice)
    return chase_story.wording(event, voice)


def follows(lead: ForeSightEvent, event: Event) -> bool:
    """Whether an event belongs in the sentence of the one that led up to it."""
    match lead:
        case events.BidMade() | events.Passed():
            return isinstance(event, Bidding) and not (isinstance(event, events.BidMade) and event.opens)
        case events.Maneuvered() | events.HazardMet():
            own_safety = isinstance(event, events.SafetyRolled) and event.vehicle == lead.vehicle
            return own_safety or _moves_the_range(event) or _comes_of_a_safety_roll(lead.vehicle, event)
        case events.SafetyRolled():
            return _comes_of_a_safety_roll(lead.vehicle, event)
        case events.StuntTried():
            return _moves_the_range(event)
        case events.Shot():
            same_burst = isinstance(event, events.Shot) and (event.who, event.vehicle) == (lead.who, lead.vehicle)
            return same_burst or isinstance(event, HitEvent)
        case hits.Hit() | hits.Damaged() | hits.Injured():
            return isinstance(event, hits.Damaged | hits.Injured) and event.vehicle == lead.vehicle
        case _:
            return False


def _moves_the_range(event: Event) -> bool:
    return isinstance(event, events.RangeMoved) and event.cause in ("maneuver", "climb")


def _comes_of_a_safety_roll(vehicle: str, event: Event) -> bool:
    if isinstance(event, events.Left):
        return event.how == "crashed" and event.vehicle == vehicle
    return isinstance(event, hits.Damaged | hits.Injured) and event.vehicle == vehicle
