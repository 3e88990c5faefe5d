"""The private panel of someone who is not at the wheel (H1): each choice, its odds, and why any is missing."""

from typing import Literal, NamedTuple

from bot.core.play.context import ActionContext
from bot.core.rules.fields import read
from bot.core.ui.cards import Button, Card, Field, Form, Menu, Option, Row, in_groups, lines
from bot.core.ui.controls import Answers, Control
from bot.core.ui.story import small
from bot.core.ui.text import bold, clip, escaped, percent
from bot.core.ui.voice import Voice
from bot.core.ui.work import Reply
from bot.games.foresight.play import acting
from bot.games.foresight.play.orders import CrewAction, Orders
from bot.games.foresight.play.sealing import PersonOrders
from bot.games.foresight.rules.chase import crew
from bot.games.foresight.rules.chase.firing import aims
from bot.games.foresight.rules.chase.odds import chance
from bot.games.foresight.rules.hits import Aimed
from bot.games.foresight.rules.skills import MAX_SKILL_NAME
from bot.games.foresight.ui import forms, receipts, terms
from bot.games.foresight.ui.offers import shot_label

Deed = CrewAction | Literal["fire", "hold"]


class Choice(NamedTuple):
    button: Button
    means: str = ""


def panel(ctx: ActionContext, at: PersonOrders, replaces: bool = False) -> Card:
    act = Act(edition=ctx.channel.edition(at.chase), turn=at.turn, person=at.person.id, deed="fire")
    no_shot, voice = at.why_no_shot(), Voice(ctx.games, ctx.channel.seats)
    shots = [] if no_shot else _shots(at)
    choices = [_fire(at, act, shots[0])] if shots else []
    if at.has_an_action:
        choices += _actions(at, act, voice)
    else:
        choices.append(Choice(Button("Hold fire", act.but(deed="hold"))))
    if not any(aims(at.chase, at.entrant, at.person) for _ in shots[:1]):
        choices.sort(key=lambda choice: choice.button.control == act)  # A shot at nobody is not the main button.

    buttons = [choices[0].button._replace(style="primary"), *(choice.button for choice in choices[1:])]
    buttons += receipts.withdraw_buttons(ctx, at)
    rows: list[Row] = [*in_groups(buttons, 2)]
    if shots[1:]:
        rows.append(Menu("Other shots", act.but(menu=True), shots[1:]))
    if at.has_an_action and len(patients := _patients(at, voice)) > 1:
        rows.append(Menu("Patch someone else", act.but(deed="patch", menu=True), patients[1:]))
    nothing_to_patch = at.has_an_action and not crew.patchable(at.entrant)
    text = lines(
        f"**Your move for Turn {at.turn}** · aboard {bold(at.entrant.name)}",
        receipts.already_in(at) or "Pick one. It stays secret until the drivers have moved.",
        *(choice.means for choice in choices),
        small(f"You cannot fire: {escaped(no_shot)}." if no_shot else None),
        small("Nothing needs patching." if nothing_to_patch else None),
    )
    return Card(text, rows, replaces=replaces)


def _shots(at: PersonOrders) -> list[Option]:
    """The nearest opponent comes first."""
    chase, entrant = at.chase, at.entrant
    targets = [pair.opponent(entrant) for pair in sorted(chase.contacts(entrant), key=lambda pair: pair.range)]
    aimed: list[tuple[int, Aimed | None]] = [(target, None) for target in targets]
    aimed += [(target, part) for target in targets if not chase[target].specs.on_foot for part in terms.PARTS]
    effects = {
        None: "",
        "motive": "Harder, but more likely to stop it",
        "compartment": "Harder, and aimed at its people",
    }
    return [
        Option(shot_label(chase, entrant, at.person, target, part), f"{target}.{part or ''}", effects[part])
        for target, part in aimed
    ]


def _fire(at: PersonOrders, act: "Act", nearest: Option) -> Choice:
    weapon = at.entrant.weapon_of(at.person)
    assert weapon
    moves_first = at.turn > at.chase.turn or at.chase.phase not in ("fire", "crew")
    caveat = " The drivers move first, so the odds may change." if moves_first else ""
    return Choice(Button(nearest.label, act), f"**Fire** your {escaped(weapon.name)} at the nearest.{caveat}")


