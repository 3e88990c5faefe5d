"""NanoChrome's events in words."""

from bot.core.rules.dice import Thrown
from bot.core.ui.cards import lines
from bot.core.ui.story import wording
from bot.core.ui.text import Voice, bold, clip, count, escaped, modifiers, percent, signed
from bot.games.nanochrome.rules import actions
from bot.games.nanochrome.rules.chase import Verdict, VerdictGiven
from bot.games.nanochrome.rules.people import Roll
from bot.games.nanochrome.rules.vehicles import ARMOURS, SPEEDS


def working(roll: Roll, against: str = "difficulty") -> str:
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


@wording.register
def _(event: VerdictGiven, voice: Voice) -> str:
    """A card shows the verdict under how things stand."""
    return lines("**Verdict**", *map(verdict, event.verdicts)) if voice.in_log else ""


@wording.register
def _(event: actions.Drove, voice: Voice) -> str:
    result = "" if event.roll.target is None else ": **success**" if event.roll.succeeded else ": **failure**"
    return lines(
        f"{voice.who(event.who, 'The driver')} rolls to drive {bold(event.vehicle)}{result}.", working(event.roll)
    )


@wording.register
def _(event: actions.Collided, voice: Voice) -> str:
    speed = SPEEDS[event.speed]
    sums = f"{speed.name} {speed.collision}, {event.direction} {signed(actions.DIRECTIONS[event.direction])}"
    return f"{bold(event.vehicle)} collides: {sums} = {count(event.wounds, 'wound')}. Armour does not help."


@wording.register
def _(event: actions.ShotAt, voice: Voice) -> str:
    target = f"{'someone aboard ' if event.aboard else ''}{bold(event.vehicle)}"
    (speed, base), *extra = event.defence
    defence = ", ".join(
        [
            f"{'stationary' if speed == 'stationary' else f'moving, {speed}'}{f' {base}' if extra else ''}",
            *modifiers(extra),
        ]
    )
    return lines(
        f"{voice.who(event.who, 'Someone')} shoots at {target}: **{'a hit' if event.roll.succeeded else 'a miss'}**.",
        f"Defence {event.roll.target} ({defence})",
        working(event.roll, "defence"),
    )


@wording.register
def _(event: actions.Glanced, voice: Voice) -> str:
    least = ARMOURS[event.armour].calibre
    return f"No wound: a {event.calibre} cannot wound {event.armour} armour. The least calibre that does is {least}."


@wording.register
def _(event: actions.OccupantHit, voice: Voice) -> str:
    armour = f", less armour {_thrown(event.armour)}" if event.armour else ", with no armour"
    return f"Damage {_thrown(event.damage)}{armour}: **{event.left} damage** to them."


@wording.register
def _(event: actions.PoolDrained, voice: Voice) -> str:
    return f"Damage {_thrown(event.damage)} comes off the rigger's pool: **{count(event.pool, 'hit point')}** left."


@wording.register
def _(event: actions.Wounded, voice: Voice) -> str:
    out = " It is **out of service**." if event.taken >= event.capacity else ""
    return (
        f"{bold(event.vehicle)} takes **{count(event.wounds, 'wound')}**: {event.taken} of {event.capacity} taken.{out}"
    )


@wording.register
def _(event: actions.Transferred, voice: Voice) -> str:
    rigger, vehicle = escaped(event.rigger) or "The rigger (default traits)", bold(event.vehicle)
    gains = f"It can take one more wound, behind a pool of {count(event.pool, 'hit point')}."
    told = {
        "aboard": f"transfers into {vehicle}, from aboard. {gains}",
        "remote": f"transfers into {vehicle}, remotely. {gains}",
        "out": f"transfers out of {vehicle}.",
        "wound": f"takes a wound in place of {vehicle}.",
    }
    return f"{rigger} {told[event.how]}{' It is **out of service**.' if event.out_of_service else ''}"
