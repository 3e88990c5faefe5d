"""What a journey would take."""

from bot.core.play.context import Context
from bot.core.play.options import GameOptions
from bot.core.rules.base import listed
from bot.core.rules.route import MAX_STRETCHES, length
from bot.core.ui.cards import Card, lines, paragraphs
from bot.core.ui.text import bold, count, duration, figure, km, percent
from bot.games.foresight.play import journeys
from bot.games.foresight.play.options import JourneyStart
from bot.games.foresight.rules.journey.estimate import Estimate
from bot.games.foresight.rules.journey.state import REST_HOURS
from bot.games.foresight.ui import terms
from bot.games.foresight.ui.journey_card import stretches


def _result(estimate: Estimate, qr: int, hasty: bool) -> str:
    speed = estimate.speeds[hasty].get(qr)
    if speed is None:
        return terms.LEG_RESULTS[qr][hasty]
    return f"{figure(speed)} km/h{' after a delay' if hasty and qr == 7 else ''}"


def _time(estimate: Estimate) -> str:
    party = min(estimate.group, key=lambda one: one.hours_left)
    rests = f"{count(estimate.rests, 'rest')} of {REST_HOURS} h, making {duration(estimate.hours_with_rests)}"
    return lines(
        f"{listed(bold(one.name) for one in estimate.group)} · {km(length(estimate.route))}",
        f"**{duration(estimate.hours)}** at {party.pace if party.specs.on_foot else 'Cruise'}",
        f"{rests if estimate.rests else 'No rest needed'} (WP {party.driver.willpower})",
        *(f"⚠️ {bold(name)} cannot land at the end: {why}." for name, why in estimate.overhead),
        "⚠️ Part of the way has nowhere to land for a rest. Take a second pilot." if estimate.restless else None,
    )


def _legs(estimate: Estimate) -> str:
    task, can_hurry = estimate.task, not any(one.specs.on_foot for one in estimate.group)
    results = []
    for qr, chance in estimate.chances.items():
        normal, hasty = _result(estimate, qr, hasty=False), _result(estimate, qr, hasty=True)
        results.append(f"**QR{qr} {percent(chance)}** · {f'{normal} / {hasty}' if can_hurry else normal}")
    return lines(
        "__Each leg's mean speed, normal / hasty__" if can_hurry else "__Each leg's mean speed__",
        f"{terms.chance(task, task.ef, task.sc)}{' (default skill)' if task.assumed else ''}",
        "Each driver rolls, and these are the chances for the worst of them (house rule H4)."
        if estimate.group[1:]
        else None,
        *results,
        f"Chance of a serious mishap: 0% normal, **{percent(estimate.chances[10])}** hasty." if can_hurry else None,
    )


def estimate_card(ctx: Context, *, vehicle: str, route: str, options: GameOptions) -> Card:
    estimate = journeys.estimate(ctx, vehicle, route, options.of(JourneyStart))
    route_ahead = stretches(estimate.group, estimate.route, MAX_STRETCHES)
    return Card(paragraphs(_time(estimate), route_ahead, _legs(estimate)), public=True)