def _patients(at: PersonOrders, voice: Voice) -> list[Option]:
    options = []
    for patient, status in crew.patchable(at.entrant).items():
        name = at.entrant.name if patient is None else voice.label(at.chase.aboard(patient)[1].who)
        odds = percent(chance(at.person.repairing(status)))
        options.append(Option(f"Patch {clip(name, 24)} · {odds}", str(patient or "vehicle")))
    return options


def _hinder_odds(at: PersonOrders, skill: str) -> str:
    pair = at.chase.nearest(at.entrant)
    return percent(chance(crew.hinder_task(at.person, skill, pair.range if pair else 0)))


def _actions(at: PersonOrders, act: "Act", voice: Voice) -> list[Choice]:
    guide = Button(f"Guide · {percent(chance(crew.guide_task(at.person)))}", act.but(deed="guide"))
    hinder = Button(f"Hinder… · {_hinder_odds(at, crew.USUAL_SKILL)}", act.but(deed="hinder"))
    patches = [Button(one.label, act.but(deed="patch")) for one in _patients(at, voice)[:1]]
    return [
        Choice(guide, "**Guide** your driver, to make their next move easier. Only the best guide counts."),
        Choice(hinder, "**Hinder** an opponent, to make their next move harder. It is easier up close."),
        *(Choice(patch, "**Patch** damage or a wound, to ease its penalty.") for patch in patches),
        Choice(Button("Stunt…", act.but(deed="stunt")), "**Stunt**: anything else. The GM sets the terms."),
        Choice(Button("Sit tight", act.but(deed="sit-tight"))),
    ]


def _skill_fields(at: PersonOrders, deed: Deed) -> list[Field]:
    skills = list(dict.fromkeys([crew.USUAL_SKILL, *at.person.skills]))
    options = [
        Option(skill, skill, _hinder_odds(at, skill) if deed == "hinder" else "", chosen=not place)
        for place, skill in enumerate(skills)
    ]
    if len(options) == 1 or len(options) > 25:
        return [Field("skill", "With which skill?", f"{crew.USUAL_SKILL}, unless you say", most=MAX_SKILL_NAME)]
    return [Field("skill", "With which skill?", options=options)]


def _form(at: PersonOrders, act: "Act") -> Form:
    if act.deed == "stunt":
        what, *rest = forms.trick_fields(at.chase, at.entrant)
        return Form("Stunt", act, [what, *_skill_fields(at, act.deed), *rest])
    how = Field("say", "How do you hinder them?", "I tip a crate into their path", required=True)
    return Form("Hinder", act, [how, *_skill_fields(at, act.deed), *forms.target_fields(at.chase, at.entrant, False)])


class Act(Control):
    tag = "act"

    edition: str
    turn: int
    person: int
    deed: Deed
    menu: bool = False
    """Discord wants a menu's id to differ from its button's."""

    def press(self, ctx: ActionContext, answers: Answers) -> Reply:
        at = receipts.for_this_turn(ctx, self.edition, self.turn, self.person)
        if self.deed in ("hinder", "stunt") and not answers.fields:
            return _form(at, self)
        return receipts.receipt(ctx, [acting.declare(ctx, at, self._orders(answers))], replaces=True)

    def _orders(self, answers: Answers) -> Orders:
        fields, picked = answers.fields, answers.picked
        match self.deed:
            case "fire":
                target, _, part = picked.partition(".")
                return read(Orders, {"fire": True, "target": int(target) if target else None, "at": part or None})
            case "hold":
                return Orders()
            case "patch":
                return Orders(action="patch", patient=int(picked) if picked.isdecimal() else None)
            case "guide" | "sit-tight":
                return Orders(action=self.deed)
            case "hinder" | "stunt":
                typed = {"action": self.deed, "say": fields["say"], "skill": fields.get("skill", "").strip()}
                return read(Orders, {**typed, "target": forms.target(fields), "terms_first": forms.terms_first(fields)})
