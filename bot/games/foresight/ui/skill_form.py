"""A character's whole list of skills, in a form that takes a paste."""

from typing import Any

from bot.core.play import characters, records
from bot.core.play.context import ActionContext
from bot.core.play.records import Changed
from bot.core.rules.base import Refusal
from bot.core.ui.cards import Card, Field, Form, lines
from bot.core.ui.characters import saved
from bot.core.ui.controls import Answers, Control
from bot.games.foresight.rules.people import Character
from bot.games.foresight.rules.skill_lists import read_skills


def form(ctx: ActionContext, name: str | None) -> Form:
    ctx.require_system(Character.system)
    stored = characters.named_or_mine(ctx, Character, name)
    records.check_owner(ctx, stored)
    listed = lines(*(f"{skill} {one}" for skill, one in stored.record.skills.items()))
    field = Field(
        "skills", "One a line, or a table from a sheet", "Groundcraft 20\nScan 18 BEF 6", most=4000, value=listed
    )
    return Form(f"Skills: {stored.record.name}", SetSkills(record_id=stored.id), [field])


class SetSkills(Control):
    tag = "skills"
    record_id: int

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        if not (stored := ctx.records(Character).get(self.record_id)):
            raise Refusal("That character has been removed.")
        records.check_owner(ctx, stored)
        ctx.notify(stored, "changed")
        sheet = stored.record.but(skills=read_skills(answers.fields["skills"]))
        changed: Changed[Any] = Changed(stored.record, records.change(ctx, stored, sheet))
        return saved(ctx, changed)
