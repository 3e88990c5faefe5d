"""A journey's events in words."""

from bot.core.ui.cards import lines
from bot.core.ui.story import setting
from bot.core.ui.text import bold, count, duration, km
from bot.core.ui.voice import Voice
from bot.games.foresight.rules.journey import events
from bot.games.foresight.rules.journey.events import JourneyEvent
from bot.games.foresight.rules.ratings import surface_barrier
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.ui.terms import skill_working, working

HALTS = {
    "repair": "is stopped until it is repaired",
    "wrecked": "is beyond repair",
    "landing": "must go round again",
}


def wording(event: JourneyEvent, voice: Voice) -> str:
    match event:
        case events.LegRolled():
            return lines(
                f"{bold(event.vehicle)} sets out on a {'hasty ' if event.hasty else ''}leg.", working(event.check)
            )
        case events.Navigated():
            return lines(f"{voice.who(event.who, 'The driver')} navigates.", skill_working(event.check))
        case events.Delayed():
            return (
                f"{bold(event.vehicle)} is delayed {duration(event.hours)}{f' (D5: {event.die})' if event.die else ''}."
            )
        case events.GotLost():
            return f"**Lost!** {duration(event.hours)} at the wheel, and no nearer."
        case events.MishapPlaced():
            return f"Trouble lies {event.tenths}/10 of the way through the leg (D10: {event.tenths})."
        case events.MishapRolled():
            avoided = ", and avoids it" if event.check.qr == 1 else ""
            return lines(
                f"{bold(event.vehicle)} meets a **serious mishap** at {km(event.km)}{avoided}.", working(event.check)
            )
        case events.Halted():
            return f"{bold(event.vehicle)} {HALTS[event.halt]}."
        case events.LandingRolled():
            result = {7: HALTS["landing"], 10: "botches the landing"}.get(event.check.qr, "lands")
            return lines(f"{bold(event.vehicle)} {result}.", working(event.check))
        case events.CannotLand():
            return (
                f"{bold(event.vehicle)} is overhead but cannot land: "
                f"{surface_barrier(event.type, TERRAINS[event.terrain])}."
            )
        case events.PursuitChanged():
            gap = km(event.gap)
            told = {
                "began": f"has a head start of {gap}",
                "closed": f"is **in sight**, {gap} ahead",
                "got away": "reaches the end of the route first",
                "caught": "is caught, and the pursuit is over",
                "let go": "is let go, and the pursuit is over",
                "resumed": f"is still running, {gap} ahead",
            }
            return f"{bold(event.quarry)} {told[event.how]}."
        case events.Rerouted():
            return setting("Route ahead", count(event.stretches, "stretch", "stretches"))
        case events.CountrySet():
            return setting("Country", "familiar" if event.familiar else "unfamiliar")
        case events.DelayResized():
            return setting("Last delay", duration(event.hours))
        case events.DelaysFixed():
            return setting("Delays from now on", duration(event.hours) if event.hours else "a D5")
        case events.PaceChosen():
            return setting("Pace", event.pace, event.vehicle)
