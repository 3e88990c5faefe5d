"""What drivers do, in words: one sentence for a move and all that came of it, with the working beneath."""

from collections.abc import Sequence

from bot.core.rules.base import Event
from bot.core.ui.cards import lines
from bot.core.ui.story import VIA, one_of, said, small
from bot.core.ui.text import bold, clip, escaped
from bot.core.ui.voice import Voice
from bot.games.foresight.rules import hits
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.state import OPENING_BID
from bot.games.foresight.ui import hit_story
from bot.games.foresight.ui.manners import Manner, in_scene, manner_of
from bot.games.foresight.ui.terms import MANEUVERS, working

Bidding = events.BidMade | events.Passed | events.OrderChosen


def bidding(lead: Bidding, voice: Voice) -> str:
    told = [lead, *(one for one in voice.then if isinstance(one, Bidding))]
    bids = [one for one in told if isinstance(one, events.BidMade)]
    order = next((one for one in told if isinstance(one, events.OrderChosen)), None)
    if bids and bids[-1].ef < OPENING_BID:
        sentence = f"{bold(bids[-1].vehicle)} raises the stakes: the bid drops to {bids[-1].ef}."
    elif bids:
        sentence = (
            "Nobody raises the stakes."
            if order
            else f"{bold(bids[-1].vehicle)} opens at {OPENING_BID}, the safest bid."
        )
    elif order and len(told) == 1:
        return f"{bold(order.vehicle)} holds the bid at {order.bid}, and sends the {order.first} first."
    else:
        sentence = f"{bold(lead.vehicle)} lets the bid stand."
    if len(told) == 1:
        return sentence
    labelled = any(one.via for one in told[1:])
    steps = (_bid(one) + (f" ({VIA[one.via]})" if labelled and one.via in VIA else "") for one in told)
    return lines(sentence, small(", ".join(steps)))


def _bid(event: Bidding) -> str:
    name = escaped(clip(event.vehicle, 30))
    match event:
        case events.BidMade():
            return f"{name} bids {event.ef}"
        case events.Passed():
            return f"{name} passes"
        case events.OrderChosen():
            return f"{name} sends the {event.first} first"


def maneuver(event: events.Maneuvered, voice: Voice) -> str:
    manner, title = manner_of(in_scene(event.vehicle, voice)), MANEUVERS[event.kind].name
    labels = [f"{title}, near", f"{title}, far"] if len(event.checks) > 1 else [title]
    rolls = [f"{label}: {working(check)}" for label, check in zip(labels, event.checks, strict=False)]
    went_well = all(check.succeeded for check in event.checks)
    return _passage(event.vehicle, _deed(event, manner, voice), went_well, event.say, rolls, voice.then, voice)


def _deed(event: events.Maneuvered, manner: Manner, voice: Voice) -> str:
    if event.kind in ("pursue", "flee"):
        moved = (abs(one.after - one.before) for one in voice.then if isinstance(one, events.RangeMoved))
        return _run(event, manner, max(moved, default=0))
    words, target = MANEUVERS[event.kind], bold(event.target or "")
    if not all(check.succeeded for check in event.checks):
        return words.failure.format(target)
    return (manner.forces if event.kind == "force" else words.success).format(target)


def _run(event: events.Maneuvered, manner: Manner, ranges: int) -> str:
    check, fleeing = event.checks[0], event.kind == "flee"
    if not check.succeeded:
        return one_of(manner.falters, event.vehicle, event.turn) + (" and loses ground" if ranges else "")
    if not ranges:
        return "keeps going, and the gap holds" if fleeing else "keeps up, but can get no closer"
    if ranges > 1:
        return one_of(manner.races_ahead if fleeing else manner.races_up, event.vehicle, event.turn)
    return one_of(manner.pulls_ahead if fleeing else manner.closes, event.vehicle, event.turn)


def hazard(event: events.HazardMet, voice: Voice) -> str:
    passed = event.check.succeeded
    deed = "gets past it" if passed else "is caught out"
    return _passage(event.vehicle, deed, passed, "", [f"Hazard: {working(event.check)}"], voice.then, voice)


_SAFETY_CAUSES: dict[events.SafetyCause, str] = {
    "failure": "is in trouble",
    "redline": "is pushed past its limit",
    "forced": "is knocked off line",
    "hazard": "swerves",
}


def safety(event: events.SafetyRolled, voice: Voice) -> str:
    return _passage(event.vehicle, _SAFETY_CAUSES[event.cause], False, "", [], [event, *voice.then], voice)


def _passage(
    name: str, deed: str, went_well: bool, say: str, rolls: list[str], then: Sequence[Event], voice: Voice
) -> str:
    injuries = [one for one in then if isinstance(one, hits.Injured)]
    sentence = f"{bold(name)} {deed}{_upshot(name, went_well, then, voice)}."
    return lines(
        " ".join([sentence, *hit_story.harm_done(injuries, voice)]),
        said(say),
        small(*rolls, *(followed(one, voice) for one in then)),
    )


def _upshot(name: str, went_well: bool, then: Sequence[Event], voice: Voice) -> str:
    """How its safety roll went, if it made one."""
    roll = next((one for one in then if isinstance(one, events.SafetyRolled)), None)
    if not roll:
        return ""
    manner = manner_of(in_scene(name, voice))
    damage = next((f": **{hit_story.state_of(one, voice)}**" for one in then if isinstance(one, hits.Damaged)), "")
    then_ = ", but" if went_well else ", then"
    if any(isinstance(one, events.Left) for one in then):
        return f"{then_} **{one_of(manner.crashes, name, roll.check.die)}**{damage.replace('*', '')}"
    if damage:
        return f"{then_} {one_of(manner.scrapes, name, roll.check.die)}{damage}"
    return "" if went_well else f", but {manner.recovers}"


def followed(event: Event, voice: Voice) -> str | None:
    """The small print for something that came of a roll."""
    match event:
        case events.RangeMoved():
            return range_moved(event)
        case events.SafetyRolled():
            return f"Safety{', for passing its Red' if event.cause == 'redline' else ''}: {working(event.check)}"
        case _:
            return hit_story.blow(event, voice)


def range_moved(event: events.RangeMoved) -> str:
    pair = f" ({escaped(clip(event.pursuer, 30))} to {escaped(clip(event.quarry, 30))})" if event.one_of_many else ""
    cause = {"climb": "The climb takes back ground: ", "countdown": "After the Reverse: "}.get(event.cause, "")
    return f"{cause}Range {event.before} → Range {event.after}{pair}"
