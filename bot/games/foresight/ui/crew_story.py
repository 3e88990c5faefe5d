"""What those aboard do, in words."""

from bot.core.ui.cards import lines
from bot.core.ui.story import doer, one_of, said, small
from bot.core.ui.text import bold, escaped, signed
from bot.core.ui.voice import Voice
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.rolls import Check
from bot.games.foresight.ui import hit_story, move_story
from bot.games.foresight.ui.terms import skill_working

_GUIDES = ("calls the way ahead", "spots a short cut", "reads the way like a map", "shouts a warning just in time")
_LOST = ("can see no better way", "calls out too late to help", "loses track of where they are")
_HINDERS = ("gets in the way of {}", "throws {} off", "makes trouble for {}")
_MISSES = ("misses", "the shot goes wide", "hits nothing")
_IDLE: dict[events.Idleness, str] = {
    "chosen": "sits tight",
    "no_shot": "has no shot: their target is out of reach",
    "jammed": "has no shot: their weapon is jammed",
    "target_out": "loses their action: its target is out of the chase",
    "too_late": "has no time to act before the chase ends",
    "nothing_to_patch": "finds nothing left to patch",
}


def _rolled(title: str, check: Check, effect: int = 0) -> str:
    return (
        f"{title}, with {escaped(check.task.skill)}: {skill_working(check)}{f', so {signed(effect)}' if effect else ''}"
    )


def _much(effect: int) -> str:
    return "much " if abs(effect) > 1 else ""


def shots(lead: events.Shot, voice: Voice) -> str:
    told = [lead, *voice.then]
    fired = [one for one in told if isinstance(one, events.Shot)]
    struck = sum(one.check.succeeded and not one.jammed for one in fired)
    opening = f"{doer(lead.who, lead.vehicle, voice)} fires the {escaped(lead.weapon)} at {bold(lead.target)}"
    if struck:
        times = f" {struck} times" if struck > 1 else ""
        result = f", and hits{' it' if hit_story.places_hit(told) else ''}{times}{hit_story.places_hit(told)}."
    else:
        result = "." if lead.jammed else f", but {one_of(_MISSES, lead.vehicle, lead.check.die)}."
    jam = ["It jams, and cannot fire next turn."] if fired[-1].jammed else []
    workings = (
        f"Shot: {skill_working(one.check)}" if isinstance(one, events.Shot) else hit_story.blow(one, voice)
        for one in told
    )
    return lines(
        " ".join([opening + result, *hit_story.harm_done(told, voice), *jam]), said(lead.say), small(*workings)
    )


def guided(event: events.Guided, voice: Voice) -> str:
    who, vehicle = doer(event.who, event.vehicle, voice), escaped(event.vehicle)
    beat = event.turn + (event.who.seat or 0)
    if event.effect > 0 and event.outdone:
        sentence = f"{who} sees the same way ahead, which adds nothing: only the best guide counts."
    elif event.effect > 0:
        way = one_of(_GUIDES, vehicle, beat)
        sentence = f"{who} {way}. The next move is {_much(event.effect)}easier for {vehicle}."
    elif event.effect:
        sentence = f"{who} points the wrong way. The next move is harder for {vehicle}."
    else:
        sentence = f"{who} {one_of(_LOST, vehicle, beat)}."
    return lines(sentence, said(event.say), small(_rolled("Guide", event.check, event.effect)))


def hindered(event: events.Hindered, voice: Voice) -> str:
    who, target = doer(event.who, event.vehicle, voice), bold(event.target)
    if event.check.succeeded and event.outdone:
        sentence = f"{who} adds to the trouble for {target}, but only the worst of it counts."
    elif event.check.succeeded:
        way = one_of(_HINDERS, event.vehicle, event.turn + (event.who.seat or 0)).format(target)
        sentence = f"{who} {way}. Its next move is {_much(event.effect)}harder."
    elif event.effect:
        sentence = (
            f"{who} tries to hinder {target}, and it backfires. The next move is harder for {escaped(event.vehicle)}."
        )
    else:
        sentence = f"{who} tries to hinder {target}, to no effect."
    return lines(sentence, said(event.say), small(_rolled("Hinder", event.check, event.effect)))


def patched(event: events.Patched, voice: Voice) -> str:
    who = doer(event.who, event.vehicle, voice)
    patient = voice.who(event.patient) if event.patient else bold(event.vehicle)
    if event.check.succeeded:
        sentence = f"{who} patches up {patient}, which eases the penalty for now."
    else:
        sentence = f"{who} tries to patch up {patient}, but it will not hold."
    return lines(sentence, said(event.say), small(_rolled("Patch", event.check)))


def stunt(event: events.StuntTried, voice: Voice) -> str:
    result = "pulls the stunt off" if event.check.succeeded else "tries the stunt, and it fails"
    ranges = (move_story.followed(one, voice) for one in voice.then)
    return lines(f"{doer(event.who, event.vehicle, voice)} {result}.", small(_rolled("Stunt", event.check), *ranges))


def sat_tight(event: events.SatTight, voice: Voice) -> str:
    return lines(f"{doer(event.who, event.vehicle, voice)} {_IDLE[event.why]}.", said(event.say))
