"""What happens when a chase's clock strikes."""

from bot.play import pace
from bot.play.systems import SYSTEMS
from bot.play.table import Table
from bot.rules.events import Overdue, Reminded
from bot.rules.scene import Scene

LATE_SECONDS = 120
"""A gap longer than this is an outage."""
GRACE_SECONDS = 900
"""After an outage, a deadline this near counts as having fallen during it."""


def strike(table: Table, after_outage: bool) -> None:
    """Send the reminder or pass the deadline, if either is due, and try again with any card that is owed."""
    chase, channel = table.state.chase, table.channel
    table.redrawn = unseen = channel.posted < channel.step
    if not chase or channel.due_at is None:
        return
    clock = pace.clock_of(table, chase)
    if channel.due_at > table.now + (GRACE_SECONDS if after_outage and clock.reminded else 0):
        return
    if unseen and channel.post_at is None:
        # Discord refuses our cards here, so nobody knows that they are awaited. The next action restarts it.
        pace.keep(table, clock.but(deadline=None))
    elif unseen or after_outage or table.now - channel.due_at > LATE_SECONDS:
        _remind(table, chase, pace.restarted(table, clock), after_outage=True)
    elif not clock.reminded:
        _remind(table, chase, clock, after_outage=False)
    else:
        _pass_deadline(table, chase, clock)


def _remind(table: Table, chase: Scene, clock: pace.Clock, after_outage: bool) -> None:
    pace.keep(table, clock.but(reminded=True))
    table.tell(chase, [Reminded(seats=clock.asked, after_outage=after_outage)])
    table.ping(chase, clock.asked)


def _pass_deadline(table: Table, chase: Scene, clock: pace.Clock) -> None:
    pace.keep(table, clock.but(overdue=True))
    table.ping(chase, [chase.gm])
    if clock.autopilot:
        SYSTEMS[chase.system].chases.stand_in(table, clock.asked)
    # Some decisions, such as a ruling on a Trick, are beyond the autopilot.
    table.told["chase"].events.insert(0, Overdue(seats=clock.asked, autopilot=table.state is not table.stored))
