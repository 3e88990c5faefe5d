"""What a journey would take."""

from bot.core.play.context import Context
from bot.core.play.options import GameOptions
from bot.core.rules.route import MAX_STRETCHES, length
from bot.core.ui.cards import Card, lines, paragraphs
from bot.core.ui.text import bold, count, duration, figure, km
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
    party = estimate.party
    rests = f"{count(estimate.rests, 'rest')} of {REST_HOURS} h, making {duration(estimate.hours_with_rests)}"
    return lines(
        f"{bold(party.name)} · {km(length(estimate.route))}",
        f"**{duration(estimate.hours)}** at {party.pace if party.specs.on_foot else 'Cruise'}",
        f"{rests if estimate.rests else 'No rest needed'} (WP {party.driver.willpower})",
    )


def _legs(estimate: Estimate) -> str:
    task, can_hurry = estimate.task, not estimate.party.specs.on_foot
    results = []
    for qr, faces in estimate.faces.items():
        normal, hasty = _result(estimate, qr, hasty=False), _result(estimate, qr, hasty=True)
        results.append(f"**QR{qr} {faces}%** · {f'{normal} / {hasty}' if can_hurry else normal}")
    return lines(
        "__Each leg's mean speed, normal / hasty__" if can_hurry else "__Each leg's mean speed__",
        f"{terms.chance(task, task.ef, task.sc)}{' (default skill)' if task.assumed else ''}",
        *results,
        f"Chance of a serious mishap: 0% normal, **{estimate.faces[10]}%** hasty." if can_hurry else None,
    )


def estimate_card(ctx: Context, *, vehicle: str, route: str, options: GameOptions) -> Card:
    estimate = journeys.estimate(ctx, vehicle, route, options.of(JourneyStart))
    route_ahead = stretches(estimate.party, estimate.route, MAX_STRETCHES)
    return Card(paragraphs(_time(estimate), route_ahead, _legs(estimate)), public=True)
