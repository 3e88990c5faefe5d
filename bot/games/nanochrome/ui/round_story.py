"""A round in words: one sentence for each action, with the working beneath."""

from bot.core.ui.cards import lines
from bot.core.ui.story import doer, one_of, said, small
from bot.core.ui.text import bold, clip, count, escaped, prose
from bot.core.ui.voice import Voice
from bot.games.nanochrome.rules import round_events as events
from bot.games.nanochrome.ui import harm_story
from bot.games.nanochrome.ui.working import working

_EVADES = ("weaves through the traffic", "jinks from lane to lane", "keeps swerving", "ducks behind a freight hauler")
_HOLDS_LINE = ("tries to weave, but is boxed in", "finds no room to swerve", "swerves too late to matter")
_AVOIDS = ("threads past it", "just scrapes by", "finds the gap")
_GUIDES = ("calls the way ahead", "pulls up a short cut", "shouts a warning just in time")
_LOST = ("can see no better way", "calls out too late to help", "gets only static from the map")
_IDLE = {
    "chosen": "sits tight",
    "down": "is down before they can act",
    "vehicle_out": "loses their action: their vehicle is out",
    "target_out": "loses their action: its target is out",
    "stunt_done": "has no need of a stunt: one has come off already",
}
MOST_INITIATIVES = 12


def wording(event: events.RoundEvent, voice: Voice) -> str:
    match event:
        case events.InitiativeRolled():
            shown = event.rolls[: None if voice.in_log else MOST_INITIATIVES]
            order = (f"{clip(voice.who(who, escaped(vehicle)), 24)} {roll.total}" for who, vehicle, roll in shown)
            return small(f"Initiative, on {event.rolls[0].roll.dice} + Intelligence: {', '.join(order)}")
        case events.Idled():
            return lines(f"{doer(event.who, event.vehicle, voice)} {_IDLE[event.why]}.", said(event.say))
        case events.PlaceEntered():
            place = event.place
            sentence = (
                f"⚠️ **Look out!** {bold(place.name)}" if place.difficulty else f"The chase reaches {bold(place.name)}"
            )
            return f"{sentence.removesuffix('.')}{f': *{prose(place.about)}*' if place.about else '.'}"
        case events.Evaded() | events.Avoided() | events.Rammed() | events.Guided() | events.StuntTried():
            title, sentence = _attempt(event, voice)
            return lines(
                " ".join([sentence, *harm_story.results(voice.then)]),
                said(event.say),
                small(
                    f"{title}: {working(event.roll, 'defence' if title == 'Ram' else 'difficulty')}",
                    *harm_story.workings(voice.then),
                ),
            )


def _attempt(
    event: events.Evaded | events.Avoided | events.Rammed | events.Guided | events.StuntTried, voice: Voice
) -> tuple[str, str]:
    vehicle, who, succeeded = bold(event.vehicle), doer(event.who, event.vehicle, voice), event.roll.succeeded

    def way(ways: tuple[str, ...]) -> str:
        return one_of(ways, event.vehicle, event.round + (event.who.seat or 0))

    match event:
        case events.Evaded():
            return (
                "Evade",
                f"{vehicle} {way(_EVADES)}, and is harder to hit." if succeeded else f"{vehicle} {way(_HOLDS_LINE)}.",
            )
        case events.Avoided():
            return "Avoid", f"{vehicle} meets the obstacle, and {way(_AVOIDS) if succeeded else 'hits it'}."
        case events.Rammed():
            target = bold(event.target)
            return "Ram", f"{vehicle} rams {target}." if succeeded else f"{vehicle} lunges at {target}, and misses."
        case events.Guided() if not succeeded:
            return "Guide", f"{who} {way(_LOST)}."
        case events.Guided():
            effect = "which adds nothing: guides do not add up" if event.outdone else "for +2 on the driver's next roll"
            return "Guide", f"{who} {way(_GUIDES)}, {effect}."
        case events.StuntTried() if not succeeded:
            return "Stunt", f"{who} tries a stunt, and it fails."
        case events.StuntTried():
            gain = (
                f"counts as {count(event.gain, 'size')} smaller"
                if event.tight
                else f"gains {count(event.gain, 'speed class', 'speed classes')}"
            )
            return "Stunt", f"{who} pulls off a stunt. {vehicle} {gain}."
