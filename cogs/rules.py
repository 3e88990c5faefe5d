"""/rules and /roll. Both work in direct messages."""

from discord.app_commands import Range, command, describe

from bot.core.play.systems import shared
from bot.core.ui import suggestions
from bot.core.ui.boards import answer
from bot.core.ui.lookup import cards
from bot.games.nanochrome.rules.people import Trait
from cogs.common import Adjustment, Difficulty, Interaction, Pcs, call, completing, options, serve


@command(description="Look up a rule, a table or a ruling")
@describe(topic="A word or a plain question")
@completing(topic=cards.topics)
async def rules(interaction: Interaction, topic: str) -> None:
    await call(interaction, cards.look_up)


@command(description="Make one check, with its working")
@describe(
    pcs="ForeSight: the PCS",
    ef="ForeSight: the ease factor",
    skill="ForeSight: or a character's skill",
    character="Yours, unless you say",
    modifier="Anything to add",
    trait="NanoChrome: the characteristic",
    difficulty="NanoChrome: 11, unless you say",
)
@completing(skill=suggestions.skills, character=suggestions.characters)
async def roll(
    interaction: Interaction,
    pcs: Pcs | None = None,
    ef: Range[int, -20, 30] | None = None,
    skill: str | None = None,
    character: str | None = None,
    modifier: Adjustment | None = None,
    trait: Trait | None = None,
    difficulty: Difficulty | None = None,
) -> None:
    checked = shared(lambda system: system.vehicles.check, **options(interaction))
    await serve(interaction, lambda ctx: answer(checked(ctx)))
