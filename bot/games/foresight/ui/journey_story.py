"""A journey's events in words."""

from collections.abc import Mapping

from bot.core.ui.cards import lines
from bot.core.ui.story import one_of, setting, small
from bot.core.ui.text import bold, count, duration, escaped, km
from bot.core.ui.voice import Voice
from bot.games.foresight.rules.journey import events
from bot.games.foresight.rules.journey.events import JourneyEvent
from bot.games.foresight.rules.ratings import surface_barrier
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.ui.terms import skill_working, working
from bot.games.foresight.ui.troubles import DELAYS, MISHAPS

HALTS = {
    "repair": "is stopped until it is repaired",
    "wrecked": "is beyond repair",
    "landing": "must go round again",
}


_GOING = {
    1: (", and makes fine time", ", flat out"),
    2: (", and makes fine time", ", nearly flat out"),
    3: (", at a steady pace", ", and makes fine time"),
    4: (", at a steady pace", ", but gains nothing by it"),
    7: (", and crawls along", ""),
    10: (", and gets nowhere", ""),
}
"""For each QR: normal, then hasty."""
_BEARINGS = {7: ", and has to feel the way"}
_PURSUIT: Mapping[events.Turnabout, tuple[str, str]] = {
    "began": ("has a head start of {gap}", "is on the party's trail, {gap} behind"),
    "changed": ("goes on as the GM now says, {gap} ahead", "comes on as the GM now says, {gap} behind"),
    "closed": ("is **in sight**, {gap} ahead", "is **in sight**, {gap} behind"),
    "resumed": ("is still running, {gap} ahead", "is still coming, {gap} behind"),
    "caught": ("is caught, and the pursuit is over", "has **caught the party**, and the pursuit is over"),
    "let go": ("is let go, and the pursuit is over", "gives up the pursuit"),
    "got away": ("reaches the end of the route first", ""),
    "shaken off": ("", "is shaken off"),
}
"""Of a quarry, then of a pursuer."""
_REPAIRS = {
    "mended": "is **repaired**",
    "no better": "is no better for the work",
    "worse": "is the worse for the work",
    "interrupted": "is still in pieces when the work is cut short",
}


def wording(event: JourneyEvent, voice: Voice) -> str:
    match event:
        case events.LegRolled():
            going = _GOING[event.check.qr][event.hasty]
            sentence = f"{bold(event.vehicle)} sets out on a {'hasty ' if event.hasty else ''}leg{going}."
            return lines(sentence, small(working(event.check)))
        case events.Navigated():
            return lines(
                f"{voice.who(event.who, 'The driver')} navigates{_BEARINGS.get(event.check.qr, '')}.",
                small(skill_working(event.check)),
            )
        case events.Delayed():
            why = f": {one_of(DELAYS[event.kind], event.vehicle, int(event.hours))}" if event.kind else ""
            sentence = f"{bold(event.vehicle)} is delayed {duration(event.hours)}{why}."
            return lines(sentence, small(f"D5: {event.die}" if event.die else None))
        case events.GotLost():
            return f"**Lost!** {duration(event.hours)} at the wheel, and no nearer."
        case events.MishapPlaced():
            return small(
                f"Trouble finds {escaped(event.vehicle)} {event.tenths}/10 of the way along (D10: {event.tenths})"
            )
        case events.MishapRolled():
            what = f": {one_of(MISHAPS[event.kind], event.vehicle, event.check.die)}" if event.kind else ""
            where = f"at {km(event.km)}" if event.km >= 0 else "short of the start"
            avoided = " It comes through unharmed." if event.check.qr == 1 else ""
            sentence = f"{bold(event.vehicle)} meets a **serious mishap** {where}{what}.{avoided}"
            return lines(sentence, small(working(event.check)))
        case events.Halted():
            return f"{bold(event.vehicle)} {HALTS[event.halt]}."
        case events.LandingRolled():
            result = {7: HALTS["landing"], 10: "botches the landing"}.get(event.check.qr, "lands")
            return lines(f"{bold(event.vehicle)} {result}.", small(working(event.check)))
        case events.CannotLand():
            return (
                f"{bold(event.vehicle)} is overhead but cannot land: "
                f"{surface_barrier(event.type, TERRAINS[event.terrain])}."
            )
        case events.PursuitChanged():
            return f"{bold(event.quarry)} {_PURSUIT[event.how][event.hunts].format(gap=km(event.gap))}."
        case events.ConvoyChanged():
            return f"{bold(event.vehicle)} {'joins the convoy' if event.joins else 'is left behind'}."
        case events.RepairRolled():
            sentence = f"{voice.who(event.who, 'The driver')} sets to work on {bold(event.vehicle)}"
            return lines(f"{sentence}, a job of {duration(event.hours)}.", small(skill_working(event.check)))
        case events.RepairEnded():
            return f"{bold(event.vehicle)} {_REPAIRS[event.how]}."
        case events.SparesSet():
            return "There are spares to hand." if event.spares else "The party is short of spares."
        case events.RestBroken():
            return f"The rest is cut short after {duration(event.hours)}, and nobody is the fresher for it."
        case events.HasteChosen():
            return f"{bold(event.vehicle)} will take its next legs {'in haste' if event.hasty else 'without haste'}."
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
