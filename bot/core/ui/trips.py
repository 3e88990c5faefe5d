"""What a journey's card says in either game, and the GM's list of secret stops."""

from bot.core.play import stops
from bot.core.play.context import ActionContext
from bot.core.rules.route import length, places
from bot.core.rules.trip import DAY, Trip, day_and_time
from bot.core.ui.cards import Card, details, lines
from bot.core.ui.text import bold, clip, count, duration, km, km_between, prose


def time_of(trip: Trip) -> str:
    if trip.starts is None:
        days, hours = divmod(trip.clock, DAY)
        return " ".join(["clock", *[count(days, "day")] * (days > 0), *[duration(hours)] * (hours > 0 or not days)])
    return day_and_time(trip.starts + trip.clock)


def heading(trip: Trip) -> str:
    title = bold(trip.title) if trip.title else None
    if trip.over:
        ended = None if trip.starts is None else time_of(trip)
        return details(["**The journey is over**", title, f"{km(trip.covered)} in {duration(trip.clock)}", ended])
    total = length(trip.route)
    coming = [(at, name) for at, name in places(trip.route) if at > trip.covered]
    return lines(
        details([title, f"*{prose(trip.about)}*" if trip.about and not trip.clock else None]),
        f"**{km_between(trip.covered, total)} to go** of {km(total)} · {time_of(trip)}",
        f"Next: {bold(coming[0][1])}, in {km_between(trip.covered, coming[0][0])}" if coming else None,
    )


def secret_stops(ctx: ActionContext, *, ahead: str | None, say: str | None, clear: bool) -> Card:
    coming = stops.set_stop(ctx, ahead, say, clear)
    listed_ = (details([f"In {km(distance)}", prose(clip(words, 100))]) for distance, words in coming)
    return Card(lines("**Stops ahead**, which only you can see:", *listed_) if coming else "There are no stops ahead.")
