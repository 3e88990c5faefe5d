"""Events in words. Cards and logs tell the same story; each game adds the wording of its own events."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import singledispatch

from bot.core.rules import events
from bot.core.rules.base import Event, listed
from bot.core.ui.cards import lines
from bot.core.ui.text import Voice, bold, clip, duration, escaped, km, prose, timestamp

_VIA = {"gm": "played by the GM", "orders": "by orders", "autopilot": "autopilot"}


@singledispatch
def wording(event: Event, voice: Voice) -> str:
    raise NotImplementedError(f"{type(event).__name__} has no wording")


def story(told: Sequence[Event], voice: Voice) -> list[str]:
    """One passage for each event that has anything to say."""
    passages = []
    for event in told:
        if words := wording(event, voice):
            first, newline, rest = words.partition("\n")
            passages.append(f"{first} *({_VIA[event.via]})*{newline}{rest}" if event.via in _VIA else words)
    return passages


def said(narration: str) -> str | None:
    return f"*“{prose(narration)}”*" if narration else None


def _when(time: float, voice: Voice) -> str:
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M} UTC" if voice.in_log else timestamp(time)


def _seats(seats: Sequence[int], voice: Voice) -> str:
    return listed([*map(voice.seat, seats[:12]), *(["others"] if len(seats) > 12 else [])])


@wording.register
def _(event: events.Began, voice: Voice) -> str:
    return f"**The {event.slot} begins.**"


@wording.register
def _(event: events.Joined, voice: Voice) -> str:
    return f"{bold(event.vehicle)} {'is on the run' if event.side == 'quarry' else 'gives chase'}."


@wording.register
def _(event: events.Seated, voice: Voice) -> str:
    who, vehicle = voice.who(event.who, "An NPC"), bold(event.vehicle)
    verbs = {"driver": f"is at the wheel of {vehicle}", "off": f"leaves {vehicle}"}
    place = verbs.get(event.role, f"is aboard {vehicle} as {event.role}")
    return f"{who} {place}{', with default skills' if event.defaults else ''}."


@wording.register
def _(event: events.Adjusted, voice: Voice) -> str:
    subject = f" ({bold(event.subject)})" if event.subject else ""
    return f"{event.setting[0].upper()}{event.setting[1:]}{subject} is set to: {escaped(event.value)}."


@wording.register
def _(event: events.Repaired, voice: Voice) -> str:
    return f"{bold(event.vehicle)} is repaired{f', which takes {duration(event.hours)}' if event.hours else ''}."


@wording.register
def _(event: events.Rested, voice: Voice) -> str:
    return f"{bold(event.vehicle)} stops to rest for {duration(event.hours)}."


@wording.register
def _(event: events.Travelled, voice: Voice) -> str:
    return f"Covered **{km(event.km)}** in {duration(event.hours)}."


@wording.register
def _(event: events.Arrived, voice: Voice) -> str:
    return f"**Arrived**, after {duration(event.hours)}."


def gist(told: Sequence[Event], voice: Voice, most: int = 6) -> list[str]:
    """The first line of the few events that matter most, in the order that they happened."""
    brief = voice._replace(in_log=False)
    said = [(event, passage.partition("\n")[0]) for event in told for passage in story([event], brief)]
    places = sorted(range(len(said)), key=lambda place: (said[place][0].weight, place))[-most:]
    more = [f"and {len(said) - most} more"] if len(said) > most else []
    return [clip(said[place][1], 200) for place in sorted(places)] + more


def _turns_opened(told: Sequence[Event]) -> list[int]:
    return [event.turn for event in told if isinstance(event, events.TurnOpened)]


@wording.register
def _(event: events.Undone, voice: Voice) -> str:
    told = voice.undone.get(event.step, ())
    turns = [turn - 1 for turn in _turns_opened(told)[:1] if turn > 1 and voice.in_log]
    heading = f"**Undone** by {voice.seat(event.by)}:"
    return lines(heading, *(f"← {line}" for line in gist(told, voice)), *(f"## Turn {turn}, again" for turn in turns))


@wording.register
def _(event: events.Redone, voice: Voice) -> str:
    told = voice.undone.get(event.step, ())
    turns = _turns_opened(told)[-1:] if voice.in_log else []
    heading = f"**Put back** by {voice.seat(event.by)}:"
    return lines(heading, *(f"→ {line}" for line in gist(told, voice)), *(f"## Turn {turn}" for turn in turns))


@wording.register
def _(event: events.TurnOpened, voice: Voice) -> str:
    return f"## Turn {event.turn}" if voice.in_log else ""


@wording.register
def _(event: events.Recalled, voice: Voice) -> str:
    return f"{bold(event.vehicle)} is recalled to the garage. Play goes on here with a copy, whose damage stays here."


@wording.register
def _(event: events.Refitted, voice: Voice) -> str:
    figures = ", ".join(f"{figure} {escaped(value) or 'none'}" for figure, value in event.figures)
    return f"For this scene, {bold(event.vehicle)} has {figures}."


@wording.register
def _(event: events.BroughtIn, voice: Voice) -> str:
    return f"{voice.seat(event.who.seat or 0)} now plays {bold(event.who.name)}, as their sheet has them."


@wording.register
def _(event: events.ActedFor, voice: Voice) -> str:
    return f"The GM {event.what} orders for {voice.who(event.who)}."


@wording.register
def _(event: events.OrdersStopped, voice: Voice) -> str:
    why = {"reverse": "the quarry has doubled back", "damage": "it has taken damage", "trick": "the Trick was refused"}
    return f"Orders from {voice.who(event.who, 'the GM')} for {bold(event.vehicle)} are suspended: {why[event.why]}."


@wording.register
def _(event: events.OrderFellBack, voice: Voice) -> str:
    instead = "Flee" if event.side == "quarry" else "Pursue"
    return f"The maneuver ordered for {bold(event.vehicle)} is not legal now, so it becomes {instead}."


@wording.register
def _(event: events.OrdersHeld, voice: Voice) -> str:
    return "Sealed orders are on hold. Press **Same again** to confirm yours."


@wording.register
def _(event: events.HandedOver, voice: Voice) -> str:
    return f"{voice.seat(event.to)} is now the GM."


@wording.register
def _(event: events.Ended, voice: Voice) -> str:
    return f"**The GM ends the {event.slot}.**"


@wording.register
def _(event: events.PaceSet, voice: Voice) -> str:
    if not event.hours:
        return "There is no deadline now."
    late = "the autopilot plays their turn, cautiously" if event.autopilot else "the GM is told"
    return f"Players have {duration(event.hours)} for a turn. After that {late}."


@wording.register
def _(event: events.Paused, voice: Voice) -> str:
    return "The GM pauses the chase. No deadline runs." if event.paused else "The GM resumes the chase."


@wording.register
def _(event: events.Away, voice: Voice) -> str:
    if event.until is None:
        return f"{voice.seat(event.seat)} is back."
    return f"{voice.seat(event.seat)} is away until {_when(event.until, voice)}. Their time starts then."


@wording.register
def _(event: events.Reminded, voice: Voice) -> str:
    why = "The bot was cut off, so you have more time." if event.after_outage else "The deadline is near."
    return f"**Reminder** for {_seats(event.seats, voice)}. {why}"


@wording.register
def _(event: events.Overdue, voice: Voice) -> str:
    then = "The autopilot plays this turn for them." if event.autopilot else "The GM can wait, or act for them."
    return f"**The deadline has passed** for {_seats(event.seats, voice)}. {then}"
