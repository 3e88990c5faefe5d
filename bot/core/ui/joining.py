"""Hop in and Take the wheel."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.play import scenes, seating
from bot.core.play.context import ActionContext
from bot.core.rules.contest import Berth, Contest
from bot.core.rules.scene import Handling
from bot.core.ui.cards import Button, Card, Row, in_groups
from bot.core.ui.controls import Answers, Control
from bot.core.ui.game import party_cards
from bot.core.ui.questions import DONE
from bot.core.ui.text import clip

_VERBS: dict[Handling, tuple[str, str]] = {
    "drive": ("Ride in", "Drive"),
    "ride": ("Ride behind on", "Ride"),
    "run": ("Run with", "Play"),
}
"""To go along, and to take charge."""


def join(ctx: ActionContext, vehicle: str | None, wheel: bool) -> Card | None:
    """Straight into the vehicle that they must mean, or else a choice of those with room."""
    chase = seating.contest(ctx)
    free = [chase.berth_named(vehicle)] if vehicle else seating.choices(ctx, wheel)
    if chosen := free[0] if vehicle else seating.party_vehicle(ctx, free):
        return _seat(ctx, chosen.id, wheel)
    return Card("Which one?", seat_rows(ctx, chase, free, wheel))


def _seat(ctx: ActionContext, vehicle: int, wheel: bool) -> Card | None:
    """A rider is shown their choices at once, so that joining and choosing are one visit."""
    seating.join(ctx, vehicle, wheel)
    return None if wheel or ctx.channel.latest("chase").over else party_cards(ctx).riders_panel(ctx, vehicle)


def seat_rows(ctx: ActionContext, chase: Contest, free: Sequence[Berth], wheel: bool) -> list[Row]:
    edition = ctx.channel.edition(chase)
    buttons = [
        Button(
            f"{_VERBS[one.handling][wheel]} {clip(one.name, 40)} ({'fleeing' if one.side == 'quarry' else 'chasing'})",
            Join(edition=edition, wheel=wheel, vehicle=one.id),
        )
        for one in free
    ]
    return [*in_groups(buttons, 4)]


def offer_seats(ctx: ActionContext, chase: Contest) -> Card:
    rows = seat_rows(ctx, chase, seating.free(chase.berths(), wheel=False), False)
    rows += seat_rows(ctx, chase, seating.free(chase.berths(), wheel=True), True)
    advice = "Take one:" if rows else "None is free, but the GM can seat you with `/chase gm seat`."
    return Card(f"You have no seat in this chase yet. {advice}", rows)


class Join(Control):
    tag = "join"

    edition: str
    wheel: bool
    vehicle: int | None = None

    def press(self, ctx: ActionContext, answers: Answers) -> Card | None:
        scenes.still_at(ctx, "chase", self.edition)
        if self.vehicle is None:
            return join(ctx, None, self.wheel)
        return replace(_seat(ctx, self.vehicle, self.wheel) or DONE, replaces=True)
