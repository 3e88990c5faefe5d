"""A driver's private panels. The draft travels in the controls' ids, so what is seen is what is sealed."""

from typing import Any, Literal

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.rules.fields import read
from bot.core.rules.scene import other
from bot.core.ui.cards import Button, Card, Field, Form, Menu, Option, Row, lines
from bot.core.ui.controls import Answers, Control
from bot.core.ui.text import bold
from bot.core.ui.work import Reply
from bot.games.foresight.play import advice, sealing
from bot.games.foresight.play.orders import Orders
from bot.games.foresight.play.sealing import PersonOrders
from bot.games.foresight.rules.chase.maneuvering import Maneuver, pursue_or_flee
from bot.games.foresight.rules.chase.maneuvers import MANEUVERS, why_barred
from bot.games.foresight.rules.chase.odds import Forecast
from bot.games.foresight.rules.chase.state import LOWEST_BID, OPENING_BID
from bot.games.foresight.rules.hits import Aimed
from bot.games.foresight.ui import receipts, terms

_DRAFTED = ("floor", "open", "first", "kind", "close_kind", "bail", "target", "shot", "standing")
_SHOTS: dict[str, tuple[bool, Aimed | None]] = {
    "": (False, None),
    "f": (True, None),
    "m": (True, "motive"),
    "c": (True, "compartment"),
}
"""Whether to fire, and at what, in one letter: an id has only 100."""
BAILS = (10, 25, 50, 75)
FORCING_RANGE = 2
"""From here a pursuer may be alongside before its move."""
_UNSET = "-"
Verb = Literal["set", "seal", "say"]


def _values(draft: Orders) -> dict[str, str]:
    shot = next(letter for letter, meaning in _SHOTS.items() if meaning == (draft.fire, draft.at))
    driving = (draft.floor, draft.open, draft.first, draft.kind, draft.close_kind, draft.bail)
    values = (*driving, draft.target, shot, "1" if draft.standing else "")
    return {name: "" if value is None else str(value) for name, value in zip(_DRAFTED, values, strict=True)}


def _control(ctx: ActionContext, at: PersonOrders, draft: Orders, verb: Verb, name: str = "") -> "Draft":
    edition, packed = ctx.channel.edition(at.chase), ",".join(_values(draft).values())
    return Draft(verb=verb, edition=edition, turn=at.turn, person=at.person.id, packed=packed, name=name)


def _changed(packed: str, name: str = "", value: str = "") -> Orders:
    """A draft may be half made, such as a Trick with no words yet, so it is checked only when sealed."""
    typed = dict(zip(_DRAFTED, packed.split(","), strict=True)) | (
        {name: "" if value == _UNSET else value} if name else {}
    )
    numbers: dict[str, Any] = {
        key: int(typed[key]) if typed[key] else None for key in ("floor", "open", "bail", "target")
    }
    words: dict[str, Any] = {key: typed[key] or None for key in ("first", "kind", "close_kind")}
    fire, part = _SHOTS[typed["shot"]]
    draft = Orders().but(**numbers, **words, fire=fire, at=part, standing=bool(typed["standing"]))
    if draft.floor is not None and draft.open is not None and draft.open < draft.floor:
        return draft.but(floor=draft.open) if name == "open" else draft.but(open=None)
    return draft


def _driving_menus(at: PersonOrders, draft: Orders) -> dict[str, list[Option]]:
    chase, entrant = at.chase, at.entrant
    forecast, usual = Forecast(chase, entrant), pursue_or_flee(entrant)
    bids = {
        str(ef): terms.risks(entrant, *advice.risks(chase, entrant, ef))
        for ef in range(OPENING_BID, LOWEST_BID - 1, -1)
    }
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
                    detail = f"At bid {likely}: {terms.odds(odds, entrant)}{', from Range 0' if barred else ''}"
                options.append(Option(f"{prefix}: {terms.MANEUVERS[kind].name}", kind, detail))
        return options

    default = terms.MANEUVERS[usual.kind].name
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
            Option(
                f"Maneuver: {default}", _UNSET, f"At bid {likely}: {terms.odds(forecast.odds(usual, likely), entrant)}"
            ),
            *(option for option in maneuvers("Maneuver") if option.value != usual.kind),
        ],
        "close_kind": [Option("At Range 0: the same maneuver", _UNSET), *maneuvers("At Range 0")],
        "bail": [
            Option("Give up: never", _UNSET),
            *(
                Option(f"Give up: if the chance of a crash is over {bail}%", str(bail))
                for bail in sorted({*BAILS, *([] if draft.bail is None else [draft.bail])})
            ),
        ],
    }


