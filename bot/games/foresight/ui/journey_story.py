"""A journey's events in words."""

from bot.core.ui.cards import lines
from bot.core.ui.story import wording
from bot.core.ui.text import Voice, bold, duration, km
from bot.games.foresight.rules.journey import events
from bot.games.foresight.ui.terms import skill_working, working

HALTS = {
    "repair": "is stopped until it is repaired",
    "wrecked": "is beyond repair",
    "landing": "must go round again",
}


@wording.register
def _(event: events.LegRolled, voice: Voice) -> str:
    return lines(f"{bold(event.vehicle)} sets out on a {'hasty ' if event.hasty else ''}leg.", working(event.check))


@wording.register
def _(event: events.Navigated, voice: Voice) -> str:
    return lines(f"{voice.who(event.who, 'The driver')} navigates.", skill_working(event.check))


@wording.register
def _(event: events.Delayed, voice: Voice) -> str:
    return f"{bold(event.vehicle)} is delayed {duration(event.hours)}{f' (D5: {event.die})' if event.die else ''}."


@wording.register
def _(event: events.GotLost, voice: Voice) -> str:
    return f"**Lost!** {duration(event.hours)} at the wheel, and no nearer."


@wording.register
def _(event: events.MishapPlaced, voice: Voice) -> str:
    return f"Trouble lies {event.tenths}/10 of the way through the leg (D10: {event.tenths})."


@wording.register
def _(event: events.MishapRolled, voice: Voice) -> str:
    avoided = ", and avoids it" if event.check.qr == 1 else ""
    return lines(f"{bold(event.vehicle)} meets a **serious mishap** at {km(event.km)}{avoided}.", working(event.check))


@wording.register
def _(event: events.Halted, voice: Voice) -> str:
    return f"{bold(event.vehicle)} {HALTS[event.halt]}."


@wording.register
def _(event: events.LandingRolled, voice: Voice) -> str:
    result = {7: HALTS["landing"], 10: "botches the landing"}.get(event.check.qr, "lands")
    return lines(f"{bold(event.vehicle)} {result}.", working(event.check))


@wording.register
def _(event: events.CannotLand, voice: Voice) -> str:
    return f"{bold(event.vehicle)} is overhead but cannot land: {event.why}."


@wording.register
def _(event: events.PursuitChanged, voice: Voice) -> str:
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
