"""A member's private panel for the round: each choice with its odds, and the receipt."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.play import scenes
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions, TypedDeed, one_vehicle
from bot.core.play.permissions import is_gm
from bot.core.rules.base import Refusal
from bot.core.rules.fields import read
from bot.core.ui import joining
from bot.core.ui.cards import Button, Card, Field, Form, Menu, Option, Row, in_groups, lines, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.party import MyMove, Stand, Withdraw
from bot.core.ui.scenes import status
from bot.core.ui.story import said, small
from bot.core.ui.text import bold, clip, escaped, percent
from bot.core.ui.voice import Voice
from bot.core.ui.work import Reply
from bot.games.nanochrome.play import choosing
from bot.games.nanochrome.play.choices import Chosen
from bot.games.nanochrome.play.choosing import Actor
from bot.games.nanochrome.rules import moves
from bot.games.nanochrome.rules.chase import Chase
from bot.games.nanochrome.rules.moves import Deed, Move
from bot.games.nanochrome.rules.people import DiceSetting
from bot.games.nanochrome.ui import stunts

rule = stunts.rule
_MEANS: dict[Deed, str] = {
    "avoid": "**Avoid** the obstacle. Anything else is a collision.",
    "shoot": "**Shoot** a vehicle to wound it, or someone aboard to hurt them.",
    "ram": "**Ram** them for a wound. You take one too, unless you are the larger.",
    "evade": "**Evade**, to be harder to hit this round.",
    "guide": "**Guide** your driver, for +2 on their next roll. Guides do not add up.",
    "stunt": "**Stunt**: say how you gain ground. One success a chase counts as a speed class.",
}


def _name(ctx: ActionContext, chase: Chase, move: Move) -> str:
    name = move.deed.replace("-", " ").capitalize()
    if move.target is None:
        return name
    target = chase[move.target]
    if not move.victim:
        return f"{name} {clip(target.name, 24)}"
    victim = chase.aboard(move.victim)[1]
    who = "the driver" if victim == target.driver else clip(Voice(ctx.games, ctx.channel.seats).label(victim.who), 20)
    return f"{name} {who} of {clip(target.name, 24)}"


def _label(ctx: ActionContext, at: Actor, move: Move) -> str:
    terms = choosing.ruling(ctx, at) if move.deed == "stunt" else None

    def chance(chase: Chase) -> str:
        task = moves.task(chase, at.entrant, at.person, move._replace(terms=terms or move.terms))
        return f" · {percent(task.chance(ctx.settings_of(DiceSetting).dice))}" if task else ""

    label = _name(ctx, at.chase, move) + "…" * (move.deed == "stunt") + chance(at.chase)
    if move.deed != "avoid" and moves.must_avoid(at.chase, at.entrant, at.person):
        label = f"Crash, and {label[0].lower()}{label[1:]}"
    if move.target is None:
        return label
    evaded = at.chase.with_vehicle(at.chase[move.target].but(evading=True))
    return f"{label} ({chance(evaded).removeprefix(' · ')})"


def _code(move: Move) -> str:
    return f"{move.deed}.{move.target or ''}.{move.victim or ''}"


def _notes(at: Actor, legal: Sequence[Move]) -> list[str | None]:
    weapon, free = at.entrant.weapon_of(at.person), moves.manoeuvre(at.chase, at.entrant)
    blunt = weapon and not any(move.deed == "shoot" and not move.victim for move in legal)
    return [
        f"As a rigger you also {free.deed}, as your manoeuvre." if free and at.person == at.entrant.driver else None,
        f"Your {escaped(weapon.name)} cannot get through their armour." if weapon and blunt else None,
        None if weapon else "You have no weapon. `/character set weapon` or the GM can give you one.",
        "The chance in brackets is against a target that evades." if any(move.target for move in legal) else None,
    ]


def panel(ctx: ActionContext, at: Actor, replaces: bool = False) -> Card:
    """The best move of each kind is a button, and other targets are in a menu."""
    legal = moves.legal(at.chase, at.entrant, at.person)
    best = list({move.deed: move for move in reversed(legal)}.values())
    best.sort(key=legal.index)
    choose = Choose(edition=ctx.channel.edition(at.chase), turn=at.chase.turn, person=at.person.id)
    buttons = [Button(_label(ctx, at, move), choose.but(code=_code(move))) for move in best]
    buttons[0] = buttons[0]._replace(style="primary")
    if at.ready:
        buttons.append(Button("Withdraw", Withdraw(edition=choose.edition, person=at.person.id), "danger"))
    rows: list[Row] = [*in_groups(buttons, 2)]
    if others := [Option(_label(ctx, at, move), _code(move)) for move in legal if move not in best]:
        rows.append(Menu("Other targets", choose, others))
    chosen = f"**Chosen:** {_summary(ctx, at)} Choosing again replaces that." if at.ready else None
    text = lines(
        f"**Your move for Round {at.chase.turn}** · {bold(at.entrant.name)}",
        chosen or "Pick one. It stays secret until everyone has chosen.",
        *(_MEANS.get(move.deed) for move in best),
        *map(small, _notes(at, legal)),
    )
    return Card(text, rows, replaces=replaces)


def _summary(ctx: ActionContext, at: Actor) -> str:
    return f"{escaped(_name(ctx, at.chase, at.last.move))}." if at.last else "Their choice is in."


def receipt(ctx: ActionContext, at: Actor, replaces: bool = False) -> Card:
    if not (at.ready and at.last):
        return Card("Your choice is withdrawn. You will be asked.", replaces=replaces)
    span = f"Round {at.chase.turn}{' and every round after' * at.last.standing}"
    crashes = at.last.deed != "avoid" and moves.must_avoid(at.chase, at.entrant, at.person)
    text = lines(
        f"**Sealed for {span}** · {bold(at.entrant.name)}",
        _summary(ctx, at),
        said(at.last.say),
        "⚠️ You will hit the obstacle." if crashes else None,
    )
    chase = ctx.channel.state.chase
    goes_on = isinstance(chase, Chase) and chase.in_rounds and at.chase.turn < chase.rounds
    stand = Button("Do this every round", Stand(edition=ctx.channel.edition(at.chase), person=at.person.id))
    repeats = goes_on and not at.last.standing and at.last.deed not in ("stunt", "avoid")
    return Card(text, [[stand]] if repeats else [], replaces=replaces)


def _choose_person(ctx: ActionContext, found: Sequence[Actor]) -> Card:
    if len(found) == 1:
        return panel(ctx, found[0])
    options = [Option(f"{at.entrant.name}: {at.person.name or 'your seat'}", str(at.person.id)) for at in found]
    return Card("Whose move?", [Menu("Choose", MyMove(edition=ctx.channel.edition(found[0].chase)), options)])


def my_move(ctx: ActionContext) -> Card:
    chase = ctx.running(Chase)
    if not chase.in_rounds:
        return status(ctx, "chase")
    seated = any(one.carries(ctx.my_seat) for one in chase.entrants)
    if not is_gm(ctx, chase):
        return _choose_person(ctx, choosing.find_actors(ctx)) if seated else joining.offer_seats(ctx, chase)
    own = [_choose_person(ctx, choosing.find_actors(ctx))] if seated else []
    first, *rest = [*own, *stunts.to_rule_on(ctx)] or [Card(FOR_THE_GM)]
    return replace(first, then=rest)


FOR_THE_GM = """Nothing needs the GM just now. You can:
`/chase gm hazard` · put an obstacle in the way
`/chase gm add` · bring in another vehicle, or an escort
`/chase gm seat` · seat or arm someone
`/chase act vehicle` · choose for an NPC driver
`/chase gm verdict` · skip to the verdict"""


def panel_of(ctx: ActionContext, person: int, in_full: bool) -> Card:
    return panel(ctx, choosing.actor(ctx, person), replaces=True)


def riders_panel(ctx: ActionContext, vehicle: int) -> Card | None:
    chase = ctx.running(Chase)
    acts = chase.in_rounds and any(one.seat == ctx.my_seat and one.able for one in chase[vehicle].crew)
    return panel(ctx, choosing.find_actors(ctx, chase[vehicle].name)[-1]) if acts else None


def odds(ctx: ActionContext, vehicle: str | None) -> Card:
    return _choose_person(ctx, choosing.find_actors(ctx, vehicle))


def same_again(ctx: ActionContext, found: Sequence[Actor] = ()) -> Card:
    found = found or choosing.find_actors(ctx)
    if not (at := next((one for one in found if not one.ready), None)):
        raise Refusal(f"Your choice for Round {found[0].chase.turn} is already in. Press My move to change it.")
    if last := choosing.repeatable(at):
        return receipt(ctx, choosing.seal(ctx, at, last))
    card = panel(ctx, at)
    return replace(card, text=paragraphs("Things have changed, so choose afresh.", card.text))


def stand(ctx: ActionContext, person: int) -> Card:
    at = choosing.actor(ctx, person)
    if not at.last:
        raise Refusal("That choice is gone. Press My move to make a new one.")
    return receipt(ctx, choosing.stand(ctx, at, at.last), replaces=True)


def withdraw(ctx: ActionContext, person: int) -> Card:
    return receipt(ctx, choosing.withdraw(ctx, choosing.actor(ctx, person)), replaces=True)


def act(ctx: ActionContext, typed: TypedDeed, options: GameOptions, vehicle: str | None, player: Member | None) -> Card:
    if typed == TypedDeed():
        return _choose_person(ctx, choosing.find_actors(ctx, vehicle, player)) if vehicle or player else my_move(ctx)
    found = choosing.find_actors(ctx, vehicle, player)
    one_vehicle(at.entrant.name for at in found)
    return receipt(ctx, choosing.seal(ctx, found[0], choosing.typed_choice(ctx, found[0], typed)))


def orders(
    ctx: ActionContext, action: str | None, options: GameOptions, vehicle: str | None, player: Member | None
) -> Card:
    found = choosing.find_actors(ctx, vehicle, player)
    if action == "withdraw":
        return receipt(ctx, choosing.withdraw(ctx, found[0]))
    return same_again(ctx, found) if action else _choose_person(ctx, found)


class Choose(Control):
    tag = "choose"
    edition: str
    turn: int
    person: int
    code: str = ""

    def press(self, ctx: ActionContext, answers: Answers) -> Reply:
        scenes.still_at(ctx, "chase", self.edition)
        if ctx.running(Chase).turn != self.turn:
            raise Refusal(f"That panel was for Round {self.turn}, which has been played. Press My move again.")
        at, (deed, target, victim) = choosing.actor(ctx, self.person), (self.code or answers.picked).split(".")
        if deed == "stunt" and not answers.fields:
            return Form("Stunt", self, [Field("say", "What do you try?", "I turn the lights red behind us", True)])
        chosen = read(Chosen, {"deed": deed, "target": target, "victim": victim, "say": answers.fields.get("say")})
        return receipt(ctx, choosing.seal(ctx, at, chosen), replaces=True)
