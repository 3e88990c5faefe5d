"""A chase's clock: the deadline, its one reminder, pauses and absences."""

from bot.core.play.dates import read_return
from bot.core.play.table import Table, Waiting
from bot.core.rules.base import Refusal, Seat, Value
from bot.core.rules.events import Away, PaceSet, Paused
from bot.core.rules.scene import Scene

HOUR = 3600
REMINDER_SHARE = 1 / 4
"""The share of the time that is left when the reminder comes."""


class Absence(Value):
    """The deadline is being held off for someone who is away."""

    since: float
    until: float
    usual_deadline: float
    reminded: bool
    overdue: bool


class Clock(Value):
    """It is kept outside the state, so undo does not wind it back."""

    hours: float | None = None
    autopilot: bool = False
    paused: bool = False
    turn: int = 0
    asked: tuple[Seat, ...] = ()
    """Those who were asked when it was last restarted, and have not answered."""
    deadline: float | None = None
    counted_from: float = 0
    """Outages before this have been given back, or came before the deadline was set."""
    absence: Absence | None = None
    reminded: bool = False
    overdue: bool = False

    @property
    def seconds(self) -> float:
        return (self.hours or 0) * HOUR

    @property
    def due_at(self) -> float | None:
        if self.deadline is None or self.overdue:
            return None
        return self.deadline if self.reminded else self.deadline - self.seconds * REMINDER_SHARE


def clock_of(table: Table, scene: Scene) -> Clock:
    """Each chase has its own, and starts with no deadline."""
    return Clock.model_validate_json(table.notes(scene).clock)


def keep(table: Table, clock: Clock) -> None:
    """Store the clock of the channel's chase, and have the timer watch it."""
    if chase := table.state.chase:
        table.note(chase, table.notes(chase)._replace(clock=clock.model_dump_json(exclude_defaults=True)))
    table.channel.deadline, table.channel.due_at = clock.deadline, clock.due_at


def restarted(table: Table, clock: Clock) -> Clock:
    """Fresh time for those who are asked."""
    running = clock.hours and clock.asked and not clock.paused
    deadline = table.now + clock.seconds if running else None
    fresh = clock.but(deadline=deadline, absence=None, reminded=False, overdue=False)
    return _allowing_for_absence(table, fresh.but(counted_from=table.now if running else 0))


def _allowing_for_absence(table: Table, clock: Clock) -> Clock:
    """Time starts when the last of those asked is due back. Coming back early gains only the time lost."""
    if clock.deadline is None:
        return clock
    usual = clock.deadline
    if (held := clock.absence) and table.now < held.until:
        usual = min(usual, held.usual_deadline + table.now - held.since)
        clock = clock.but(reminded=held.reminded, overdue=held.overdue)
    back = max((table.seats[seat].away_until or 0 for seat in clock.asked), default=0)
    if back <= table.now:
        return clock.but(deadline=usual, absence=None)
    absence = Absence(
        since=table.now,
        until=back,
        usual_deadline=max(usual, table.now),
        reminded=clock.reminded,
        overdue=clock.overdue,
    )
    return clock.but(deadline=back + clock.seconds, absence=absence, reminded=False, overdue=False)


def turn_has_opened(table: Table, waiting: Waiting) -> bool:
    """Since the clock was last wound. An undo counts as opening its turn again."""
    chase = table.state.chase
    undone = "chase" in table.rewound
    return chase is not None and (undone or waiting.turn != clock_of(table, chase).turn)


def wind(table: Table, waiting: Waiting) -> None:
    """A turn has one deadline, until someone who has answered is needed again."""
    if not (chase := table.state.chase):
        return keep(table, Clock())
    clock, needed = clock_of(table, chase), waiting.now | waiting.soon
    caller_moved = "chase" in table.told and chase is not table.stored.chase
    unanswered = needed & set(clock.asked) - ({table.my_seat} if caller_moved else set())
    stopped = clock.deadline is None and table.my_seat is not None
    if turn_has_opened(table, waiting) or not needed or waiting.now - unanswered or stopped:
        return keep(table, restarted(table, clock.but(turn=waiting.turn, asked=tuple(sorted(needed)))))
    return keep(table, _allowing_for_absence(table, clock.but(asked=tuple(sorted(unanswered)))))


def set_pace(table: Table, hours: float, autopilot: bool | None) -> None:
    chase = table.as_gm(table.live("chase"))
    if autopilot and not hours:
        raise Refusal("The autopilot plays at a deadline, so give some hours too.")
    if 0 < hours < 0.05:
        raise Refusal("Give players 0.05 hours at least, or 0 for no deadline.")
    clock = clock_of(table, chase)
    autopilot = bool(hours) and (clock.autopilot if autopilot is None else autopilot)
    keep(table, restarted(table, clock.but(hours=hours or None, autopilot=autopilot)))
    table.tell(chase, [PaceSet(hours=hours or None, autopilot=autopilot)])


def pause(table: Table, paused: bool) -> None:
    chase = table.as_gm(table.live("chase"))
    clock = clock_of(table, chase)
    if clock.paused == paused:
        raise Refusal("The chase is already paused. Use /chase gm resume." if paused else "The chase is not paused.")
    keep(table, restarted(table, clock.but(paused=paused)))
    table.tell(chase, [Paused(paused=paused)])


def away(table: Table, until: str) -> None:
    chase, seat = table.live("chase"), table.my_seat
    if seat is None or seat not in chase.seats:
        raise Refusal("You are not in this chase, so it will not wait for you anyway.")
    back = read_return(until, table.now)
    was_away = (table.seats[seat].away_until or 0) > table.now
    if back is None and not was_away:
        raise Refusal("You are not marked as away.")
    table.reseat(seat, table.seats[seat]._replace(away_until=back))
    table.tell(chase, [Away(seat=seat, until=back)])
