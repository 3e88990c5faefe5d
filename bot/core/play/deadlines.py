"""What happens when a scene has waited long enough: a reminder, its deadline, or the GM's word to move on."""

from bot.core.play import pace
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm
from bot.core.play.waiting import waiting_for
from bot.core.rules.base import Refusal
from bot.core.rules.events import MovedOn, Overdue, Reminded
from bot.core.rules.scene import Scene
from bot.core.store import outages

NOTICEABLE_SECONDS = 120
"""Players are told of an outage that is longer than this."""


def handle_due(ctx: ActionContext) -> None:
    """Send the reminder or pass the deadline, if either is due, and try again with any card that is owed."""
    scene, channel = pace.watched(ctx), ctx.channel.row
    ctx.output.redrawn = unseen = channel.posted < channel.step
    if not scene or channel.due_at is None or channel.due_at > ctx.now:
        return
    clock = pace.clock_of(ctx, scene)
    if unseen and channel.post_at is None:
        # Discord refuses our cards here, so nobody knows that they are awaited. The next action restarts it.
        pace.keep(ctx, scene, clock.but(deadline=None))
    elif unseen or ctx.now - channel.due_at > NOTICEABLE_SECONDS:
        _remind(ctx, scene, pace.restarted(ctx, clock), after_outage=True)
    elif lost := outages.seconds_since(ctx.tx, clock.counted_from):
        _give_back(ctx, scene, clock, lost)
    elif not clock.reminded:
        _remind(ctx, scene, clock, after_outage=False)
    else:
        _pass_deadline(ctx, scene, clock)


def _give_back(ctx: ActionContext, scene: Scene, clock: pace.Clock, lost: float) -> None:
    clock = clock.but(deadline=(clock.deadline or 0) + lost, counted_from=ctx.now)
    if lost > NOTICEABLE_SECONDS:
        _remind(ctx, scene, clock, after_outage=True)
    else:
        pace.keep(ctx, scene, clock)
        ctx.output.redrawn = True


def _remind(ctx: ActionContext, scene: Scene, clock: pace.Clock, after_outage: bool) -> None:
    pace.keep(ctx, scene, clock.but(reminded=True))
    ctx.output.tell(scene, [Reminded(seats=clock.asked, after_outage=after_outage)])
    ctx.output.ping(scene, clock.asked)


def _pass_deadline(ctx: ActionContext, scene: Scene, clock: pace.Clock) -> None:
    pace.keep(ctx, scene, clock.but(overdue=True))
    ctx.output.ping(scene, [scene.gm])
    if clock.autopilot:
        ctx.use_cases(scene).stand_in(ctx, clock.asked)
    # Some decisions, such as a ruling on a Trick, are beyond the autopilot.
    ctx.output.news[scene.slot].events.insert(
        0, Overdue(seats=clock.asked, autopilot=ctx.channel.state is not ctx.channel.snapshot)
    )


def move_on(ctx: ActionContext, player: Member | None = None) -> None:
    """The autopilot plays this turn for one player, or for all who are holding the chase up."""
    chase = as_gm(ctx, ctx.channel.live("chase"))
    waiting = waiting_for(ctx, chase)
    if not player:
        seats = sorted(waiting.now - {chase.gm})
    else:
        seats = [seat for seat in waiting.now | waiting.soon if seat == ctx.channel.seat_of(player)]
    if not seats:
        raise Refusal(f"The chase is not waiting for {'them' if player else 'any player'}.")
    ctx.output.tell(chase, [MovedOn(seats=tuple(seats))])
    ctx.games[chase.system].chases.stand_in(ctx, seats)
