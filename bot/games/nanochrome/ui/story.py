"""NanoChrome's events in words."""

from bot.core.rules.base import Event
from bot.core.ui.cards import lines
from bot.core.ui.story import doer, setting, small
from bot.core.ui.text import bold, clip, count, duration, escaped, yes_no
from bot.core.ui.voice import Voice
from bot.games.nanochrome.rules import actions, events
from bot.games.nanochrome.rules.chase import Verdict, VerdictGiven
from bot.games.nanochrome.rules.events import NanoChromeEvent
from bot.games.nanochrome.rules.riggers import Transferred
from bot.games.nanochrome.rules.round_events import Avoided, Rammed, RoundEvent
from bot.games.nanochrome.rules.vehicles import SPEEDS
from bot.games.nanochrome.ui import harm_story, round_story
from bot.games.nanochrome.ui.harm_story import Harm
from bot.games.nanochrome.ui.working import working


def verdict(of: Verdict, so_far: bool = False) -> str:
    """With `so_far`, it is only how things stand."""
    quarry, pursuer = bold(clip(of.quarry, 24)), bold(clip(of.pursuer, 24))
    low, high = sorted(of.figures)
    if not of.winner:
        return (
            f"{quarry} and {pursuer} tie at {SPEEDS[low].name}: "
            f"a driving roll each {'would decide' if so_far else 'decides'}."
        )
    if of.winner == "nobody":
        return f"{quarry} and {pursuer} are both out of service."
    if of.by == "speed":
        why = f"{SPEEDS[high].name} beats {SPEEDS[low].name}"
    elif of.by == "roll":
        why = (
            f"{high} beats {low} on the driving rolls"
            if high > low
            else f"both rolled {low}, and a tie goes to the quarry"
        )
    elif of.by == "size":
        why = f"in tight streets size {low} beats size {high}"
    else:
        loser = "the pursuer" if of.winner == "quarry" else "the quarry"
        why = f"{loser} is out of service" if of.by == "service" else f"nobody is left to drive {loser}"
    if of.winner == "quarry":
        return f"{quarry} {'is getting away from' if so_far else 'escapes'} {pursuer}: {why}."
    return f"{pursuer} {'is gaining on' if so_far else 'catches'} {quarry}: {why}."


def follows(lead: NanoChromeEvent, event: Event) -> bool:
    """Whether an event belongs in the sentence of the one that led up to it."""
    if isinstance(event, actions.Collided):
        return isinstance(lead, Avoided) and not lead.roll.succeeded and lead.vehicle == event.vehicle
    return isinstance(event, Harm) and isinstance(lead, actions.ShotAt | actions.Collided | Avoided | Rammed)


def _transfer(event: Transferred) -> str:
    rigger, vehicle = escaped(event.rigger) or "The rigger (default traits)", bold(event.vehicle)
    gains = f"It can take one more wound, behind a pool of {count(event.pool, 'hit point')}, which a repair refills."
    counts = f": {event.taken} of {event.capacity} taken" if event.capacity else ""
    own = "" if event.own_wounds is None else f" Their sheet now has {count(event.own_wounds, 'wound')}."
    told = {
        "aboard": f"transfers into {vehicle}, from aboard. {gains}",
        "remote": f"transfers into {vehicle}, remotely. {gains}",
        "out": f"transfers out of {vehicle}{', and its extra wound goes with them' * event.out_of_service}.",
        "wound": f"takes a wound in place of {vehicle}{counts}.{own}",
    }
    return f"{rigger} {told[event.how]}{' It is **out of service**.' if event.out_of_service else ''}"


def wording(event: NanoChromeEvent, voice: Voice) -> str:
    if isinstance(event, RoundEvent):
        return round_story.wording(event, voice)
    if isinstance(event, Harm):
        return harm_story.harm(event, voice)
    match event:
        case VerdictGiven():
            # A card shows the verdict under how things stand.
            return lines("**Verdict**", *map(verdict, event.verdicts)) if voice.in_log else ""
        case actions.Drove():
            result = "" if event.roll.target is None else ": **success**" if event.roll.succeeded else ": **failure**"
            who = voice.who(event.who, "The driver")
            tired = any(one.cause == "constitution" for one in event.roll.modifiers)
            aim = "stay awake at the wheel of" if tired else "drive"
            return lines(f"{who} rolls to {aim} {bold(event.vehicle)}{result}.", small(working(event.roll)))
        case actions.ShotAt():
            return harm_story.shot(event, voice)
        case Transferred():
            return _transfer(event)
        case events.RoundsSet():
            return f"The chase is played out, over {count(event.rounds, 'round')}."
        case events.EscortJoined():
            return f"{bold(event.vehicle)} joins as an escort."
        case events.ObstacleSet():
            return f"⚠️ Next round: {bold(event.place.name)}"
        case events.Armed():
            weapon = f"the {escaped(event.weapon)}" if event.weapon else "no weapon of their own"
            return f"{doer(event.who, event.vehicle, voice)} now has {weapon}."
        case events.StuntRefused():
            return f"The GM refuses a stunt. **{voice.who(event.who)}** chooses again."
        case events.TrafficSet():
            return setting("Traffic cap", SPEEDS[event.speed].name if event.speed else "none")
        case events.StreetsSet():
            return setting("Tight streets", yes_no(event.tight))
        case events.LoadSet():
            return setting("Heavy load", yes_no(event.loaded), event.vehicle)
        case events.LimitSet():
            return setting("Speed limit", f"{event.kmh} km/h" if event.kmh else "none")
        case events.Rerouted():
            return setting("Route ahead", event.typed)
        case events.Delayed():
            return setting("Delay", duration(event.hours))
