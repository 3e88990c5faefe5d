"""A chase's events in words."""

from bot.core.ui.cards import lines
from bot.core.ui.story import said, wording
from bot.core.ui.text import Voice, bold, escaped, metres, signed
from bot.games.foresight.rules import hits
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.maneuvers import COUNTDOWN
from bot.games.foresight.ui.terms import MANEUVERS, condition, points, skill_working, working

EXITS = {
    "crashed": "has crashed",
    "disabled": "no longer runs",
    "driverless": "has nobody to drive it",
    "quit": "has quit",
    "escaped": "has escaped",
    "dropped": "has lost the trail",
}
OUTCOMES = {
    "escaped": "The quarry gets away.",
    "caught": "The quarry is caught.",
    "split": "Some of the quarry get away, and some do not.",
    "wrecked": "Nobody escapes, and nobody is left to chase.",
}


@wording.register
def _(event: events.BidMade, voice: Voice) -> str:
    turn = f"Turn {event.opens}: " if event.opens and not voice.in_log else ""
    return f"{turn}{bold(event.vehicle)} bids {event.ef}."


@wording.register
def _(event: events.Passed, voice: Voice) -> str:
    return f"{bold(event.vehicle)} passes."


@wording.register
def _(event: events.OrderChosen, voice: Voice) -> str:
    return f"{bold(event.vehicle)} has the initiative at {event.bid}, and sends the {event.first} first."


@wording.register
def _(event: events.ModeChanged, voice: Voice) -> str:
    return f"{bold(event.vehicle)} changes to {event.mode} mode."


@wording.register
def _(event: events.Maneuvered, voice: Voice) -> str:
    target = f"{' on' if event.kind != 'force' else ''} {bold(event.target)}" if event.target else ""
    result = "" if all(check.succeeded for check in event.checks) else ", and fails"
    result = result or (", and succeeds" if event.kind == "trick" else "")
    ranges = ["Near: ", "Far: "] if len(event.checks) > 1 else [""]
    rolls = [label + working(check) for label, check in zip(ranges, event.checks, strict=False)]
    return lines(f"{bold(event.vehicle)} {MANEUVERS[event.kind][1]}{target}{result}.", said(event.say), *rolls)


@wording.register
def _(event: events.RangeMoved, voice: Voice) -> str:
    distance = f" ({metres(event.metres)})" if event.metres else ""
    cause = {"climb": "The climb takes back ground: ", "countdown": "After the Reverse: "}.get(event.cause, "")
    pair = f", {escaped(event.pursuer)} to {escaped(event.quarry)}" if event.one_of_many else ""
    return f"{cause}Range {event.before} → **Range {event.after}**{distance}{pair}."


@wording.register
def _(event: events.CountdownBegan, voice: Voice) -> str:
    return (
        f"{bold(event.quarry)} doubles back. Over three turns the range goes to {', '.join(map(str, COUNTDOWN))}, "
        f"unless {bold(event.pursuer)} makes a Reverse of its own."
    )


@wording.register
def _(event: events.CountdownBroken, voice: Voice) -> str:
    return f"{bold(event.pursuer)} swings round after {bold(event.quarry)}, and the countdown ends."


@wording.register
def _(event: events.LookedOut, voice: Voice) -> str:
    looker = f"{voice.who(event.who, 'The driver')} in {bold(event.vehicle)}"
    result = "spots the turn" if event.found else "misses the turn"
    return lines(f"{looker} {result} ({event.check.task.skill}).", skill_working(event.check))


@wording.register
def _(event: events.ContactLost, voice: Voice) -> str:
    return f"{bold(event.pursuer)} loses contact with {bold(event.quarry)}."


@wording.register
def _(event: events.TrickProposed, voice: Voice) -> str:
    return lines(f"{bold(event.vehicle)} proposes a Trick.", said(event.say))


