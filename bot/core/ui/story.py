"""Events in words. Cards and logs tell the same story; each game adds the wording of its own events."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import cast

from bot.core.rules import events
from bot.core.rules.base import Event, Via, Weight, Who
from bot.core.rules.events import CoreEvent
from bot.core.rules.scene import Handling
from bot.core.ui.cards import details, in_groups, lines
from bot.core.ui.game import shown
from bot.core.ui.text import bold, clip, duration, escaped, km_between, prose, timestamp
from bot.core.ui.voice import Voice

VIA = {"gm": "played by the GM", "orders": "by orders", "autopilot": "autopilot"}
_TAKES: dict[Handling, str] = {"drive": "is at the wheel of", "ride": "takes the reins of", "run": "plays"}
SMALL = "-# "
LONGEST_BEAT = 12
"""Events in one passage, so that each of its lines fits a message."""


def story(told: Sequence[Event], voice: Voice) -> list[str]:
    """One passage for each thing that happened, with whatever followed from it."""
    # The board heads the turn in hand. Any that were played whole on the way there need a heading too.
    passed = _turns_opened(told)[: None if voice.scene and voice.scene.over else -1]
    passages = []
    for beat in _beats(told, voice):
        if isinstance(lead := beat[0], events.TurnOpened) and lead.turn in passed and not voice.in_log:
            passages.append(f"__{_turn(voice)} {lead.turn}__")
        elif passage := _passage(beat, voice):
            passages.append(passage)
    return passages


def _passage(beat: Sequence[Event], voice: Voice) -> str:
    lead, *then = beat
    game, teller = voice.games.owner(lead), voice._replace(then=then) if then or voice.then else voice
    words = shown(game).wording(lead, teller) if game else wording(cast(CoreEvent, lead), teller)
    # A passage that tells several decisions labels each one itself.
    return words if not words or any(one.via for one in then) else _labelled(words, lead.via)


def _beats(told: Sequence[Event], voice: Voice) -> list[list[Event]]:
    beats: list[list[Event]] = []
    for event in told:
        game = voice.games.owner(beats[-1][0]) if beats else None
        if game and len(beats[-1]) < LONGEST_BEAT and shown(game).follows(beats[-1][0], event):
            beats[-1].append(event)
        else:
            beats.append([event])
    return beats


def _labelled(words: str, via: Via) -> str:
    """Orders are the usual way to play, so they are noted in the small print if there is any."""
    if via not in VIA:
        return words
    if via == "orders" and words.rpartition("\n")[2].startswith(SMALL):
        return f"{words} · {VIA[via]}"
    first, newline, rest = words.partition("\n")
    return f"{first} *({VIA[via]})*{newline}{rest}"


def small(*parts: str | None) -> str:
    """The working, under its sentence."""
    given = [part for part in parts if part]
    return lines(*(SMALL + details(group) for group in in_groups(given, 4)))


def said(narration: str) -> str | None:
    """A player's own words, in quotes."""
    return f"*“{prose(narration)}”*" if narration else None


def doer(who: Who, vehicle: str, voice: Voice) -> str:
    return f"**{voice.who(who)}**" if who != Who("", None) else voice.driver_of(vehicle)


def one_of(ways: Sequence[str], name: str, turn: int) -> str:
    """It goes round with the turns, from a start that differs between vehicles."""
    return ways[(turn + sum(map(ord, name))) % len(ways)]


def setting(name: str, value: object, subject: str | None = None) -> str:
    """The GM's word on something."""
    return f"{name}{f' ({bold(subject)})' if subject else ''} is set to: {escaped(str(value))}."


def _when(time: float, voice: Voice) -> str:
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M} UTC" if voice.in_log else timestamp(time)


def gist(told: Sequence[Event], voice: Voice, most: int = 6) -> list[str]:
    """The first line of the few passages that matter most, in the order that they happened."""
    # A card leaves some things to its board, such as a verdict, which only the log's wording names.
    said = _first_lines(told, voice._replace(in_log=False)) or _first_lines(told, voice._replace(in_log=True))
    places = sorted(range(len(said)), key=lambda place: (said[place][0], place))[-most:]
    more = [f"and {len(said) - most} more"] if len(said) > most else []
    return [clip(said[place][1], 200) for place in sorted(places)] + more


def _first_lines(told: Sequence[Event], voice: Voice) -> list[tuple[Weight, str]]:
    passages = ((max(one.weight for one in beat), _passage(beat, voice)) for beat in _beats(told, voice))
    return [(weight, words.partition("\n")[0].removeprefix(SMALL).lstrip("# ")) for weight, words in passages if words]


def _turn(voice: Voice) -> str:
    return shown(voice.games[voice.scene.system]).turn if voice.scene else "Turn"


def _turns_opened(told: Sequence[Event]) -> list[int]:
    return [event.turn for event in told if isinstance(event, events.TurnOpened)]


