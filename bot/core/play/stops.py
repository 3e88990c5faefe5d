"""Stops that the GM puts on the road ahead. They are sealed, as orders are, so no card or log gives one away."""

from collections.abc import Sequence
from fractions import Fraction

from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm
from bot.core.rules.base import Event, Refusal, Value
from bot.core.rules.events import Stopped
from bot.core.rules.names import narration
from bot.core.rules.route import read_distance
from bot.core.rules.trip import MAX_STOPS, Stop, Trip
from bot.core.store import channels

NOBODY = 0
"""The person under whom they are kept."""


class _Kept(Value):
    stops: tuple[Stop, ...]


def load(ctx: ActionContext, trip: Trip) -> Sequence[Stop]:
    body = channels.orders(ctx.tx, ctx.caller.channel_id, trip.number).get(NOBODY)
    return _Kept.model_validate_json(body).stops if body else ()


def save(ctx: ActionContext, trip: Trip, stops: Sequence[Stop]) -> None:
    body = _Kept(stops=tuple(sorted(stops))).model_dump_json()
    channels.save_orders(ctx.tx, ctx.caller.channel_id, trip.number, NOBODY, trip.gm, body)


def set_stop(ctx: ActionContext, ahead: str | None, say: str | None, clear: bool) -> list[tuple[Fraction, str]]:
    """Returns how far ahead each stop now is, and its words."""
    trip = as_gm(ctx, ctx.channel.live("journey"))
    assert isinstance(trip, Trip)
    if say and not ahead:
        raise Refusal("How far ahead is it? Give a distance, such as 40 km.")
    # Those that have been passed are kept, since an undo may bring the party back before them.
    stops = [stop for stop in load(ctx, trip) if not (clear and stop.km > trip.covered)]
    if ahead:
        if (distance := read_distance(ahead)) >= trip.km_left:
            raise Refusal("That is at or beyond the end of the route.")
        stops.append(Stop(trip.covered + distance, narration(say)))
    coming = sorted((stop.km - trip.covered, stop.say) for stop in stops if stop.km > trip.covered)
    if len(coming) > MAX_STOPS:
        raise Refusal(f"There can be {MAX_STOPS} stops ahead at most.")
    if ahead or clear:
        save(ctx, trip, stops)
    return coming


def call_the_gm(ctx: ActionContext, trip: Trip, told: Sequence[Event]) -> None:
    if any(isinstance(event, Stopped) for event in told) and ctx.my_seat != trip.gm:
        ctx.output.ping(trip, [trip.gm])


def mention(ctx: ActionContext, trip: Trip) -> None:
    """For the GM, who has just changed the route."""
    if trip.next_stop(load(ctx, trip)):
        ctx.output.asides.append("Your secret stops are as far ahead as they were. See them with /travel gm stop.")
