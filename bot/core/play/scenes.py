"""What can be done to any scene: hand it over, end it, repost it, and bring a character into it."""

from bot.core.play.callers import Member
from bot.core.play.channel_state import COMMANDS
from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm, is_gm
from bot.core.play.vehicle_actions import Done
from bot.core.rules.base import Refusal, Seat, Who
from bot.core.rules.events import BroughtIn, Ended, HandedOver
from bot.core.rules.scene import Record, Scene, Slot


def stale(slot: Slot) -> Refusal:
    return Refusal(f"That button is from a decision that has passed. Use the newest card, or {COMMANDS[slot]} status.")


def still_at(ctx: ActionContext, slot: Slot, edition: str, moment: str | None = None) -> Scene:
    """The scene that a button was made for, if its decision has not passed."""
    scene = ctx.channel.state.scene(slot)
    if not scene or scene.over or ctx.channel.edition(scene) != edition or moment not in (None, scene.moment):
        raise stale(slot)
    return scene


def gm_to_look_for(ctx: ActionContext, slot: Slot) -> int | None:
    """The GM's member id, when a player may take the scene over only if that member has left the server."""
    scene = ctx.channel.latest(slot)
    if ctx.caller.manager or is_gm(ctx, scene) or ctx.my_seat not in scene.seats:
        return None
    return ctx.channel.seats[scene.gm].member_id


def hand_over(ctx: ActionContext, slot: Slot, to: Member | None, departed: int | None = None) -> None:
    """The GM gives the scene away, or Manage Server takes it. Its players can, once its GM is gone."""
    scene = ctx.channel.latest(slot)
    stranded = ctx.my_seat in scene.seats and ctx.channel.seats[scene.gm].member_id in (None, departed)
    if not (ctx.caller.manager or stranded):
        as_gm(ctx, scene)
    seat = ctx.channel.seat(to or ctx.member)
    if seat == scene.gm:
        raise Refusal(f"They are already this {slot}'s GM. Name another member." if to else "You are the GM already.")
    ctx.channel.note(scene, ctx.channel.notes(scene)._replace(gm=seat))
    ctx.channel.reload()
    ctx.output.tell(scene, [HandedOver(to=seat)])
    if to:
        ctx.output.ping(scene, [seat])


def end(ctx: ActionContext, slot: Slot) -> None:
    scene = ctx.channel.live(slot)
    if not ctx.caller.manager:
        as_gm(ctx, scene)
    ctx.use_cases(scene).carry_on(ctx, scene.but(over=True), [Ended(slot=slot)])


def repost(ctx: ActionContext, slot: Slot) -> None:
    scene = ctx.channel.latest(slot)
    if ctx.my_seat not in scene.seats and not ctx.caller.manager:
        raise Refusal(f"Only those in the {slot} can repost its card.")
    ctx.output.tell(scene)


def take_back(ctx: ActionContext, scene: Scene, done: Done) -> None:
    """Return a vehicle to its scene after a single action, which the scene's card then tells."""
    ctx.use_cases(scene).carry_on(ctx, scene.with_vehicle(done.vehicle), list(done.events))


def to_bring_into(ctx: ActionContext, character: Record) -> list[Scene]:
    """The scenes here in which the caller plays someone else, or this character with other figures."""
    seat = ctx.my_seat
    if seat is None:
        return []
    playing = (scene for scene in ctx.channel.state.running if scene.system == character.system)
    return [scene for scene in playing if _with_character(scene, seat, character) != scene]


def _with_character(scene: Scene, seat: Seat, character: Record) -> Scene:
    return scene.with_each(lambda vehicle: vehicle.with_character(seat, character))


def bring_in(ctx: ActionContext, character: Record) -> None:
    seat = ctx.my_seat
    if seat is None or not (found := to_bring_into(ctx, character)):
        raise Refusal(f"You already play {character.name} here, or have no seat in a scene in this channel.")
    for slot in [scene.slot for scene in reversed(found)]:
        scene = _with_character(ctx.channel.latest(slot), seat, character)
        ctx.use_cases(scene).carry_on(ctx, scene, [BroughtIn(who=Who(character.name, seat))])