def wording(event: CoreEvent, voice: Voice) -> str:
    match event:
        case events.Began():
            return f"**The {event.slot} begins.**"
        case events.Joined():
            return f"{bold(event.vehicle)} {'is on the run' if event.side == 'quarry' else 'gives chase'}."
        case events.Seated():
            who, vehicle = voice.who(event.who, "An NPC"), bold(event.vehicle)
            takes = _TAKES[known.handling if (known := voice.vehicle(event.vehicle)) else "drive"]
            verbs = {"driver": f"{takes} {vehicle}", "off": f"leaves {vehicle}"}
            place = verbs.get(event.role, f"is aboard {vehicle} as {event.role}")
            return f"{who} {place}{', with default skills' if event.defaults else ''}."
        case events.SetOff():
            return "**Go!**"
        case events.Swapped():
            return setting("Vehicle", event.vehicle)
        case events.Repaired():
            return (
                f"{bold(event.vehicle)} is repaired{f', which takes {duration(event.hours)}' if event.hours else ''}."
            )
        case events.Rested():
            return f"{bold(event.vehicle)} stops to rest for {duration(event.hours)}."
        case events.Travelled():
            return f"Covered **{km_between(event.start, event.start + event.km)}** in {duration(event.hours)}."
        case events.Reached():
            return f"The party reaches {bold(event.place)}."
        case events.Stopped():
            return lines("**The party is brought to a stop.**", said(event.say))
        case events.Arrived():
            return f"**Arrived**, after {duration(event.hours)}."
        case events.Undone():
            told = voice.undone.get(event.step, ())
            turns = [turn - 1 for turn in _turns_opened(told)[:1] if turn > 1 and voice.in_log]
            heading = f"**Undone** by {voice.seat(event.by)}:"
            taken_back = (f"← {line}" for line in gist(told, voice) or ["The last action."])
            return lines(heading, *taken_back, *(f"## {_turn(voice)} {turn}, again" for turn in turns))
        case events.Redone():
            told = voice.undone.get(event.step, ())
            turns = _turns_opened(told)[-1:] if voice.in_log else []
            heading = f"**Put back** by {voice.seat(event.by)}:"
            return lines(
                heading, *(f"→ {line}" for line in gist(told, voice)), *(f"## {_turn(voice)} {turn}" for turn in turns)
            )
        case events.TurnOpened():
            return f"## {_turn(voice)} {event.turn}" if voice.in_log else ""
        case events.Recalled():
            return (
                f"{bold(event.vehicle)} is recalled to the garage. Play goes on here with a copy, "
                "whose damage stays here."
            )
        case events.Refitted():
            figures = ", ".join(f"{figure} {escaped(value) or 'none'}" for figure, value in event.figures)
            return f"For this scene, {bold(event.vehicle)} has {figures}."
        case events.BroughtIn():
            return f"{voice.seat(event.who.seat or 0)} now plays {bold(event.who.name)}, as their sheet has them."
        case events.ActedFor():
            return f"The GM {event.what} orders for {voice.who(event.who)}."
        case events.OrdersStopped():
            why = {
                "reverse": "the quarry has doubled back",
                "damage": "it has taken damage",
                "trick": "the Trick was refused",
            }
            return (
                f"Orders from {voice.who(event.who, 'the GM')} for {bold(event.vehicle)} are suspended: "
                f"{why[event.why]}."
            )
        case events.OrderFellBack():
            instead = "Flee" if event.side == "quarry" else "Pursue"
            return f"The maneuver ordered for {bold(event.vehicle)} is not legal now, so it becomes {instead}."
        case events.OrdersHeld():
            return "Sealed orders are on hold. Press **Same again** to confirm yours."
        case events.HandedOver():
            return f"{voice.seat(event.to)} is now the GM."
        case events.Ended():
            return f"**The GM ends the {event.slot}.**"
        case events.PaceSet():
            if not event.hours:
                return "There is no deadline now."
            late = "the autopilot plays their turn, cautiously" if event.autopilot else "the GM is told"
            return f"Players have {duration(event.hours)} for a turn. After that {late}."
        case events.Paused():
            slot = voice.scene.slot if voice.scene else "scene"
            return f"The GM pauses the {slot}. No deadline runs." if event.paused else f"The GM resumes the {slot}."
        case events.Away():
            if event.until is None:
                return f"{voice.seat(event.seat)} is back."
            return f"{voice.seat(event.seat)} is away until {_when(event.until, voice)}. Their time starts then."
        case events.Reminded():
            cause = "The bot was cut off, so you have more time." if event.after_outage else "The deadline is near."
            return f"**Reminder** for {voice.several(event.seats)}. {cause}"
        case events.MovedOn():
            return f"The GM moves on without {voice.several(event.seats)}. The autopilot plays this turn for them."
        case events.Overdue():
            then = "The autopilot plays this turn for them." if event.autopilot else "The GM can wait, or act for them."
            return f"**The deadline has passed** for {voice.several(event.seats)}. {then}"
