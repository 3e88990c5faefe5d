"""The GM's private view of stunts that are declared, and not yet due."""

from dataclasses import replace
from zlib import crc32

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions
from bot.core.rules.base import Refusal
from bot.core.ui.cards import Button, Card, Form, lines
from bot.core.ui.controls import Answers, Control
from bot.core.ui.story import said
from bot.core.ui.text import bold, escaped
from bot.core.ui.voice import Voice
from bot.core.ui.work import Reply
from bot.games.foresight.play import rulings
from bot.games.foresight.play.options import Ruling
from bot.games.foresight.play.rulings import Declared
from bot.games.foresight.rules.chase.state import Chase, Terms
from bot.games.foresight.ui import forms, terms


def _stamp(stunt: Declared) -> int:
    """So that terms never land on a stunt that was changed after the GM read it."""
    return crc32(stunt.orders.model_dump_json().encode())


def _described(ctx: ActionContext, chase: Chase, stunt: Declared) -> str:
    who, target = Voice(ctx.games, ctx.channel.seats).who(stunt.person.who), stunt.orders.target
    against = f" on {bold(chase[target].name)}" if target is not None and chase.has(target) else ""
    return lines(f"A stunt by **{who}**{against}, with {escaped(stunt.orders.skill)}:", said(stunt.orders.say))


def to_rule_on(ctx: ActionContext, chase: Chase) -> list[Card]:
    cards = []
    for stunt in rulings.declared(ctx, chase)[:4]:
        rule = RuleEarly(edition=ctx.channel.edition(chase), person=stunt.person.id, stamp=_stamp(stunt), allowed=True)
        buttons = [Button("Give terms…", rule, "primary"), Button("Refuse it", rule.but(allowed=False))]
        cards.append(Card(_described(ctx, chase, stunt), [buttons]))
    return cards


def _ruled(ctx: ActionContext, stunt: Declared, allowed: bool, given: Terms) -> Card:
    ruling = f"Your terms, for when its moment comes: {terms.trick_terms(given)}." if allowed else "You refused it."
    return Card(lines(_described(ctx, ctx.running(Chase), stunt), ruling))


def rule(ctx: ActionContext, *, allowed: bool, modifier: int, gain: int | None, options: GameOptions) -> Card | None:
    own = options.of(Ruling)
    given = Terms(modifier, gain or 0, own.loss or 0, bool(own.forces), own.terms or "")
    early = rulings.rule(ctx, allowed, given, own.roll)
    return _ruled(ctx, early, allowed, given) if early else None


class RuleEarly(Control):
    tag = "stunt"

    edition: str
    person: int
    stamp: int
    allowed: bool

    def press(self, ctx: ActionContext, answers: Answers) -> Reply:
        scenes.still_at(ctx, "chase", self.edition)
        chase = ctx.running(Chase)
        declared = {(one.person.id, _stamp(one)): one for one in rulings.declared(ctx, chase)}
        if not (stunt := declared.get((self.person, self.stamp))):
            raise Refusal("That stunt has changed, or its moment has come. See the newest card, or press My move.")
        if self.allowed and not answers.fields:
            return Form("Your terms", self, forms.RULING)
        given = forms.ruling(answers.fields) if self.allowed else Terms()
        rulings.rule_early(ctx, chase, stunt.person, self.allowed, given)
        return replace(_ruled(ctx, stunt, self.allowed, given), replaces=True)
