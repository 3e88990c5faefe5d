"""The GM's private view of stunts that are declared, and their terms."""

from dataclasses import replace
from zlib import crc32

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions
from bot.core.rules.base import Refusal
from bot.core.rules.fields import whole
from bot.core.ui.cards import Button, Card, Field, Form, lines
from bot.core.ui.controls import Answers, Control
from bot.core.ui.story import said
from bot.core.ui.text import count
from bot.core.ui.voice import Voice
from bot.core.ui.work import Reply
from bot.games.nanochrome.play import choosing
from bot.games.nanochrome.play.choices import Sealed
from bot.games.nanochrome.rules.moves import Terms
from bot.games.nanochrome.rules.people import Person

USUAL = Terms()


def _stamp(own: Sealed) -> int:
    """So that terms never land on a stunt that was changed after the GM read it."""
    return crc32(own.model_dump_json(include={"orders", "turn"}).encode())


def _described(ctx: ActionContext, person: Person, own: Sealed, terms: Terms | None) -> str:
    ruling = (
        f"Difficulty {terms.difficulty}, for {count(terms.gain, 'speed class', 'speed classes')}." if terms else None
    )
    who = Voice(ctx.games, ctx.channel.seats).who(person.who)
    return lines(f"A stunt by **{who}**:", said(own.for_turn(own.turn).say), ruling or "You refused it.")


def to_rule_on(ctx: ActionContext) -> list[Card]:
    edition, cards = ctx.channel.edition(ctx.channel.latest("chase")), []
    for person, own in choosing.declared_stunts(ctx)[:4]:
        ruling = RuleStunt(edition=edition, person=person.id, stamp=_stamp(own), allowed=True)
        buttons = [Button("Change the terms…", ruling), Button("Refuse it", ruling.but(allowed=False))]
        cards.append(Card(_described(ctx, person, own, own.ruling or USUAL), [buttons]))
    return cards


def _ruled(ctx: ActionContext, person: Person, own: Sealed, terms: Terms | None) -> Card:
    if terms and not (terms.difficulty > 0 and 0 <= terms.gain <= 4):
        raise Refusal("A difficulty is 1 or more, and a stunt gains 0 to 4 speed classes.")
    choosing.rule(ctx, person, own, terms)
    return Card(_described(ctx, person, own, terms))


def rule(ctx: ActionContext, *, allowed: bool, modifier: int, gain: int | None, options: GameOptions) -> Card:
    """On the first that has no terms yet."""
    if not (stunts := sorted(choosing.declared_stunts(ctx), key=lambda stunt: stunt[1].ruling is not None)):
        raise Refusal("Nobody has declared a stunt this round.")
    terms = Terms(USUAL.difficulty - modifier, USUAL.gain if gain is None else gain)
    return _ruled(ctx, *stunts[0], terms if allowed else None)


class RuleStunt(Control):
    tag = "terms"
    edition: str
    person: int
    stamp: int
    allowed: bool

    def press(self, ctx: ActionContext, answers: Answers) -> Reply:
        scenes.still_at(ctx, "chase", self.edition)
        declared = {(person.id, _stamp(own)): (person, own) for person, own in choosing.declared_stunts(ctx)}
        if not (stunt := declared.get((self.person, self.stamp))):
            raise Refusal("That stunt has changed, or has been rolled. See the newest card, or press My move.")
        labels = {"difficulty": "Difficulty", "gain": "Speed classes gained on success"}
        if self.allowed and not answers.fields:
            usual = USUAL._asdict()
            fields = [Field(key, label, required=True, most=2, value=str(usual[key])) for key, label in labels.items()]
            return Form("Your terms", self, fields)
        terms = Terms(*(whole(answers.fields[key], most=99) for key in labels)) if self.allowed else None
        return replace(_ruled(ctx, *stunt, terms), replaces=True)
