"""The private panel for sealed orders. The draft travels in the controls' ids, so what is seen is what is sealed."""

from collections.abc import Sequence
from typing import Any, Literal

from bot.core.play import scenes
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.rules.fields import read
from bot.core.rules.scene import other
from bot.core.ui.cards import Button, Card, Field, Form, Menu, Option, Row, lines, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.story import said
from bot.core.ui.text import bold, escaped
from bot.core.ui.work import Reply
from bot.games.foresight.play import sealing
from bot.games.foresight.play.options import TypedOrders
from bot.games.foresight.play.orders import Orders
from bot.games.foresight.play.sealing import PersonOrders
from bot.games.foresight.rules.chase.maneuvering import Maneuver, pursue_or_flee
from bot.games.foresight.rules.chase.maneuvers import MANEUVERS, why_barred
from bot.games.foresight.rules.chase.odds import Forecast
from bot.games.foresight.rules.chase.state import LOWEST_BID, OPENING_BID, Chase
from bot.games.foresight.ui import terms

_DRAFTED = ("floor", "open", "first", "kind", "close_kind", "target", "fire", "standing")
_UNSET = "-"
Verb = Literal["set", "seal", "say", "withdraw"]


def _pack(draft: Orders) -> str:
    values = (getattr(draft, name) for name in _DRAFTED)
    return ",".join("" if value is None else str(int(value) if isinstance(value, bool) else value) for value in values)


def _changed(packed: str, name: str = "", value: str = "") -> Orders:
    """A draft may be half made, such as a Trick with no words yet, so it is checked only when sealed."""
    typed = dict(zip(_DRAFTED, packed.split(","), strict=True)) | (
        {name: "" if value == _UNSET else value} if name else {}
    )
    numbers: dict[str, Any] = {key: int(typed[key]) if typed[key] else None for key in ("floor", "open", "target")}
    words: dict[str, Any] = {key: typed[key] or None for key in ("first", "kind", "close_kind")}
    draft = Orders().but(**numbers, **words, fire=typed["fire"] == "1", standing=typed["standing"] == "1")
    if draft.floor is not None and draft.open is not None and draft.open < draft.floor:
        return draft.but(floor=draft.open) if name == "open" else draft.but(open=None)
    return draft


def _driving_menus(at: PersonOrders, draft: Orders) -> dict[str, list[Option]]:
    chase, entrant = at.chase, at.entrant
    forecast, usual = Forecast(chase, entrant), pursue_or_flee(entrant)
    bids = {str(ef): terms.odds(forecast.odds(usual, ef)) for ef in range(OPENING_BID, LOWEST_BID - 1, -1)}
    likely = min(
        chase.bid if at.turn == chase.turn else OPENING_BID, OPENING_BID if draft.lowest is None else draft.lowest
    )
    nearest = chase.nearest(entrant)

    def maneuvers(prefix: str) -> list[Option]:
        options = []
        for kind, rule in MANEUVERS.items():
            barred = why_barred(chase, entrant, kind)
            if rule.side in (None, entrant.side) and not (barred and kind == "climb"):
                if kind == "trick":
                    detail = "Seal with narration, for the GM to rule on"
                elif (barred and not rule.needs_target) or not nearest:
                    detail = "Not legal as things stand"
                else:
                    odds = forecast.odds(Maneuver(entrant.driver.id, kind, nearest.opponent(entrant)), likely)
                    detail = f"At bid {likely}: {terms.odds(odds)}{', from Range 0' if barred else ''}"
                options.append(Option(f"{prefix}: {terms.MANEUVERS[kind][0]}", kind, detail))
        return options

    default = terms.MANEUVERS[usual.kind][0]
    return {
        "floor": [
            Option("Lowest bid: never raise the stakes", _UNSET),
            *(Option(f"Lowest bid: {ef}", ef, o) for ef, o in bids.items()),
        ],
        "open": [
            Option("First bid: one step at a time", _UNSET),
            *(Option(f"First bid: jump to {ef}", ef, o) for ef, o in bids.items()),
        ],
        "first": [
            Option("If I win the bid: they move first", _UNSET),
            Option("If I win the bid: we move first", entrant.side),
        ],
        "kind": [
            Option(f"Maneuver: {default}", _UNSET, f"At bid {likely}: {terms.odds(forecast.odds(usual, likely))}"),
            *(option for option in maneuvers("Maneuver") if option.value != usual.kind),
        ],
        "close_kind": [Option("At Range 0: the same maneuver", _UNSET), *maneuvers("At Range 0")],
    }


def panel(ctx: ActionContext, at: PersonOrders, draft: Orders | None = None, replaces: bool = False) -> Card:
    chase = at.chase
    draft = draft or at.last or Orders()
    if draft.target is not None and not chase.has(draft.target):
        draft = draft.but(target=None)
    menus = _driving_menus(at, draft) if at.driving else {}
    opponents = chase.running(other(at.entrant.side))
    if len(opponents) > 1:
        menus["target"] = [
            Option("Target: the nearest", _UNSET),
            *(Option(f"Target: {one.name}", str(one.id)) for one in opponents),
        ]

    def id_(verb: Verb, name: str = "", value: object = "") -> Draft:
        edition, packed = ctx.channel.edition(chase), _pack(draft)
        return Draft(
            verb=verb, edition=edition, turn=at.turn, person=at.person.id, packed=packed, name=name, value=str(value)
        )

    rows: list[Row] = []
    for name, options in menus.items():
        value = str(getattr(draft, name))
        chosen = value if any(option.value == value for option in options) else _UNSET
        rows.append(
            Menu(name, id_("set", name), [option._replace(chosen=option.value == chosen) for option in options])
        )
    toggles = [("standing", "Every turn" if draft.standing else "This turn only")]
    toggles += [("fire", "Fire" if draft.fire else "Hold fire")] if at.armed else []
    rows.append([Button(f"⇄ {label}", id_("set", name, int(not getattr(draft, name)))) for name, label in toggles])
    withdraw = [Button("Withdraw", id_("withdraw"), "danger")] if at.sealed else []
    rows.append([Button("Seal", id_("seal"), "success"), Button("Narrate and seal…", id_("say")), *withdraw])
    state = "Sealing replaces the orders that are in." if at.sealed else "Nobody else can read these."
    if at.only_the_shot:
        state += f" You have moved, so a bid or a maneuver here is for Turn {at.turn + 1}."
    return Card(f"**Orders for Turn {at.turn}** · {bold(at.entrant.name)}\n{state}", rows, replaces=replaces)


