"""NanoChrome's events in words."""

from collections.abc import Sequence
from typing import get_args

from bot.core.rules.dice import Thrown
from bot.core.ui.cards import lines
from bot.core.ui.story import setting
from bot.core.ui.text import bold, clip, count, duration, escaped, percent, signed, yes_no
from bot.core.ui.voice import Voice
from bot.games.nanochrome.rules import actions, events
from bot.games.nanochrome.rules.chase import Verdict, VerdictGiven
from bot.games.nanochrome.rules.events import NanoChromeEvent
from bot.games.nanochrome.rules.people import Modifier, Roll, Trait
from bot.games.nanochrome.rules.vehicles import ARMOURS, SPEEDS


def modifiers(parts: Sequence[Modifier]) -> list[str]:
    def name(part: Modifier) -> str:
        if part.cause in get_args(Trait):
            return f"default {part.cause.title()}" if part.assumed else part.cause.title()
        return {"wired": "wired in", "extra": "modifier"}.get(part.cause, part.cause)

    return [f"{name(part)} {signed(part.value)}" for part in parts]


def working(roll: Roll, against: str = "difficulty") -> str:
    """A roll's dice, modifiers, total and target, in words."""
    dice = f"rolled {' + '.join(map(str, roll.faces))}" if roll.faces else f"typed {roll.rolled}"
    total = f"{', '.join([f'{roll.dice} {dice}', *modifiers(roll.modifiers)])} = {roll.total}"
    if roll.chance is None:
        return total
    return f"{total} against {against} {roll.target} ({percent(roll.chance)} chance)"


def _thrown(thrown: Thrown) -> str:
    return f"{clip(thrown.expression, 60)} ({clip(', '.join(map(str, thrown.faces)), 120)}) = {thrown.total}"


def verdict(of: Verdict) -> str:
    quarry, pursuer = bold(clip(of.quarry, 24)), bold(clip(of.pursuer, 24))
    low, high = sorted(of.figures)
    if not of.winner:
        return f"{quarry} and {pursuer} tie at {SPEEDS[low].name}: a driving roll each decides."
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
        why = f"the {'pursuer' if of.winner == 'quarry' else 'quarry'} is out of service"
    return f"{quarry} escapes {pursuer}: {why}." if of.winner == "quarry" else f"{pursuer} catches {quarry}: {why}."


def wording(event: NanoChromeEvent, voice: Voice) -> str:
    match event:
        case VerdictGiven():
            # A card shows the verdict under how things stand.
            return lines("**Verdict**", *map(verdict, event.verdicts)) if voice.in_log else ""
        case actions.Drove():
            result = "" if event.roll.target is None else ": **success**" if event.roll.succeeded else ": **failure**"
            return lines(
                f"{voice.who(event.who, 'The driver')} rolls to drive {bold(event.vehicle)}{result}.",
                working(event.roll),
            )
        case actions.Collided():
            at = SPEEDS[event.speed]
            sums = f"{at.name} {at.collision}, {event.direction} {signed(actions.DIRECTIONS[event.direction])}"
            return f"{bold(event.vehicle)} collides: {sums} = {count(event.wounds, 'wound')}. Armour does not help."
        case actions.ShotAt():
            target = f"{'someone aboard ' if event.aboard else ''}{bold(event.vehicle)}"
            speed, base, extra = SPEEDS[event.speed].name, event.defence[0].value, event.defence[1:]
            defence = ", ".join(
                [
                    f"{'stationary' if speed == 'stationary' else f'moving, {speed}'}{f' {base}' if extra else ''}",
                    *modifiers(extra),
                ]
            )
            return lines(
                f"{voice.who(event.who, 'Someone')} shoots at {target}: "
                f"**{'a hit' if event.roll.succeeded else 'a miss'}**.",
                f"Defence {event.roll.target} ({defence})",
                working(event.roll, "defence"),
            )
        case actions.Glanced():
            least = ARMOURS[event.armour].calibre
            return (
                f"No wound: a {event.calibre} cannot wound {event.armour} armour. "
                f"The least calibre that does is {least}."
            )
        case actions.OccupantHit():
            armour = f", less armour {_thrown(event.armour)}" if event.armour else ", with no armour"
            return f"Damage {_thrown(event.damage)}{armour}: **{event.left} damage** to them."
        case actions.PoolDrained():
            return (
                f"Damage {_thrown(event.damage)} comes off the rigger's pool: "
                f"**{count(event.pool, 'hit point')}** left."
            )
        case actions.Wounded():
            out = " It is **out of service**." if event.taken >= event.capacity else ""
            return (
                f"{bold(event.vehicle)} takes **{count(event.wounds, 'wound')}**: "
                f"{event.taken} of {event.capacity} taken.{out}"
            )
        case actions.Transferred():
            rigger, vehicle = escaped(event.rigger) or "The rigger (default traits)", bold(event.vehicle)
            gains = f"It can take one more wound, behind a pool of {count(event.pool, 'hit point')}."
            told = {
                "aboard": f"transfers into {vehicle}, from aboard. {gains}",
                "remote": f"transfers into {vehicle}, remotely. {gains}",
                "out": f"transfers out of {vehicle}.",
                "wound": f"takes a wound in place of {vehicle}.",
            }
            return f"{rigger} {told[event.how]}{' It is **out of service**.' if event.out_of_service else ''}"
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