def _other_menus(at: PersonOrders) -> dict[str, list[Option]]:
    menus = {}
    if len(opponents := at.chase.running(other(at.entrant.side))) > 1:
        targets = (Option(f"Target: {one.name}", str(one.id)) for one in opponents)
        menus["target"] = [Option("Target: the nearest", _UNSET), *targets]
    if at.armed:
        parts = (Option(f"Shot: at the {terms.PARTS[part]}", letter) for letter, (_, part) in _SHOTS.items() if part)
        menus["shot"] = [Option("Shot: none", _UNSET), Option("Shot: fire", "f"), *parts]
    return menus | {"standing": [Option("For: this turn only", _UNSET), Option("For: every turn", "1")]}


def _heading(at: PersonOrders) -> str:
    return f"**Orders for Turn {at.turn}** · {bold(at.entrant.name)}"


def panel(ctx: ActionContext, at: PersonOrders, draft: Orders | None = None, replaces: bool = False) -> Card:
    """Everything that a driver can order."""
    draft = draft or at.last or Orders()
    if draft.target is not None and draft.target not in (one.id for one in at.chase.running()):
        draft = draft.but(target=None)
    values = _values(draft)
    rows: list[Row] = []
    for name, options in (_driving_menus(at, draft) | _other_menus(at)).items():
        chosen = values[name] if any(option.value == values[name] for option in options) else _UNSET
        options = [option._replace(chosen=option.value == chosen) for option in options]
        rows.append(Menu(name, _control(ctx, at, draft, "set", name), options))
    seal = Button("Seal", _control(ctx, at, draft, "seal"), "success")
    rows.append(
        [seal, Button("Narrate and seal…", _control(ctx, at, draft, "say")), *receipts.withdraw_buttons(ctx, at)]
    )
    state = "Sealing replaces the orders that are in." if at.sealed else "Nobody else can read these."
    if at.only_the_shot:
        state += f" You have moved, so a bid or a maneuver here is for Turn {at.turn + 1}."
    return Card(lines(_heading(at), state), rows, replaces=replaces)


def plans(ctx: ActionContext, at: PersonOrders, replaces: bool = False) -> Card:
    """A whole turn in one tap: two or three ways to drive it."""
    chase, entrant, this_turn = at.chase, at.entrant, at.turn == at.chase.turn
    main = advice.main_move(chase, entrant)
    plain = Orders(kind="reverse" if main.kind == "reverse" else None, fire=at.armed)
    bid = chase.bid if this_turn else OPENING_BID
    still_bidding = not this_turn or (chase.phase == "bid" and not entrant.passed)
    offered = [("Play safe" if still_bidding else terms.MANEUVERS[main.kind].name, bid, plain)]
    for name, ef in zip(("Push", "All out"), advice.raises(chase, entrant, bid) if still_bidding else (), strict=False):
        offered.append((f"{name}, bid {ef}", ef, plain.but(floor=ef, open=ef)))
    close = (pair := chase.nearest(entrant)) and pair.range <= (0 if entrant.side == "quarry" else FORCING_RANGE)
    rows: list[Row] = [
        [
            Button(
                f"{name} · {terms.risks(entrant, *advice.risks(chase, entrant, ef))}",
                _control(ctx, at, orders, "seal"),
                "secondary" if place else "primary",
            )
        ]
        for place, (name, ef, orders) in enumerate(offered)
    ]
    rows.append(
        [Button("More options…", _control(ctx, at, at.last or Orders(), "set")), *receipts.withdraw_buttons(ctx, at)]
    )
    if close:
        rows.insert(-1, [Button("Force them, if alongside", _control(ctx, at, plain.but(close_kind="force"), "seal"))])
    words = terms.MANEUVERS[main.kind]
    plan = f"One tap plays your whole turn: you {words.name} ({words.means}){', and fire' if at.armed else ''}."
    bidding = "A lower bid makes every driver's roll harder, so push when that is riskier for them than for you."
    forcing = f"At Range 0 you can Force instead, to {terms.MANEUVERS['force'].means}." if close else None
    return Card(
        lines(_heading(at), receipts.already_in(at), plan, bidding if still_bidding else None, forcing),
        rows,
        replaces=replaces,
    )


class Draft(Control):
    tag = "draft"

    verb: Verb
    edition: str
    turn: int
    person: int
    packed: str
    name: str = ""

    def press(self, ctx: ActionContext, answers: Answers) -> Reply:
        draft = _changed(self.packed, self.name, answers.picked)
        if self.verb == "set":
            scenes.still_at(ctx, "chase", self.edition)
            return panel(ctx, sealing.person_orders(ctx, self.person), draft, replaces=True)
        at = receipts.for_this_turn(ctx, self.edition, self.turn, self.person)
        say = answers.fields.get("say")
        if say is None and (self.verb == "say" or draft.has_trick):
            return Form("Narrate and seal", self, [Field("say", "Shown with your move", required=True)])
        same_move = at.last and (at.last.kind, at.last.close_kind) == (draft.kind, draft.close_kind)
        kept = at.last.say if at.last and at.sealed and same_move else ""
        sealed = sealing.seal(ctx, at, read(Orders, {**dict(draft), "say": say or kept}))
        return receipts.receipt(ctx, [sealed], replaces=True)
