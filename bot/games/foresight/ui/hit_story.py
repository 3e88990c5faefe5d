"""Hits, damage and injuries in words."""

from bot.core.ui.text import bold, escaped
from bot.core.ui.voice import Voice
from bot.games.foresight.rules import hits
from bot.games.foresight.rules.hits import HitEvent
from bot.games.foresight.ui.terms import condition, points


def _at_qr(qr: int, die: int | None) -> str:
    return f"QR{qr} (D10: {die})" if die else f"QR{qr}"


def wording(event: HitEvent, voice: Voice) -> str:
    match event:
        case hits.Damaged():
            return f"{bold(event.vehicle)} is now at **{condition(event.after) or 'no damage'}**."
        case hits.Injured():
            wounds = f", now at **{condition(event.wounds, person=True)}**" if event.points else ""
            who = voice.who(event.who, "The driver")
            blow = f"DC {event.dc} at {_at_qr(event.qr, event.die)}"
            return f"{who} ({escaped(event.vehicle)}) takes {blow}: {points(event.points)}{wounds}."
        case hits.Hit():
            # The points are told here only if the vehicle takes them. Anyone who is struck has a line of their own.
            armour = f" - {event.armour} armour" if event.armour else ""
            left = event.dc - event.absorbed - event.armour
            dc = (
                f"DC {event.dc} {event.kind} - {event.absorbed} for DT{armour} = DC {left} at "
                f"{_at_qr(event.qr, event.qr_die)}"
            )
            if not event.location:
                return f"Hit on {bold(event.vehicle)}: {dc}: no effect."
            lot = f", {event.lot} of {event.lots}{', the cargo' if event.cargo else ''}" if event.lots > 1 else ""
            if event.location == "motive systems" or event.fragile:
                harm = f": {points(event.points)} to the vehicle"
            else:
                harm = ": no harm to the vehicle"
            return f"Hit on {bold(event.vehicle)}: {dc}. D10: {event.die}, {event.location}{lot}{harm}."
