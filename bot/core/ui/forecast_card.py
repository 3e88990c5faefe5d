"""A forecast, for the GM's eyes."""

import asyncio
from math import ceil, sqrt

from bot.core.play import forecasts, preparing
from bot.core.play.context import ActionContext
from bot.core.play.forecasts import Tally
from bot.core.play.permissions import as_gm
from bot.core.rules.base import Refusal, listed
from bot.core.rules.prepared import PreparedScene
from bot.core.ui.background import Background
from bot.core.ui.cards import Card, details, lines
from bot.core.ui.game import Rehearsal, scene_cards, shown
from bot.core.ui.pictures import Chart
from bot.core.ui.story import small
from bot.core.ui.text import bold, count, escaped
from bot.core.ui.work import Later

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


def _chart(tally: Tally, first: int, unit: str) -> Chart:
    last = first + BARS - 1

    def share(turn: int, escaped: bool) -> float:
        alike = (count for (ended, away), count in tally.endings.items() if (min(ended, last), away) == (turn, escaped))
        return sum(alike) / tally.chases

    bars = ((f"{turn}{'+' * (turn == last)}", share(turn, True), share(turn, False)) for turn in range(first, last + 1))
    return Chart(f"The {unit.lower()} it ends on", ("escape", "no escape"), tuple(bars))


def forecast_card(rehearsal: Rehearsal, tally: Tally, turn: str) -> Card:
    chase = rehearsal.chase
    party, total = forecasts.party_of(chase), tally.chases
    wins = tally.escaped if party[0].side == "quarry" else tally.caught
    players = sum(seat is not None for one in party for seat in one.seats)
    early, usual, late = (_last_turn(tally, share) for share in (0.1, 0.5, 0.9))

    def chance(times: int) -> str:
        return f"{times / total:.0%}"

    text = lines(
        details(["**Forecast**", escaped(chase.title)]),
        f"**{_verdict(wins / total)}** The party is in {listed(bold(one.name) for one in party)}.",
        f"Escape {chance(tally.escaped)} · capture {chance(tally.caught)} · neither "
        f"{chance(total - tally.escaped - tally.caught)}",
        f"It is likely to end on {turn} {usual}"
        + (f", and 4 times in 5 from {turn} {early} to {late}." if early < late else "."),
        f"Someone in the party {rehearsal.crashes} {chance(tally.crashed)} · is hurt {chance(tally.hurt)} · "
        f"{rehearsal.dies} {chance(tally.killed)}",
        small(
            f"From {count(total, 'chase')} on dice of its own, "
            f"so each chance is within {ceil(98 / sqrt(total))} points, 19 times in 20. "
            f"It assumes {count(players, 'player')}, with the characters of any who are seated. {rehearsal.assumes} "
            "No sealed orders are read."
        ),
    )
    return Card(text, picture=_chart(tally, chase.turn, turn))


def of_scene(ctx: ActionContext, scene: PreparedScene | None) -> Later:
    """With no scene, of the chase here."""
    if scene and scene.route:
        raise Refusal("A forecast is for a chase. For a journey's time and odds, use /travel estimate.")
    game = ctx.games[(scene or as_gm(ctx, ctx.channel.live("chase"))).system]
    rehearsal = scene_cards(game).rehearsal(ctx, scene)

    async def job(_: Background) -> Card:
        tally = await asyncio.to_thread(forecasts.forecast, rehearsal.play, rehearsal.chase)
        return forecast_card(rehearsal, tally, shown(game).turn)

    return Later(job)


def forecast(ctx: ActionContext, name: str | None) -> Later:
    return of_scene(ctx, preparing.named(ctx, name) if name else None)
