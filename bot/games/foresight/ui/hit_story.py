"""Hits, damage and injuries in words."""

from collections.abc import Sequence

from bot.core.rules.base import Event, listed
from bot.core.ui.cards import lines
from bot.core.ui.story import small
from bot.core.ui.text import bold
from bot.core.ui.voice import Voice
from bot.games.foresight.rules import hits
from bot.games.foresight.rules.damage import SHAKEN
from bot.games.foresight.rules.hits import HitEvent
from bot.games.foresight.ui.manners import in_scene
from bot.games.foresight.ui.terms import condition, points

_UNHURT = ("shaken", "not hurt by it")


def wording(event: HitEvent, voice: Voice) -> str:
    told = [event, *voice.then]
    struck = f"{bold(event.vehicle)} is hit{places_hit(told)}." if isinstance(event, hits.Hit) else None
    sentences = [one for one in (struck, *harm_done(told, voice)) if one]
    return lines(" ".join(sentences), small(*workings(told, voice)))


def places_hit(told: Sequence[Event]) -> str:
    places = dict.fromkeys(one.location for one in told if isinstance(one, hits.Hit) and one.location)
    return f" in the {listed(places)}" if places else ""


def state_of(event: hits.Damaged, voice: Voice) -> str:
    vehicle = in_scene(event.vehicle, voice)
    return condition(event.after, bool(vehicle and vehicle.specs.on_foot)) or "no damage"


def _now(subjects: Sequence[str], state: str) -> str:
    has, is_ = ("now have", "are") if len(subjects) > 1 else ("now has", "is")
    words = state if state in _UNHURT else f"**{state}**"
    return f"{listed(subjects)} {has if state.endswith(('wounds', 'damage')) else is_} {words}."


def harm_done(told: Sequence[Event], voice: Voice) -> list[str]:
    """Where each vehicle and each person ends up, however many blows it took. Those alike share a sentence."""
    latest: dict[str, str] = {}
    for event in told:
        if isinstance(event, hits.Damaged):
            latest[bold(event.vehicle)] = state_of(event, voice)
        elif isinstance(event, hits.Injured):
            who = voice.who(event.who, voice.driver_of(event.vehicle))
            if event.points:
                latest[who] = condition(event.wounds, person=True)
            else:
                latest.setdefault(who, _UNHURT[event.points != SHAKEN])
    if not latest and any(isinstance(event, hits.Hit) for event in told):
        return ["It does no harm."]
    states = dict.fromkeys(latest.values())
    return [_now([subject for subject, own in latest.items() if own == state], state) for state in states]


def _at_qr(qr: int, die: int | None) -> str:
    return f"QR{qr} (D10: {die})" if die else f"QR{qr}"


def workings(told: Sequence[Event], voice: Voice) -> list[str]:
    return [working for event in told if (working := blow(event, voice))]


def blow(event: Event, voice: Voice) -> str | None:
    """The working of a hit or an injury."""
    if isinstance(event, hits.Injured):
        who = voice.who(event.who, "The driver")
        return f"{who} takes DC {event.dc} at {_at_qr(event.qr, event.die)}: {points(event.points)}"
    return _hit(event) if isinstance(event, hits.Hit) else None


def _hit(event: hits.Hit) -> str:
    """The points are told here only if the vehicle takes them. Anyone who is struck has a working of their own."""
    armour = f" - {event.armour} armour" if event.armour else ""
    left = event.dc - event.absorbed - event.armour
    dc = f"DC {event.dc} {event.kind} - {event.absorbed} for DT{armour} = DC {left} at {_at_qr(event.qr, event.qr_die)}"
    if not event.location:
        return f"Hit: {dc}: no effect"
    moved = f", moved to {event.shifted}" if event.shifted not in (None, event.die) else ""
    lot = f", {event.lot} of {event.lots}{', the cargo' if event.cargo else ''}" if event.lots > 1 else ""
    harm = points(event.points) if event.location == "motive systems" or event.fragile else "no harm"
    return f"Hit: {dc}. D10: {event.die}{moved}, {event.location}{lot}: {harm} to the vehicle"
