"""My move and Same again: each member's way into the turn, whatever their seat."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions, TypedDeed
from bot.core.play.permissions import is_gm
from bot.core.rules.base import Refusal
from bot.core.ui import joining
from bot.core.ui.cards import Card, Menu, Option, lines
from bot.core.ui.party import MyMove
from bot.core.ui.scenes import status
from bot.games.foresight.play import acting, sealing
from bot.games.foresight.play.options import ActionDetails, TypedOrders, TypedShot
from bot.games.foresight.play.sealing import PersonOrders
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.chase.turn import decisions
from bot.games.foresight.ui import crew_panel, orders_panel, stunts
from bot.games.foresight.ui.odds_card import odds_card
from bot.games.foresight.ui.receipts import receipt


def _panel(ctx: ActionContext, at: PersonOrders, in_full: bool, replaces: bool = False) -> Card:
    if at.driving and in_full:
        return orders_panel.panel(ctx, at, replaces=replaces)
    if at.driving and not at.only_the_shot:
        return orders_panel.plans(ctx, at, replaces)
    return crew_panel.panel(ctx, at, replaces)


def _choose_person(ctx: ActionContext, found: Sequence[PersonOrders], in_full: bool) -> Card:
    """The panel or, for someone who plays several people, a menu of them."""
    if len(found) == 1:
        return _panel(ctx, found[0], in_full)
    options = [Option(f"{at.entrant.name}: {at.person.name or at.person.role}", str(at.person.id)) for at in found]
    control = MyMove(edition=ctx.channel.edition(found[0].chase), in_full=in_full)
    return Card("Whose orders?", [Menu("Choose", control, options)])


def my_move(ctx: ActionContext) -> Card:
    chase = ctx.running(Chase)
    seated = any(one.carries(ctx.my_seat) for one in chase.entrants)
    asked = (one for one in decisions(chase) if one.for_gm or one.kind == "accept")
    if any(one.seat(chase) == ctx.my_seat for one in asked):
        return status(ctx, "chase")
    if not is_gm(ctx, chase):
        return _choose_person(ctx, sealing.find_orders(ctx), False) if seated else joining.offer_seats(ctx, chase)
    cards = stunts.to_rule_on(ctx, chase)
    if sealing.played_by(chase, ctx.my_seat, chase.running()):
        cards.insert(0, _choose_person(ctx, sealing.find_orders(ctx), False))
    first, *rest = cards or [Card(FOR_THE_GM)]
    return replace(first, then=rest)


FOR_THE_GM = """Nothing needs the GM just now. You can:
`/chase gm hazard` · throw something in the way
`/chase gm place` · lay out the places ahead
`/chase gm add` · bring in another vehicle
`/chase gm seat` · arm someone, or move them
`/chase gm move-on` · play on without someone"""


def orders(
    ctx: ActionContext, action: str | None, options: GameOptions, vehicle: str | None, player: Member | None
) -> Card:
    """Seal what was typed or, with nothing typed, open the panel."""
    found, typed = sealing.find_orders(ctx, vehicle, player), options.of(TypedOrders)
    if not action and not typed.given():
        return _choose_person(ctx, found, in_full=True)
    return receipt(ctx, sealing.by_command(ctx, found, action, typed))


def act(ctx: ActionContext, typed: TypedDeed, options: GameOptions, vehicle: str | None, player: Member | None) -> Card:
    if (own := options.of(ActionDetails)).given() or typed != TypedDeed():
        return receipt(ctx, [acting.act(ctx, typed, own, vehicle, player)])
    return _choose_person(ctx, sealing.find_orders(ctx, vehicle, player), False) if vehicle or player else my_move(ctx)


def fire(ctx: ActionContext, *, shot: TypedShot, vehicle: str | None) -> Card | None:
    sealed = acting.fire(ctx, shot, vehicle)
    return receipt(ctx, [sealed]) if sealed else None


def panel_of(ctx: ActionContext, person: int, in_full: bool) -> Card:
    return _panel(ctx, sealing.person_orders(ctx, person), in_full, replaces=True)


def riders_panel(ctx: ActionContext, vehicle: int) -> Card | None:
    chase = ctx.running(Chase)
    people = sealing.played_by(chase, ctx.my_seat, [one for one in chase.running() if one.id == vehicle])
    return crew_panel.panel(ctx, sealing.person_orders(ctx, people[-1])) if people else None


def same_again(ctx: ActionContext) -> Card:
    """For the turn in hand only, or a second press could seal the next one as well."""
    turn = ctx.running(Chase).turn
    if not (this_turn := [at for at in sealing.find_orders(ctx) if at.turn == turn or at.undone]):
        raise Refusal(f"Turn {turn} needs nothing more from you. To seal the next turn, press My move.")
    if not any(at.last or at.sealed for at in this_turn):
        panel = _choose_person(ctx, this_turn, False)
        return replace(
            panel, text=lines("You have sealed nothing yet. Choose here, and it can be repeated.", panel.text)
        )
    return receipt(ctx, sealing.same_again(ctx, this_turn))


def stand(ctx: ActionContext, person: int) -> Card:
    at = sealing.person_orders(ctx, person)
    if not at.last:
        raise Refusal("Those orders are gone. Press My move to give new ones.")
    return receipt(ctx, [sealing.seal(ctx, at, at.last.but(standing=True))], replaces=True)


def withdraw(ctx: ActionContext, person: int) -> Card:
    return receipt(ctx, [sealing.withdraw(ctx, sealing.person_orders(ctx, person))], replaces=True)


odds = odds_card
rule = stunts.rule
