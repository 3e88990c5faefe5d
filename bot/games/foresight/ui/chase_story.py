"""A chase's events in words."""

from bot.core.ui.cards import lines
from bot.core.ui.story import said, setting
from bot.core.ui.text import bold, escaped, metres, signed, yes_no
from bot.core.ui.voice import Voice
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.events import ChaseEvent
from bot.games.foresight.rules.chase.maneuvers import COUNTDOWN
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.ui.terms import MANEUVERS, skill_working, working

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


def wording(event: ChaseEvent, voice: Voice) -> str:
    match event:
        case events.BidMade():
            turn = f"Turn {event.opens}: " if event.opens and not voice.in_log else ""
            return f"{turn}{bold(event.vehicle)} bids {event.ef}."
        case events.Passed():
            return f"{bold(event.vehicle)} passes."
        case events.OrderChosen():
            return f"{bold(event.vehicle)} has the initiative at {event.bid}, and sends the {event.first} first."
        case events.ModeChanged():
            return f"{bold(event.vehicle)} changes to {event.mode} mode."
        case events.Maneuvered():
            target = f"{' on' if event.kind != 'force' else ''} {bold(event.target)}" if event.target else ""
            result = "" if all(check.succeeded for check in event.checks) else ", and fails"
            result = result or (", and succeeds" if event.kind == "trick" else "")
            ranges = ["Near: ", "Far: "] if len(event.checks) > 1 else [""]
            rolls = [label + working(check) for label, check in zip(ranges, event.checks, strict=False)]
            return lines(f"{bold(event.vehicle)} {MANEUVERS[event.kind][1]}{target}{result}.", said(event.say), *rolls)
        case events.RangeMoved():
            distance = f" ({metres(event.metres)})" if event.metres else ""
            cause = {"climb": "The climb takes back ground: ", "countdown": "After the Reverse: "}.get(event.cause, "")
            pair = f", {escaped(event.pursuer)} to {escaped(event.quarry)}" if event.one_of_many else ""
            return f"{cause}Range {event.before} → **Range {event.after}**{distance}{pair}."
        case events.CountdownBegan():
            return (
                f"{bold(event.quarry)} doubles back. "
                f"Over three turns the range goes to {', '.join(map(str, COUNTDOWN))}, "
                f"unless {bold(event.pursuer)} makes a Reverse of its own."
            )
        case events.CountdownBroken():
            return f"{bold(event.pursuer)} swings round after {bold(event.quarry)}, and the countdown ends."
        case events.LookedOut():
            looker = f"{voice.who(event.who, 'The driver')} in {bold(event.vehicle)}"
            result = "spots the turn" if event.found else "misses the turn"
            return lines(f"{looker} {result} ({event.check.task.skill}).", skill_working(event.check))
        case events.ContactLost():
            return f"{bold(event.pursuer)} loses contact with {bold(event.quarry)}."
        case events.TrickProposed():
            return lines(f"{bold(event.vehicle)} proposes a Trick.", said(event.say))
        case events.TrickRuled():
            if not event.allowed:
                return lines(f"The GM refuses the Trick. {bold(event.vehicle)} chooses again.", said(event.terms))
            forces = " and forces a safety roll" if event.forces else ""
            terms = f"modifier {signed(event.modifier)}. Success gains {event.gain}{forces}; failure loses {event.loss}"
            return lines(f"The GM rules: {terms}.", said(event.terms))
        case events.SafetyRolled():
            cause = {"failure": "after failing", "redline": "for passing its Red", "forced": "on being forced"}[
                event.cause
            ]
            safe = ": safe" if event.check.qr < 4 else ""
            return lines(f"{bold(event.vehicle)} makes a safety roll {cause}{safe}.", working(event.check))
        case events.Shot():
            result = (
                "it jams, and loses its next turn" if event.jammed else "a hit" if event.check.succeeded else "a miss"
            )
            shooter = f"{voice.who(event.who, 'The driver')} in {bold(event.vehicle)}"
            shot = f"{shooter} fires the {escaped(event.weapon)} at {bold(event.target)}: {result}."
            return lines(shot, said(event.say), skill_working(event.check))
        case events.FireHeld():
            why = ": their target is out of reach" if event.out_of_reach else ""
            return f"{voice.who(event.who, 'The driver')} in {bold(event.vehicle)} holds fire{why}."
        case events.Tired():
            return f"{bold(event.vehicle)} has {event.left} fatigue left."
        case events.Left():
            if event.how == "quit":
                return f"{bold(event.vehicle)} {'surrenders' if event.side == 'quarry' else 'breaks off'}."
            # Losing contact has just been told.
            return "" if event.how == "dropped" else f"{bold(event.vehicle)} {EXITS[event.how]}."
        case events.OutclassedByAircraft():
            return (
                f"GM: {bold(event.vehicle)} is an aircraft and its pursuer is not. By the book it should just escape."
            )
        case events.ChaseDecided():
            # A card gives the outcome under how things stand.
            return f"**{OUTCOMES[event.outcome]}**" if voice.in_log else ""
        case events.RangeSet():
            return setting("Range", event.to, " and ".join(event.vehicles))
        case events.TerrainSet():
            return setting("Terrain", TERRAINS[event.terrain].name, event.vehicle)
        case events.TurningSet():
            return setting("Somewhere to turn", yes_no(event.turning))
        case events.DamageSet():
            return setting("Damage", event.status, event.vehicle)
        case events.ModifierSet():
            return setting("Modifier" if event.on == "driving" else "Modifier to hit", event.value, event.vehicle)
        case events.StyleSet():
            return setting("NPC style", event.style, event.vehicle)
        case events.MuscleSet():
            return setting("Muscle power", yes_no(event.muscle_powered), event.vehicle)
        case events.SkillSet():
            return setting("Driver's PCS", event.pcs, event.vehicle)
