"""What those aboard do with their turn (H1). Each choice is sealed, so that it can be made at any time."""

from typing import get_args

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.options import TypedDeed, one_vehicle
from bot.core.play.permissions import allow_typed, is_gm
from bot.core.rules.base import Refusal
from bot.core.rules.fields import read
from bot.core.rules.names import pick
from bot.games.foresight.play import awaited, moves, orders, sealing
from bot.games.foresight.play.options import ActionDetails, TypedShot
from bot.games.foresight.play.orders import CrewAction, Orders
from bot.games.foresight.play.sealing import PersonOrders
from bot.games.foresight.rules.chase.crew import USUAL_SKILL, patchable
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.skills import skill_named


def declare(ctx: ActionContext, at: PersonOrders, given: Orders) -> PersonOrders:
    """Seal one turn's choice, unless it is already sure to be wasted."""
    sealing.check_not_wasted(at, given)
    if given.action == "hinder" and not given.say:
        raise Refusal("Say how you hinder them, in the say option.")
    if given.action in ("hinder", "stunt"):
        given = given.but(skill=skill_named(given.skill, at.person.skills) if given.skill else USUAL_SKILL)
    return sealing.seal(ctx, at, given)


def act(
    ctx: ActionContext, typed: TypedDeed, own: ActionDetails, vehicle: str | None, player: Member | None
) -> PersonOrders:
    found = sealing.find_orders(ctx, vehicle, player)
    found = [at for at in found if not at.driving] or found
    one_vehicle(at.entrant.name for at in found)
    at, action = found[0], "fire" if typed.action == "shoot" else typed.action
    if not action:
        raise Refusal("Say what you do, in the action option. Or leave everything out, to see your choices.")
    if action not in ("fire", *get_args(CrewAction)):
        raise Refusal(f"ForeSight has no {action} action. A driver's choices are under My move.")
    if own.skill and action not in ("hinder", "stunt"):
        raise Refusal("Only Hinder and a stunt take a skill. Leave it out.")
    if typed.target and action in ("guide", "sit-tight"):
        raise Refusal("That takes no target. Leave it out.")
    if action == "fire" and at.driving and not at.only_the_shot:
        raise Refusal("A driver's shot goes with their orders. Press My move, or use /chase orders with fire.")
    given = {
        "fire": action == "fire",
        "action": None if action == "fire" else action,
        "target": at.chase.named(typed.target).id if typed.target and action != "patch" else None,
        "patient": _patient(ctx, at, typed.target) if typed.target and action == "patch" else None,
        "at": own.at,
        "skill": own.skill or "",
        "say": typed.say or "",
        "standing": typed.standing,
        "terms_first": bool(own.terms_first),
    }
    return declare(ctx, at, read(Orders, given))


def _patient(ctx: ActionContext, at: PersonOrders, text: str) -> int | None:
    """Someone aboard, by their character's or their player's name, or None for the vehicle."""
    names: dict[str, int | None] = {ctx.channel.seats[one.seat].name: one.id for one in at.entrant.crew if one.seat}
    names |= {one.name: one.id for one in at.entrant.crew if one.name} | {at.entrant.name: None}
    patient = pick(text, {name: (id_,) for name, id_ in names.items()}, "vehicle or person to patch")[0]
    if patient not in patchable(at.entrant):
        raise Refusal("There is no damage or wound there to patch.")
    return patient


def fire(ctx: ActionContext, shot: TypedShot, vehicle: str | None) -> PersonOrders | None:
    """Shoot now if the chase is waiting for that, and otherwise seal the shot."""
    chase = ctx.running(Chase)
    if shot.hold and shot != TypedShot(hold=True):
        raise Refusal("Holding fire takes no target, words or roll. Leave those out, or leave out hold.")
    if not (shooters := _declaring(ctx, chase, vehicle)):
        moves.fire(ctx, shot, vehicle)
        return None
    one_vehicle(at.entrant.name for at in shooters)
    allow_typed(ctx, shot.roll, chase)
    target = chase.named(shot.target).id if shot.target else None
    given = {"fire": not shot.hold, "target": target, "at": shot.at, "say": shot.say or "", "roll": shot.roll}
    return declare(ctx, shooters[0], read(Orders, given))


def _declaring(ctx: ActionContext, chase: Chase, vehicle: str | None) -> list[PersonOrders]:
    entrants = [chase.named(vehicle)] if vehicle else chase.running()
    named = {one.id for one in entrants}
    live = [one for one in awaited.live_decisions(chase, orders.load(ctx, chase)) if one.entrant.id in named]
    if any(one.kind == "fire" and ctx.my_seat in (one.seat(chase), chase.gm) for one in live):
        return []
    ids = sealing.played_by(chase, ctx.my_seat, [one for one in entrants if not one.out])
    own = [at for at in (sealing.person_orders(ctx, id_) for id_ in ids) if at.has_an_action or at.only_the_shot]
    if own or not is_gm(ctx, chase):
        return own
    armed = [one for one in live if one.kind == "crew" and one.entrant.weapon_of(one.person)]
    return [sealing.person_orders(ctx, one.person.id) for one in armed]
