"""Shots, collisions and what they do, in words."""

from collections.abc import Sequence

from bot.core.rules.base import Event
from bot.core.ui.cards import lines
from bot.core.ui.story import doer, one_of, said, small
from bot.core.ui.text import bold, count, escaped, signed
from bot.core.ui.voice import Voice
from bot.games.nanochrome.rules import actions
from bot.games.nanochrome.rules.vehicles import ARMOURS, SPEEDS
from bot.games.nanochrome.ui.working import modifiers, thrown, working

Harm = actions.Collided | actions.Glanced | actions.OccupantHit | actions.PoolDrained | actions.Wounded
_MISSES = ("misses", "the shot goes wide", "hits only the road", "the shot sparks off a wall")


def results(told: Sequence[Event]) -> list[str]:
    return [sentence for event in told if (sentence := _result(event))]


def _result(event: Event) -> str | None:
    match event:
        case actions.Glanced():
            return f"No wound: a {event.calibre} cannot wound {event.armour} armour."
        case actions.OccupantHit():
            left = "" if event.hit_points is None else f", which leaves {count(event.hit_points, 'hit point')}"
            return f"They take **{event.left} damage**{', and are **down**' if event.hit_points == 0 else left}."
        case actions.PoolDrained():
            return f"The rigger's pool takes it: **{count(event.pool, 'hit point')}** left."
        case actions.Wounded() if event.wreck:
            return f"{bold(event.vehicle)} was out of service already."
        case actions.Wounded():
            out = " It is **out of service**." if event.taken >= event.capacity else ""
            wounds = count(event.wounds, "wound")
            return f"{bold(event.vehicle)} takes **{wounds}**: {event.taken} of {event.capacity} taken.{out}"
        case _:
            return None


def workings(told: Sequence[Event]) -> list[str]:
    return [sums for event in told if (sums := _sums(event))]


def _sums(event: Event) -> str | None:
    match event:
        case actions.Collided():
            at = SPEEDS[event.speed]
            sums = f"{at.name} {at.collision}, {event.direction} {signed(actions.DIRECTIONS[event.direction])}"
            return f"Collision: {sums} = {count(event.wounds, 'wound')}. Armour does not help"
        case actions.Glanced():
            return f"The least calibre that does is {ARMOURS[event.armour].calibre}"
        case actions.OccupantHit():
            return (
                f"Damage {thrown(event.damage)} · "
                f"{f'Armour stops {thrown(event.armour)}' if event.armour else 'No armour'}"
            )
        case actions.PoolDrained():
            return f"Damage {thrown(event.damage)}"
        case _:
            return None


def harm(lead: Harm, voice: Voice) -> str:
    told = [lead, *voice.then]
    opening = [f"{bold(lead.vehicle)} collides."] if isinstance(lead, actions.Collided) else []
    return lines(" ".join([*opening, *results(told)]), small(*workings(told)))


def shot(event: actions.ShotAt, voice: Voice) -> str:
    target = bold(event.vehicle)
    if event.victim and event.victim != ("", None):
        target = f"**{voice.who(event.victim)}**, in {escaped(event.vehicle)}"
    elif event.aboard:
        target = f"{'the driver of' if event.victim else 'someone aboard'} {target}"
    who = doer(event.who, event.source, voice) if event.source else f"**{voice.who(event.who, 'Someone')}**"
    fires = f"fires the {escaped(event.weapon)} at" if event.weapon else "shoots at"
    result = "and hits" if event.roll.succeeded else f"but {one_of(_MISSES, event.vehicle, event.roll.rolled)}"
    base, *extra = event.defence
    defence = ", ".join([f"{SPEEDS[event.speed].name} {base.value}", *modifiers(extra)])
    return lines(
        " ".join([f"{who} {fires} {target}, {result}.", *results(voice.then)]),
        said(event.say),
        small(working(event.roll, "defence"), f"Defence: {defence}" if extra else None, *workings(voice.then)),
    )
