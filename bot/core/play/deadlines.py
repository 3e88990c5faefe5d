"""What happens when a chase's clock strikes."""

from bot.core.play import pace
from bot.core.play.systems import SYSTEMS
from bot.core.play.table import Table
from bot.core.rules.events import Overdue, Reminded
from bot.core.rules.scene import Scene
from bot.core.store import outages

NOTICEABLE_SECONDS = 120
"""Players are told of an outage that is longer than this."""


def strike(table: Table) -> None:
    """Send the reminder or pass the deadline, if either is due, and try again with any card that is owed."""
    chase, channel = table.state.chase, table.channel
    table.redrawn = unseen = channel.posted < channel.step
    if not chase or channel.due_at is None or channel.due_at > table.now:
        return
    clock = pace.clock_of(table, chase)
    if unseen and channel.post_at is None:
        # Discord refuses our cards here, so nobody knows that they are awaited. The next action restarts it.
        pace.keep(table, clock.but(deadline=None))
    elif unseen or table.now - channel.due_at > NOTICEABLE_SECONDS:
        _remind(table, chase, pace.restarted(table, clock), after_outage=True)
    elif lost := outages.seconds_since(table.tx, clock.counted_from):
        _give_back(table, chase, clock, lost)
    elif not clock.reminded:
        _remind(table, chase, clock, after_outage=False)
    else:
        _pass_deadline(table, chase, clock)


def _give_back(table: Table, chase: Scene, clock: pace.Clock, lost: float) -> None:
    clock = clock.but(deadline=(clock.deadline or 0) + lost, counted_from=table.now)
    if lost > NOTICEABLE_SECONDS:
        _remind(table, chase, clock, after_outage=True)
    else:
        pace.keep(table, clock)
        table.redrawn = True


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
