"""Hop in and Take the wheel."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.rules.scene import Handling
from bot.core.ui.cards import Button, Card, Row, in_groups
from bot.core.ui.controls import Answers, Control
from bot.core.ui.questions import DONE
from bot.core.ui.text import clip
from bot.games.foresight.play import sealing, seating
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.ui import crew_panel

_VERBS: dict[Handling, tuple[str, str]] = {
    "drive": ("Ride in", "Drive"),
    "ride": ("Ride behind on", "Ride"),
    "run": ("Run with", "Play"),
}
"""To go along, and to take charge."""


def join(ctx: ActionContext, vehicle: str | None, wheel: bool) -> Card | None:
    """Straight into the vehicle that they must mean, or else a choice of those with room."""
    chase = ctx.running(Chase)
    free = [chase.named(vehicle)] if vehicle else seating.choices(ctx, wheel)
    if chosen := free[0] if vehicle else seating.party_vehicle(ctx, free):
        return _seat(ctx, chosen.id, wheel)
    return Card("Which one?", seat_rows(ctx, chase, free, wheel))


def _seat(ctx: ActionContext, vehicle: int, wheel: bool) -> Card | None:
    """A rider is shown their choices at once, so that joining and choosing are one visit."""
    seating.join(ctx, vehicle, wheel)
    chase = ctx.channel.state.chase
    if wheel or not isinstance(chase, Chase) or chase.over:
        return None
    people = sealing.played_by(chase, ctx.my_seat, [one for one in chase.running() if one.id == vehicle])
    return crew_panel.panel(ctx, sealing.person_orders(ctx, people[-1])) if people else None


def seat_rows(ctx: ActionContext, chase: Chase, free: Sequence[Entrant], wheel: bool) -> list[Row]:
    edition = ctx.channel.edition(chase)
    buttons = [
        Button(
            f"{_VERBS[one.handling][wheel]} {clip(one.name, 40)} ({'fleeing' if one.side == 'quarry' else 'chasing'})",
            Join(edition=edition, wheel=wheel, vehicle=one.id),
        )
        for one in free
    ]
    return [*in_groups(buttons, 4)]


def offer_seats(ctx: ActionContext, chase: Chase) -> Card:
    rows = seat_rows(ctx, chase, seating.open_to_riders(chase), False)
    rows += seat_rows(ctx, chase, seating.open_to_drivers(chase), True)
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
