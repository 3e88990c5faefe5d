"""A forecast, for the GM's eyes."""

import asyncio
from math import ceil, sqrt

from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm
from bot.core.rules.base import listed
from bot.core.ui.background import Background
from bot.core.ui.cards import Card, details, lines
from bot.core.ui.pictures import Chart
from bot.core.ui.story import small
from bot.core.ui.text import bold, count, escaped
from bot.core.ui.work import Later
from bot.games.foresight.play import forecasting, preparing
from bot.games.foresight.play.forecasting import Tally
from bot.games.foresight.rules.chase.state import Chase, Switches
from bot.games.foresight.rules.prepared import Prepared

BARS = 10


def _verdict(wins: float) -> str:
    if wins < 0.15 or wins > 0.85:
        return "The party is almost sure to " + ("win." if wins > 0.5 else "lose.")
    if wins < 0.35 or wins > 0.65:
        return "The party has the better of it." if wins > 0.5 else "The odds are against the party."
    return "A fair fight."


def _last_turn(tally: Tally, share: float) -> int:
    """The turn by which that share of the chases were over."""
    turns = sorted(turn for turn, _ in tally.endings.elements())
    return turns[int(share * (len(turns) - 1))]


def _chart(tally: Tally, first: int) -> Chart:
    last = first + BARS - 1

    def share(turn: int, escaped: bool) -> float:
        alike = (count for (ended, away), count in tally.endings.items() if (min(ended, last), away) == (turn, escaped))
        return sum(alike) / tally.chases

    bars = ((f"{turn}{'+' * (turn == last)}", share(turn, True), share(turn, False)) for turn in range(first, last + 1))
    return Chart("The turn it ends on", ("escape", "no escape"), tuple(bars))


def forecast_card(chase: Chase, tally: Tally, assumed_party: bool) -> Card:
    party, total = forecasting.party_of(chase), tally.chases
    wins = tally.escaped if party[0].side == "quarry" else tally.caught
    players = sum(person.seat is not None for one in party for person in one.crew)
    who = f"{count(players, 'player')} with no characters" if assumed_party else "the players who are seated"

    def chance(times: int) -> str:
        return f"{times / total:.0%}"

    text = lines(
        details(["**Forecast**", escaped(chase.title)]),
        f"**{_verdict(wins / total)}** The party is in {listed(bold(one.name) for one in party)}.",
        f"Escape {chance(tally.escaped)} · capture {chance(tally.caught)} · neither "
        f"{chance(total - tally.escaped - tally.caught)}",
        f"It is likely to end on Turn {_last_turn(tally, 0.5)}, "
        f"and 4 times in 5 from Turn {_last_turn(tally, 0.1)} to {_last_turn(tally, 0.9)}.",
        f"Someone in the party {'crashes' if party[0].handling == 'drive' else 'falls'} "
        f"{chance(tally.crashed)} · is hurt {chance(tally.hurt)} · dies "
        f"{chance(tally.killed)}",
        small(
            f"From {count(total, 'chase')} on dice of its own, "
            f"so each chance is within {ceil(98 / sqrt(total))} points, "
            f"19 times in 20. It assumes {who}, playing as a steady NPC would. Passengers fire if they might hit, and "
            "otherwise guide. Nobody hinders, patches or tries anything new, and no sealed orders are read."
        ),
    )
    return Card(text, picture=_chart(tally, chase.turn))


def of_scene(ctx: ActionContext, scene: Prepared) -> Later:
    return _later(scene.rehearsed(ctx.settings_of(Switches)))


def forecast(ctx: ActionContext, name: str | None) -> Later:
    return of_scene(ctx, preparing.named(ctx, name)) if name else _later(as_gm(ctx, ctx.running(Chase)))


def _later(chase: Chase) -> Later:
    crewed = forecasting.with_a_party(chase)

    async def job(_: Background) -> Card:
        return forecast_card(crewed, await asyncio.to_thread(forecasting.forecast, crewed), crewed is not chase)

    return Later(job)
