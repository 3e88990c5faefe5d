"""What was sealed, read back in private."""

from collections.abc import Sequence

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.ui.cards import Button, Card, lines, paragraphs
from bot.core.ui.party import Stand, Withdraw
from bot.core.ui.story import said
from bot.core.ui.text import bold, escaped
from bot.games.foresight.play import sealing
from bot.games.foresight.play.orders import Orders
from bot.games.foresight.play.sealing import PersonOrders
from bot.games.foresight.rules.chase.maneuvering import pursue_or_flee
from bot.games.foresight.ui import terms


def _bidding(orders: Orders) -> str:
    if orders.lowest is None:
        return "Never raise the stakes."
    if orders.open is None:
        return f"Bid as low as {orders.lowest}."
    return f"Bid {orders.open}{f', and then as low as {orders.lowest}' if orders.lowest < orders.open else ''}."


def _driving(at: PersonOrders, orders: Orders) -> list[str | None]:
    entrant, names = at.entrant, terms.MANEUVERS
    parts = [
        _bidding(orders),
        f"If you win the bid, {'you' if orders.first == entrant.side else 'they'} move first.",
        f"Maneuver: {names[orders.kind or pursue_or_flee(entrant).kind].name}.",
        f"At Range 0: {names[orders.close_kind].name}." if orders.close_kind else None,
        f"Give up rather than face more than a {orders.bail}% chance of crashing." if orders.bail is not None else None,
    ]
    if at.turn == at.chase.turn and at.chase.phase != "bid" and not (orders.standing or at.then_next_turn):
        parts[: 1 if at.chase.phase == "order" else 2] = ["The bidding is over for this turn."]
    return parts


def _deed(at: PersonOrders, orders: Orders) -> str | None:
    if orders.fire:
        return f"Fire at the {terms.PARTS[orders.at]}." if orders.at else "Fire."
    match orders.action:
        case "guide":
            return "Guide the driver."
        case "hinder":
            return f"Hinder, with {escaped(orders.skill)}."
        case "stunt":
            then = "You see the GM's terms first." if orders.terms_first else "The GM sets the terms."
            return f"A stunt, with {escaped(orders.skill)}. {then}"
        case "patch":
            return "Patch."
        case "sit-tight" | None:
            return "Sit tight." if at.has_an_action else "Hold fire." if at.armed else None


def summary(at: PersonOrders, orders: Orders) -> str:
    drives = at.driving and (at.then_next_turn or orders.standing or not at.only_the_shot)
    aimed = orders.target is not None and at.chase.has(orders.target)
    return lines(
        *(_driving(at, orders) if drives else ()),
        _deed(at, orders),
        f"Target: {escaped(at.chase[orders.target].name)}." if orders.target is not None and aimed else None,
        said(orders.say),
    )


def _words(at: PersonOrders) -> str:
    if not (at.sealed and at.last):
        return f"Orders for {bold(at.entrant.name)} are withdrawn. You will be asked."
    span = f"this turn's shot and Turn {at.turn + 1}" if at.then_next_turn else f"Turn {at.turn}"
    span += " and every turn after" if at.last.standing else ""
    return lines(f"**Orders sealed for {span}** · {bold(at.entrant.name)}", summary(at, at.last))


def receipt(ctx: ActionContext, found: Sequence[PersonOrders], replaces: bool = False) -> Card:
    at, rows = found[0], []
    repeatable = at.sealed and at.last and not (at.last.standing or at.last.action == "stunt" or at.last.has_trick)
    if len(found) == 1 and repeatable and not at.only_the_shot and ctx.channel.state.running:
        rows = [[Button("Do this every turn", Stand(edition=ctx.channel.edition(at.chase), person=at.person.id))]]
    return Card(paragraphs(*map(_words, found)), rows, replaces=replaces)


def withdraw_buttons(ctx: ActionContext, at: PersonOrders) -> list[Button]:
    control = Withdraw(edition=ctx.channel.edition(at.chase), person=at.person.id)
    return [Button("Withdraw", control, "danger")] if at.sealed else []


def already_in(at: PersonOrders) -> str | None:
    if not at.sealed:
        return None
    chosen = " ".join(summary(at, at.last).splitlines()) if at.last else "Their orders are in."
    return f"**Chosen:** {chosen} Choosing again replaces that."


def for_this_turn(ctx: ActionContext, edition: str, turn: int, person: int) -> PersonOrders:
    """Whose panel it is, if its turn still needs them."""
    scenes.still_at(ctx, "chase", edition)
    at = sealing.person_orders(ctx, person)
    if at.turn != turn:
        raise Refusal(f"That panel was for Turn {turn}, which needs nothing more from you. Press My move again.")
    return at
