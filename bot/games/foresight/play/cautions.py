"""Private warnings to a GM whose change is legal, but may not be what they meant."""

from collections.abc import Sequence

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.rules.base import listed
from bot.games.foresight.rules import skills
from bot.games.foresight.rules.chase import places
from bot.games.foresight.rules.chase.odds import WHOLE, crash_chance
from bot.games.foresight.rules.chase.state import OPENING_BID, Chase, Entrant

LIKELY_CRASH = 15
"""A percentage: worse than this at the safest bid, and the chase is unlikely to see Turn 3."""


def about_crashes(ctx: ActionContext, chase: Chase, entrants: Sequence[Entrant]) -> None:
    for entrant in entrants:
        if (risk := crash_chance(chase, [entrant], OPENING_BID) * 100 // WHOLE) >= LIKELY_CRASH:
            ctx.output.asides.append(
                f"Even at the safest bid, {entrant.name} crashes {risk}% of the time each turn here. "
                "For a longer chase, give it easier terrain, more skill or a modifier with /chase gm set."
            )


def about_places(ctx: ActionContext, chase: Chase) -> None:
    barred = [(place, names) for place in chase.ahead if (names := [one.name for one in places.shut_out(chase, place)])]
    for place, names in barred[:3]:
        ctx.output.asides.append(f"{listed(names)} cannot enter {place.name}, and will stop there.")


def about_sides(ctx: ActionContext, chase: Chase, member: Member | None) -> None:
    seat = ctx.channel.seat_of(member) if member else None
    aboard = [one for one in chase.running() if one.carries(seat)]
    if seat and len(aboard) > 1:
        where = "on both sides" if len({one.side for one in aboard}) > 1 else "in two places at once"
        ctx.output.asides.append(
            f"{ctx.channel.seats[seat].name} now plays {where}, in {listed(one.name for one in aboard)}. "
            "If that is a slip, use /chase gm undo."
        )


def about_skills(ctx: ActionContext, *given: int | None) -> None:
    ctx.output.asides += [doubt for pcs in dict.fromkeys(given) if pcs and (doubt := skills.query(pcs))]
