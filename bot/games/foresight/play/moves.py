"""A player's live moves in a chase."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from bot.core.play.context import ActionContext
from bot.core.play.options import one_vehicle
from bot.core.play.permissions import acting_for, allow_typed, as_gm, is_gm
from bot.core.play.seating import NO_SEAT
from bot.core.rules.base import Refusal, Via, listed
from bot.core.rules.scene import Side
from bot.games.foresight.play import awaited, chases
from bot.games.foresight.play.options import TypedShot
from bot.games.foresight.rules.chase import maneuvering
from bot.games.foresight.rules.chase.bidding import Bid, Pass
from bot.games.foresight.rules.chase.decision import FOR_THE_GM, Decision, Kind
from bot.games.foresight.rules.chase.firing import Fire, aims
from bot.games.foresight.rules.chase.initiative import Order
from bot.games.foresight.rules.chase.maneuvering import ChangeMode, Maneuver, Quit
from bot.games.foresight.rules.chase.maneuvers import MANEUVERS
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.chase.tricks import Accept, RuleTrick
from bot.games.foresight.rules.chase.turn import Action, decisions, not_now

T = TypeVar("T")


def act(ctx: ActionContext, action: Action) -> None:
    """The way in for buttons and commands alike."""
    chase = ctx.running(Chase)
    via = _permitted(ctx, chase, action)
    if chase.lobby and chase.prepared:
        raise Refusal("The chase has not started. Its GM presses Go when everyone has a seat.")
    allow_typed(ctx, action.roll if isinstance(action, Maneuver | Fire | RuleTrick) else None, chase)
    chases.advance(ctx, chases.play(ctx, chase, action, via))


def _permitted(ctx: ActionContext, chase: Chase, action: Action) -> Via:
    if action.answers in FOR_THE_GM:
        as_gm(ctx, chase)
        return ""
    entrant, person = chase.aboard(action.by)
    return acting_for(ctx, chase, person.seat, f"the {person.role} of {entrant.name}")


def _one(ctx: ActionContext, chase: Chase, options: Sequence[T], whose: Callable[[T], tuple[int, Entrant]]) -> T:
    """The caller's own among the options or, for the GM, anybody's."""
    if ctx.my_seat not in chase.seats:
        raise Refusal(NO_SEAT)
    mine = [option for option in options if whose(option)[0] == ctx.my_seat]
    if not mine and not is_gm(ctx, chase):
        raise not_now(chase)
    mine = mine or list(options)
    one_vehicle(whose(option)[1].name for option in mine)
    return mine[0]


def _check_drives(ctx: ActionContext, chase: Chase) -> None:
    drives = any(one.driver.seat == ctx.my_seat for one in chase.entrants)
    if ctx.my_seat in chase.seats and not (drives or is_gm(ctx, chase)):
        raise Refusal("Only a driver can do that. Press My move for your own choices, or ask the GM to take you off.")


def _decision(ctx: ActionContext, kind: Kind, vehicle: str | None) -> tuple[Chase, Decision]:
    chase = ctx.running(Chase)
    entrant = chase.named(vehicle) if vehicle else None
    pending = [one for one in decisions(chase) if one.kind == kind and (not entrant or one.entrant.id == entrant.id)]
    if kind in ("bid", "order", "maneuver"):
        _check_drives(ctx, chase)
    if not pending:
        raise not_now(chase)
    live = [one for one in pending if not awaited.is_npc(one.entrant, one.person)]
    return chase, _one(ctx, chase, live or pending, lambda one: (one.seat(chase), one.entrant))


def own_vehicle(ctx: ActionContext, chase: Chase, vehicle: str | None) -> Entrant:
    if vehicle:
        return chase.named(vehicle)
    _check_drives(ctx, chase)
    return _one(ctx, chase, chase.running(), lambda one: (chase.player(one.driver.seat), one))


def bid(ctx: ActionContext, ef: int, vehicle: str | None) -> None:
    act(ctx, Bid(_decision(ctx, "bid", vehicle)[1].person.id, ef))


def pass_(ctx: ActionContext, vehicle: str | None) -> None:
    act(ctx, Pass(_decision(ctx, "bid", vehicle)[1].person.id))


def order(ctx: ActionContext, first: Side) -> None:
    act(ctx, Order(_decision(ctx, "order", None)[1].person.id, first))


def maneuver(
    ctx: ActionContext,
    kind: str,
    target: str | None,
    say: str | None,
    roll: int | None,
    terms_first: bool,
    vehicle: str | None,
) -> None:
    chase, decision = _decision(ctx, "maneuver", vehicle)
    move = Maneuver(decision.person.id, kind, chase.named(target).id if target else None, say or "", roll, terms_first)
    if MANEUVERS[kind].needs_target and not target and (targets := MANEUVERS[kind].targets(chase, decision.entrant)):
        move = replace(move, target=_only_target(chase, targets))
    act(ctx, move)


def _only_target(chase: Chase, targets: Sequence[int]) -> int:
    if len(targets) > 1:
        raise Refusal(f"At which target? Choose {listed((chase[one].name for one in targets), 'or')}.")
    return targets[0]


def fire(ctx: ActionContext, shot: TypedShot, vehicle: str | None) -> None:
    chase, decision = _decision(ctx, "fire", vehicle)
    if shot.hold:
        return act(ctx, Fire(decision.person.id, None))
    in_reach = list(aims(chase, decision.entrant, decision.person))
    target = chase.named(shot.target).id if shot.target else _only_target(chase, in_reach)
    return act(ctx, Fire(decision.person.id, target, shot.say or "", shot.roll, shot.at))


def accept(ctx: ActionContext, goes_ahead: bool) -> None:
    act(ctx, Accept(_decision(ctx, "accept", None)[1].person.id, goes_ahead))


def check_quit(ctx: ActionContext, chase: Chase, entrant: Entrant) -> None:
    """Refuse now what would be refused after the player had been asked to confirm it."""
    _permitted(ctx, chase, Quit(entrant.driver.id))
    maneuvering.check_quit(chase, entrant)


def change_mode(ctx: ActionContext, mode: str, vehicle: str | None) -> None:
    entrant = own_vehicle(ctx, ctx.running(Chase), vehicle)
    act(ctx, ChangeMode(entrant.driver.id, entrant.mode_named(mode)))
