"""/character."""

from discord.app_commands import Group, Range, describe

from bot.core.play import characters, records, scenes
from bot.core.play.context import ActionContext
from bot.core.play.systems import system_of
from bot.core.ui import characters as cards
from bot.core.ui import garage, lists, suggestions
from bot.core.ui.boards import answer
from bot.core.ui.cards import Card
from bot.games.foresight.rules.people import Load
from cogs.common import IN_SERVERS, Interaction, completing, options, serve

character = Group(
    name="character", description="Characters, which nobody needs in order to play", allowed_contexts=IN_SERVERS
)

MINE = "Your current character, unless you say"
by_name = completing(name=suggestions.characters)


@character.command(name="set", description="Make a character, or change one")
@describe(
    name="A new name makes a new character",
    skills="ForeSight: such as Groundcraft 20, Handguns 18 BEF 6",
    environment="ForeSight: familiarity, 0 to 3",
    gravity="ForeSight: familiarity, 0 to 3",
    willpower="ForeSight: WP",
    fatigue="ForeSight: fatigue points",
    load="ForeSight: what they carry",
    weapon="ForeSight: from the table, your own, or none",
    wounds="ForeSight: none, light, medium... NanoChrome: a number",
    dexterity="NanoChrome",
    intelligence="NanoChrome",
    constitution="NanoChrome",
    hit_points="NanoChrome",
    protection="NanoChrome: bonus to defence",
    interface="NanoChrome: they have a neural interface",
    rigger="NanoChrome: they can transfer into vehicles",
    npc="Keep them as a private NPC, and not as your current character",
)
@completing(name=suggestions.characters, weapon=suggestions.weapons)
async def set_(
    interaction: Interaction,
    name: str | None = None,
    skills: str | None = None,
    environment: int | None = None,
    gravity: int | None = None,
    willpower: int | None = None,
    fatigue: int | None = None,
    load: Load | None = None,
    weapon: str | None = None,
    wounds: str | None = None,
    dexterity: int | None = None,
    intelligence: int | None = None,
    constitution: int | None = None,
    hit_points: int | None = None,
    protection: int | None = None,
    interface: bool | None = None,
    rigger: bool | None = None,
    npc: bool = False,
) -> None:
    def work(ctx: ActionContext) -> Card:
        typed = options(interaction, "name", "npc")
        return cards.saved(ctx, characters.set_(ctx, system_of(ctx).character, name, npc, typed))

    await serve(interaction, work)


@character.command(description="Show a character, privately")
@describe(name=MINE)
@by_name
async def show(interaction: Interaction, name: str | None = None) -> None:
    await serve(interaction, lambda ctx: answer(characters.named_or_mine(ctx, system_of(ctx).character, name).record))


@character.command(name="list", description="List this server's characters")
@describe(search="Part of a name", page="The page to open at")
async def list_(interaction: Interaction, search: str = "", page: Range[int, 1, 999] = 1) -> None:
    await serve(interaction, lambda ctx: lists.characters(ctx, search, page))


@character.command(description="Choose the character that you play in new scenes")
@describe(name="One of your own", here="Also bring them into this channel's scene")
@by_name
async def use(interaction: Interaction, name: str, here: bool = False) -> None:
    def work(ctx: ActionContext) -> Card | None:
        stored = characters.use(ctx, system_of(ctx).character, name)
        if not here:
            return cards.in_use(ctx, stored)
        scenes.bring_in(ctx, stored.record)
        return None

    await serve(interaction, work)


@character.command(description="Take back the last change to a character")
@describe(name=MINE)
@by_name
async def undo(interaction: Interaction, name: str | None = None) -> None:
    def work(ctx: ActionContext) -> Card:
        stored = characters.named_or_mine(ctx, system_of(ctx).character, name)
        return garage.undone(records.undo_last(ctx, records.check_named(name or stored.record.name, stored)))

    await serve(interaction, work)


@character.command(description="Remove a character")
@describe(name="One of your own")
@by_name
async def remove(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda ctx: garage.ask_to_remove(ctx, system_of(ctx).character, name))
