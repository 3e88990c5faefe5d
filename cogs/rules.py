"""/rules and /roll. Both work anywhere."""

from dataclasses import replace

from discord.app_commands import Range, choices, command, describe

from bot.core.play.context import Context
from bot.core.play.game import asked_about
from bot.core.play.options import GameOptions
from bot.core.ui import suggestions
from bot.core.ui.cards import Card
from bot.core.ui.game import shown
from bot.core.ui.lookup import cards
from bot.games.foresight.play import options as foresight
from bot.games.foresight.ui import suggestions as foresight_suggestions
from bot.games.nanochrome.play import options as nanochrome
from bot.games.nanochrome.rules.people import Trait
from cogs.common import (
    SYSTEM,
    SYSTEMS,
    Adjustment,
    Difficulty,
    Interaction,
    Pcs,
    completing,
    completing_anywhere,
    portable,
    serve_anywhere,
)


@portable
@command(description="Look up a rule, a table or a ruling")
@describe(topic="A word or a plain question", system=SYSTEM)
@choices(system=SYSTEMS)
@completing_anywhere(topic=cards.topics)
async def rules(interaction: Interaction, topic: str, system: str | None = None) -> None:
    await serve_anywhere(interaction, lambda ctx: cards.look_up(ctx.about(system), topic=topic))


@portable
@command(description="Make one check, with its working")
@describe(
    pcs="ForeSight: the PCS",
    ef="ForeSight: the ease factor",
    skill="ForeSight: or a character's skill",
    character="Yours, unless you say",
    modifier="Anything to add",
    trait="NanoChrome: the characteristic",
    difficulty="NanoChrome: 11, unless you say",
    private="Show it to you alone",
    system=SYSTEM,
)
@choices(system=SYSTEMS)
@completing_anywhere(skill=foresight_suggestions.skills)
@completing(character=suggestions.characters)
async def roll(
    interaction: Interaction,
    pcs: Pcs | None = None,
    ef: Range[int, -20, 30] | None = None,
    skill: str | None = None,
    character: str | None = None,
    modifier: Adjustment = 0,
    trait: Trait | None = None,
    difficulty: Difficulty | None = None,
    private: bool = False,
    system: str | None = None,
) -> None:
    options = GameOptions(
        foresight.SingleCheck(pcs=pcs, ef=ef, skill=skill), nanochrome.SingleCheck(trait=trait, difficulty=difficulty)
    )

    def check(ctx: Context) -> Card:
        card = shown(ctx.game).cards.check_card(ctx, character=character, modifier=modifier, options=options)
        return replace(card, public=not private)

    await serve_anywhere(interaction, lambda ctx: check(asked_about(ctx, system, options)))