@wording.register
def _(event: events.TrickRuled, voice: Voice) -> str:
    if not event.allowed:
        return lines(f"The GM refuses the Trick. {bold(event.vehicle)} chooses again.", said(event.terms))
    forces = " and forces a safety roll" if event.forces else ""
    terms = f"modifier {signed(event.modifier)}. Success gains {event.gain}{forces}; failure loses {event.loss}"
    return lines(f"The GM rules: {terms}.", said(event.terms))


@wording.register
def _(event: events.SafetyRolled, voice: Voice) -> str:
    cause = {"failure": "after failing", "redline": "for passing its Red", "forced": "on being forced"}[event.cause]
    safe = ": safe" if event.check.qr < 4 else ""
    return lines(f"{bold(event.vehicle)} makes a safety roll {cause}{safe}.", working(event.check))


@wording.register
def _(event: events.Shot, voice: Voice) -> str:
    result = "it jams, and loses its next turn" if event.jammed else "a hit" if event.check.succeeded else "a miss"
    shooter = f"{voice.who(event.who, 'The driver')} in {bold(event.vehicle)}"
    shot = f"{shooter} fires the {escaped(event.weapon)} at {bold(event.target)}: {result}."
    return lines(shot, said(event.say), skill_working(event.check))


@wording.register
def _(event: events.FireHeld, voice: Voice) -> str:
    why = ": their target is out of reach" if event.out_of_reach else ""
    return f"{voice.who(event.who, 'The driver')} in {bold(event.vehicle)} holds fire{why}."


@wording.register
def _(event: events.Tired, voice: Voice) -> str:
    return f"{bold(event.vehicle)} has {event.left} fatigue left."


@wording.register
def _(event: events.Left, voice: Voice) -> str:
    if event.how == "quit":
        return f"{bold(event.vehicle)} {'surrenders' if event.side == 'quarry' else 'breaks off'}."
    # Losing contact has just been told.
    return "" if event.how == "dropped" else f"{bold(event.vehicle)} {EXITS[event.how]}."


@wording.register
def _(event: events.OutclassedByAircraft, voice: Voice) -> str:
    return f"GM: {bold(event.vehicle)} is an aircraft and its pursuer is not. By the book it should just escape."


@wording.register
def _(event: events.ChaseDecided, voice: Voice) -> str:
    """A card gives the outcome under how things stand."""
    return f"**{OUTCOMES[event.outcome]}**" if voice.in_log else ""


@wording.register
def _(event: hits.Damaged, voice: Voice) -> str:
    return f"{bold(event.vehicle)} is now at **{condition(event.after) or 'no damage'}**."


def _at_qr(qr: int, die: int | None) -> str:
    return f"QR{qr} (D10: {die})" if die else f"QR{qr}"


@wording.register
def _(event: hits.Injured, voice: Voice) -> str:
    wounds = f", now at **{condition(event.wounds, person=True)}**" if event.points else ""
    who = voice.who(event.who, "The driver")
    blow = f"DC {event.dc} at {_at_qr(event.qr, event.die)}"
    return f"{who} ({escaped(event.vehicle)}) takes {blow}: {points(event.points)}{wounds}."


@wording.register
def _(event: hits.Hit, voice: Voice) -> str:
    """The points are told here only if the vehicle takes them. Anyone who is struck has a line of their own."""
    armour = f" - {event.armour} armour" if event.armour else ""
    left = event.dc - event.absorbed - event.armour
    dc = f"DC {event.dc} {event.kind} - {event.absorbed} for DT{armour} = DC {left} at {_at_qr(event.qr, event.qr_die)}"
    if not event.location:
        return f"Hit on {bold(event.vehicle)}: {dc}: no effect."
    lot = f", {event.lot} of {event.lots}{', the cargo' if event.cargo else ''}" if event.lots > 1 else ""
    if event.location == "motive systems" or event.fragile:
        harm = f": {points(event.points)} to the vehicle"
    else:
        harm = ": no harm to the vehicle"
    return f"Hit on {bold(event.vehicle)}: {dc}. D10: {event.die}, {event.location}{lot}{harm}."
