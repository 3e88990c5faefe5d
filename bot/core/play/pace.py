"""A chase's clock: the deadline, its one reminder, pauses and absences."""

from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Refusal, Seat, Value
from bot.core.rules.events import PaceSet, Paused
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


def clock_of(ctx: ActionContext, scene: Scene) -> Clock:
    """Each chase has its own, and starts with no deadline."""
    return Clock.model_validate_json(ctx.channel.notes(scene).clock)


def keep(ctx: ActionContext, clock: Clock) -> None:
    """Store the clock of the channel's chase, and have the timer watch it."""
    if chase := ctx.channel.state.chase:
        ctx.channel.note(chase, ctx.channel.notes(chase)._replace(clock=clock.model_dump_json(exclude_defaults=True)))
    ctx.channel.row.deadline, ctx.channel.row.due_at = clock.deadline, clock.due_at


def restarted(ctx: ActionContext, clock: Clock) -> Clock:
    """Fresh time for those who are asked."""
    running = clock.hours and clock.asked and not clock.paused
    deadline = ctx.now + clock.seconds if running else None
    fresh = clock.but(deadline=deadline, absence=None, reminded=False, overdue=False)
    return _allowing_for_absence(ctx, fresh.but(counted_from=ctx.now if running else 0))


def _allowing_for_absence(ctx: ActionContext, clock: Clock) -> Clock:
    """Time starts when the last of those asked is due back. Coming back early gains only the time lost."""
    if clock.deadline is None:
        return clock
    usual = clock.deadline
    if (held := clock.absence) and ctx.now < held.until:
        usual = min(usual, held.usual_deadline + ctx.now - held.since)
        clock = clock.but(reminded=held.reminded, overdue=held.overdue)
    back = max((ctx.channel.seats[seat].away_until or 0 for seat in clock.asked), default=0)
    if back <= ctx.now:
        return clock.but(deadline=usual, absence=None)
    absence = Absence(
        since=ctx.now,
        until=back,
        usual_deadline=max(usual, ctx.now),
        reminded=clock.reminded,
        overdue=clock.overdue,
    )
    return clock.but(deadline=back + clock.seconds, absence=absence, reminded=False, overdue=False)


def turn_has_opened(ctx: ActionContext, waiting: Waiting) -> bool:
    """Since the clock was last updated. An undo counts as opening its turn again."""
    chase = ctx.channel.state.chase
    undone = "chase" in ctx.output.rewound
    return chase is not None and (undone or waiting.turn != clock_of(ctx, chase).turn)


def update_clock(ctx: ActionContext, waiting: Waiting) -> None:
    """A turn has one deadline, until someone who has answered is needed again."""
    if not (chase := ctx.channel.state.chase):
        keep(ctx, Clock())
        return
    clock, needed = clock_of(ctx, chase), waiting.now | waiting.soon
    unanswered = needed & set(clock.asked)
    caller_moved = "chase" in ctx.output.news and chase is not ctx.channel.snapshot.chase
    if caller_moved:
        unanswered -= {ctx.my_seat}

    asked_again = bool(waiting.now - unanswered)
    player_found_it_stopped = clock.deadline is None and ctx.my_seat is not None
    if turn_has_opened(ctx, waiting) or asked_again or player_found_it_stopped or not needed:
        keep(ctx, restarted(ctx, clock.but(turn=waiting.turn, asked=tuple(sorted(needed)))))
    else:
        keep(ctx, _allowing_for_absence(ctx, clock.but(asked=tuple(sorted(unanswered)))))


def set_pace(ctx: ActionContext, hours: float, autopilot: bool | None) -> None:
    chase = as_gm(ctx, ctx.channel.live("chase"))
    if autopilot and not hours:
        raise Refusal("The autopilot plays at a deadline, so give some hours too.")
    if 0 < hours < 0.05:
        raise Refusal("Give players 0.05 hours at least, or 0 for no deadline.")
    clock = clock_of(ctx, chase)
    autopilot = bool(hours) and (clock.autopilot if autopilot is None else autopilot)
    keep(ctx, restarted(ctx, clock.but(hours=hours or None, autopilot=autopilot)))
    ctx.output.tell(chase, [PaceSet(hours=hours or None, autopilot=autopilot)])


def pause(ctx: ActionContext, paused: bool) -> None:
    chase = as_gm(ctx, ctx.channel.live("chase"))
    clock = clock_of(ctx, chase)
    if clock.paused == paused:
        raise Refusal("The chase is already paused. Use /chase gm resume." if paused else "The chase is not paused.")
    keep(ctx, restarted(ctx, clock.but(paused=paused)))
    ctx.output.tell(chase, [Paused(paused=paused)])
