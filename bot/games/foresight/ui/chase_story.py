"""A chase's events in words."""

from bot.core.ui.cards import lines
from bot.core.ui.story import doer, said, setting, small
from bot.core.ui.text import bold, escaped, prose, yes_no
from bot.core.ui.voice import Voice
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.events import ChaseEvent
from bot.games.foresight.rules.chase.state import Exit, Outcome, Terms
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.ui import crew_story, move_story
from bot.games.foresight.ui.terms import skill_working, trick_terms

OUTCOMES: dict[Outcome, str] = {
    "escaped": "The quarry gets away.",
    "caught": "The quarry is caught.",
    "split": "Some of the quarry get away, and some do not.",
    "wrecked": "Nobody escapes, and nobody is left to chase.",
    "abandoned": "The quarry is stopped, but its pursuers have broken off.",
}
_EXITS: dict[Exit, str] = {
    "crashed": "is out of the chase",
    "disabled": "can go no further",
    "driverless": "has nobody to drive it",
    "escaped": "has escaped",
    "blocked": "cannot follow there, and drops out",
    "cornered": "can go no further this way, and is cornered",
}
_PLACES = {
    "set": "lays out the way ahead",
    "skipped": "skips the next place",
    "repeated": "keeps the chase here a turn longer",
}


def wording(event: ChaseEvent, voice: Voice) -> str:
    match event:
        case events.BidMade() | events.Passed() | events.OrderChosen():
            return move_story.bidding(event, voice)
        case events.Maneuvered():
            return move_story.maneuver(event, voice)
        case events.SafetyRolled():
            return move_story.safety(event, voice)
        case events.HazardMet():
            return move_story.hazard(event, voice)
        case events.RangeMoved():
            return f"{move_story.range_moved(event)}."
        case events.Shot():
            return crew_story.shots(event, voice)
        case events.Guided():
            return crew_story.guided(event, voice)
        case events.Hindered():
            return crew_story.hindered(event, voice)
        case events.Patched():
            return crew_story.patched(event, voice)
        case events.StuntTried():
            return crew_story.stunt(event, voice)
        case events.SatTight():
            return crew_story.sat_tight(event, voice)
        case events.FireHeld():
            why = ": their target is out of reach" if event.out_of_reach else ""
            return f"{doer(event.who, event.vehicle, voice)} holds fire{why}."
        case events.ModeChanged():
            return f"{bold(event.vehicle)} changes to {event.mode} mode."
        case events.CountdownBegan():
            return (
                f"{bold(event.quarry)} has doubled back. It will be gone in three turns, "
                f"unless {bold(event.pursuer)} makes a Reverse of its own."
            )
        case events.CountdownBroken():
            return f"{bold(event.pursuer)} is back on the trail of {bold(event.quarry)}, and the countdown ends."
        case events.LookedOut():
            result = "spots the turn" if event.found else "misses the turn"
            roll = f"{event.check.task.skill}: {skill_working(event.check)}"
            return lines(f"{doer(event.who, event.vehicle, voice)} {result}.", small(roll))
        case events.ContactLost():
            return f"{bold(event.pursuer)} loses contact with {bold(event.quarry)}."
        case events.TrickProposed() | events.TrickRuled() | events.TrickDropped():
            return _trick(event, voice)
        case events.PlaceEntered():
            return f"The chase reaches {bold(event.name)}.{f' *{prose(event.about)}*' if event.about else ''}"
        case events.PlacesChanged():
            return f"The GM {_PLACES[event.how]}."
        case events.HazardCalled():
            return f"⚠️ **Look out!** {said(event.say) or ''}".strip()
        case events.Tired():
            return small(f"{escaped(event.vehicle)} has {event.left} fatigue left")
        case events.Left():
            if event.how == "quit":
                return f"{bold(event.vehicle)} {'surrenders' if event.side == 'quarry' else 'breaks off'}."
            # Losing contact has just been told.
            return "" if event.how == "dropped" else f"{bold(event.vehicle)} {_EXITS[event.how]}."
        case events.OutclassedByAircraft():
            return (
                f"GM: {bold(event.vehicle)} is an aircraft and its pursuer is not. By the book it should just escape."
            )
        case events.ChaseDecided():
            # A card gives the outcome under how things stand.
            return f"**{OUTCOMES[event.outcome]}**" if voice.in_log else ""
        case events.RangeSet():
            ended = " That ends the Reverse's countdown." if event.ended_countdown else ""
            return setting("Range", event.to, " and ".join(event.vehicles)) + ended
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
        case events.WoundsSet():
            return f"The GM sets the wounds of {voice.who(event.who)} in {bold(event.vehicle)} to: {event.status}."
        case events.Armed():
            weapon = f"the {escaped(event.weapon)}" if event.weapon else "no weapon of their own"
            return f"{doer(event.who, event.vehicle, voice)} now has {weapon}."


def _trick(event: events.TrickProposed | events.TrickRuled | events.TrickDropped, voice: Voice) -> str:
    who, what = (doer(event.who, event.vehicle, voice), "stunt") if event.who else (bold(event.vehicle), "Trick")
    match event:
        case events.TrickProposed():
            return lines(
                f"{who} proposes a {what}{f' on {bold(event.target)}' if event.target else ''}.", said(event.say)
            )
        case events.TrickDropped():
            return f"{who} thinks better of the {what}, and chooses again."
        case events.TrickRuled() if event.allowed:
            terms = trick_terms(Terms(event.modifier, event.gain, event.loss, event.forces))
            return lines(f"The GM rules: {terms}.", said(event.terms))
        case events.TrickRuled():
            return lines(f"The GM refuses the {what}. {who} chooses again.", said(event.terms))
