"""A scene's clock: the deadline, its one reminder, pauses and absences."""

from collections.abc import Mapping

from bot.core.play.channel_state import COMMANDS
from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Refusal, Seat, Value
from bot.core.rules.events import PaceSet, Paused
from bot.core.rules.scene import Scene, Slot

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
    """Each scene has its own, and starts with no deadline."""
    return Clock.model_validate_json(ctx.channel.notes(scene).clock)


def keep(ctx: ActionContext, scene: Scene, clock: Clock) -> None:
    """Store a scene's clock and, if it is the one that runs, have the timer watch it."""
    ctx.channel.note(scene, ctx.channel.notes(scene)._replace(clock=clock.model_dump_json(exclude_defaults=True)))
    if (one := watched(ctx)) and one.slot == scene.slot:
        ctx.channel.row.deadline, ctx.channel.row.due_at = clock.deadline, clock.due_at


def watched(ctx: ActionContext) -> Scene | None:
    """The scene whose deadline the timer watches. A journey's stands still while a chase waits for anyone."""
    state = ctx.channel.state
    on_the_road = state.journey and not state.journey.over and not ctx.channel.row.awaited.get("chase")
    return state.journey if on_the_road else state.chase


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


def turn_has_opened(ctx: ActionContext, scene: Scene, waiting: Waiting) -> bool:
    """Since the clock was last updated. An undo counts as opening its turn again."""
    return scene.slot in ctx.output.rewound or waiting.turn != clock_of(ctx, scene).turn


def update_clocks(ctx: ActionContext, waiting: Mapping[Slot, Waiting]) -> None:
    ctx.channel.row.deadline = ctx.channel.row.due_at = None
    in_hand = watched(ctx)
    for scene in ctx.channel.state.scenes:
        if scene is in_hand or not scene.over or scene.slot in ctx.output.news:
            _update_clock(ctx, scene, waiting[scene.slot] if scene is in_hand else Waiting())


def _update_clock(ctx: ActionContext, scene: Scene, waiting: Waiting) -> None:
    """A turn has one deadline, until someone who has answered is needed again."""
    clock, needed = clock_of(ctx, scene), waiting.now | waiting.soon
    unanswered = needed & set(clock.asked)
    caller_moved = scene.slot in ctx.output.news and scene is not ctx.channel.snapshot.scene(scene.slot)
    if caller_moved:
        unanswered -= {ctx.my_seat}
    asked_again = bool(waiting.now - unanswered)
    player_found_it_stopped = clock.deadline is None and ctx.my_seat is not None
    if turn_has_opened(ctx, scene, waiting) or asked_again or player_found_it_stopped or not needed:
        keep(ctx, scene, restarted(ctx, clock.but(turn=waiting.turn, asked=tuple(sorted(needed)))))
    else:
        keep(ctx, scene, _allowing_for_absence(ctx, clock.but(asked=tuple(sorted(unanswered)))))


def set_pace(ctx: ActionContext, slot: Slot, hours: float, autopilot: bool | None) -> None:
    scene = as_gm(ctx, ctx.channel.live(slot))
    if autopilot and not hours:
        raise Refusal("The autopilot plays at a deadline, so give some hours too.")
    if 0 < hours < 0.05:
        raise Refusal("Give players 0.05 hours at least, or 0 for no deadline.")
    clock = clock_of(ctx, scene)
    autopilot = bool(hours) and (clock.autopilot if autopilot is None else autopilot)
    keep(ctx, scene, restarted(ctx, clock.but(hours=hours or None, autopilot=autopilot)))
    ctx.output.tell(scene, [PaceSet(hours=hours or None, autopilot=autopilot)])


def set_as_prepared(ctx: ActionContext, scene: Scene, hours: float | None) -> None:
    if hours:
        keep(ctx, scene, clock_of(ctx, scene).but(hours=hours))
        ctx.output.tell(scene, [PaceSet(hours=hours, autopilot=False)])


def pause(ctx: ActionContext, slot: Slot, paused: bool) -> None:
    scene = as_gm(ctx, ctx.channel.live(slot))
    clock = clock_of(ctx, scene)
    if clock.paused == paused:
        resume = f"Use {COMMANDS[slot]} gm resume."
        raise Refusal(f"The {slot} is already paused. {resume}" if paused else f"The {slot} is not paused.")
    keep(ctx, scene, restarted(ctx, clock.but(paused=paused)))
    ctx.output.tell(scene, [Paused(paused=paused)])