def _summary(at: PersonOrders, orders: Orders) -> str:
    entrant, names = at.entrant, terms.MANEUVERS
    driving = [
        "Never raise the stakes." if orders.lowest is None else f"Bid as low as {orders.lowest}.",
        f"Jump to {orders.open} at the first chance." if orders.open is not None else None,
        f"With the initiative, the {orders.first or other(entrant.side)} first.",
        f"Maneuver: {names[orders.kind or pursue_or_flee(entrant).kind][0]}.",
        f"At Range 0: {names[orders.close_kind][0]}." if orders.close_kind else None,
    ]
    if at.turn == at.chase.turn and at.chase.phase != "bid" and not (orders.standing or at.then_next_turn):
        driving[: 2 if at.chase.phase == "order" else 3] = ["The bidding is over for this turn."]
    drives = at.driving and (at.then_next_turn or orders.standing or not at.only_the_shot)
    return lines(
        *(driving if drives else ()),
        f"Target: {escaped(at.chase[orders.target].name)}." if orders.target is not None else None,
        ("Fire." if orders.fire else "Hold fire.") if at.armed else None,
        said(orders.say),
    )


def receipt(found: Sequence[PersonOrders], replaces: bool = False) -> Card:
    parts = []
    for at in found:
        if at.sealed and at.last:
            span = f"this turn's shot and Turn {at.turn + 1}" if at.then_next_turn else f"Turn {at.turn}"
            span += " and every turn after" if at.last.standing else ""
            parts.append(lines(f"**Orders sealed for {span}** · {bold(at.entrant.name)}", _summary(at, at.last)))
        else:
            parts.append(f"Orders for {bold(at.entrant.name)} are withdrawn. You will be asked.")
    return Card(paragraphs(*parts), replaces=replaces)


def choose_person(ctx: ActionContext, found: Sequence[PersonOrders]) -> Card:
    """The panel or, for someone who plays several people, a menu of them."""
    if len(found) == 1:
        return panel(ctx, found[0])
    options = [Option(f"{at.entrant.name}: {at.person.name or at.person.role}", str(at.person.id)) for at in found]
    return Card("Whose orders?", [Menu("Choose", OpenOrders(edition=ctx.channel.edition(found[0].chase)), options)])


def orders(
    ctx: ActionContext, *, typed: TypedOrders, action: str | None, vehicle: str | None, player: Member | None
) -> Card:
    """Seal what was typed or, with nothing typed, open the panel."""
    found = sealing.find_orders(ctx, vehicle, player)
    if not action and not typed.given():
        return choose_person(ctx, found)
    return receipt(sealing.by_command(ctx, found, action, typed))


class OpenOrders(Control):
    tag = "orders"

    edition: str

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        scenes.still_at(ctx, "chase", self.edition)
        if answers.picked:
            return panel(ctx, sealing.person_orders(ctx, int(answers.picked)), replaces=True)
        return choose_person(ctx, sealing.find_orders(ctx))


class SameAgain(Control):
    tag = "again"

    edition: str
    turn: int

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        scenes.still_at(ctx, "chase", self.edition)
        if ctx.running(Chase).turn != self.turn:
            raise scenes.stale("chase")
        # The button is for its own turn only, or a second press could seal the next one as well.
        if not (this_turn := [at for at in sealing.find_orders(ctx) if at.turn == self.turn or at.undone]):
            raise Refusal(f"Turn {self.turn} needs nothing more from you. To seal the next turn, press Orders.")
        return receipt(sealing.same_again(ctx, this_turn))


class Draft(Control):
    tag = "draft"

    verb: Verb
    edition: str
    turn: int
    person: int
    packed: str
    name: str = ""
    value: str = ""

    def press(self, ctx: ActionContext, answers: Answers) -> Reply:
        scenes.still_at(ctx, "chase", self.edition)
        at = sealing.person_orders(ctx, self.person)
        draft = _changed(self.packed, self.name, self.value or answers.picked)
        if self.verb == "set":
            return panel(ctx, at, draft, replaces=True)
        if self.verb == "withdraw":
            return receipt([sealing.withdraw(ctx, at)], replaces=True)
        if at.turn != self.turn:
            raise Refusal(
                f"That panel was for Turn {self.turn}, which needs nothing more from you. Press Orders again."
            )
        say = answers.fields.get("say")
        if say is None and (self.verb == "say" or "trick" in (draft.kind, draft.close_kind)):
            return Form("Narrate and seal", self, [Field("say", "Shown with your move", required=True)])
        same_move = at.last and (at.last.kind, at.last.close_kind) == (draft.kind, draft.close_kind)
        kept = at.last.say if at.last and at.sealed and same_move else ""
        return receipt([sealing.seal(ctx, at, read(Orders, {**dict(draft), "say": say or kept}))], replaces=True)
