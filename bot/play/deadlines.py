"""What happens when time passes: reminders, deadlines, and the data of servers that removed the bot."""

from collections.abc import Collection

from bot.play import pace
from bot.play.systems import SYSTEMS, keeper
from bot.play.table import Table
from bot.rules.events import Ended, Overdue, Reminded
from bot.store import channels, guilds
from bot.store.database import Transaction

KEPT_AFTER_REMOVAL = 30 * 24 * pace.HOUR
LATE_SECONDS = 120
"""A clock that strikes later than this was held up by an outage."""


def strike(table: Table, after_outage: bool) -> None:
    """Send the reminder or pass the deadline, if either is due."""
    chase, due_at = table.state.chase, table.channel.due_at
    if not chase or due_at is None or due_at > table.now:
        return
    clock = pace.clock_of(table, chase)
    after_outage = after_outage or table.now - due_at > LATE_SECONDS
    if after_outage or not clock.reminded:
        # An outage never costs a player their turn.
        pace.keep(table, (pace.restarted(table, clock) if after_outage else clock).but(reminded=True))
        table.tell(chase, [Reminded(seats=clock.asked, after_outage=after_outage)])
        table.told["chase"].pings.extend(clock.asked)
        return
    pace.keep(table, clock.but(overdue=True))
    table.tell(chase)
    if clock.autopilot:
        SYSTEMS[chase.system].chases.stand_in(table, clock.asked)
    # Some decisions, such as a ruling on a Trick, are beyond the autopilot.
    table.told["chase"].events.insert(0, Overdue(seats=clock.asked, autopilot=table.state is not table.before))
    table.told["chase"].pings.append(chase.gm)


def abandon(table: Table) -> None:
    """The channel has been deleted. Close its scenes, so that their vehicles go back to the garage."""
    for slot in [scene.slot for scene in table.state.running]:
        if not (scene := table.latest(slot)).over:
            keeper(scene).carry_on(table, scene.but(over=True), [Ended(slot=slot)])


def take_roll(tx: Transaction, present: Collection[int], now: float) -> None:
    """Start the countdown for servers that removed the bot while it was down. An unavailable one is present."""
    guilds.mark_present(tx, present)
    guilds.mark_removed(tx, guilds.stored(tx) - set(present), now)


def tidy_up(tx: Transaction, now: float) -> float | None:
    """Delete the data of servers long gone, and say when anything is next due."""
    removed_at = guilds.purge(tx, now - KEPT_AFTER_REMOVAL)
    times = (*channels.next_due(tx), removed_at and removed_at + KEPT_AFTER_REMOVAL)
    return min((time for time in times if time is not None), default=None)
