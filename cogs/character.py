"""/character."""

from discord.app_commands import Group, Range, describe

from bot.core.play import characters
from bot.core.play.options import GameOptions
from bot.core.ui import characters as cards
from bot.core.ui import garage, lists, suggestions
from bot.games.foresight.play import options as foresight
from bot.games.foresight.rules.people import Load
from bot.games.foresight.ui import skill_form
from bot.games.foresight.ui import suggestions as foresight_suggestions
from bot.games.nanochrome.play import options as nanochrome
from bot.games.nanochrome.ui import suggestions as nanochrome_suggestions
from cogs.common import IN_SERVERS, Interaction, by_game, completing, serve

character = Group(
    name="character", description="Characters, which nobody needs in order to play", allowed_contexts=IN_SERVERS
)

MINE = "Your current character, unless you say"
by_name = completing(name=suggestions.characters)


@character.command(name="set", description="Make a character, or change one")
@describe(
    name="A new name makes a new character",
    new_name="Rename them",
    skills="ForeSight: such as Groundcraft 20, Handguns 18 BEF 6",
    remove_skill="ForeSight: one to take off the sheet",
    environment="ForeSight: familiarity, 0 to 3",
    gravity="ForeSight: familiarity, 0 to 3",
    temperature="ForeSight: familiarity, 0 to 3",
    gear="ForeSight: datastick, headset, both with a comma, or none",
    willpower="ForeSight: WP",
    fatigue="ForeSight: fatigue points",
    load="ForeSight: what they carry",
    weapon="From the list, your own, or none",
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
@completing(
    name=suggestions.characters,
    weapon=by_game(foresight=foresight_suggestions.weapons, nanochrome=nanochrome_suggestions.weapons),
    remove_skill=foresight_suggestions.own_skills,
)
async def set_(
    interaction: Interaction,
    name: str | None = None,
    new_name: str | None = None,
    skills: str | None = None,
    remove_skill: str | None = None,
    environment: int | None = None,
    gravity: int | None = None,
    temperature: int | None = None,
    gear: str | None = None,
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
    options = GameOptions(
        foresight.TypedTraits(
            skills=skills,
            environment=environment,
            gravity=gravity,
            temperature=temperature,
            gear=gear,
            willpower=willpower,
            fatigue=fatigue,
            load=load,
            weapon=weapon,
            wounds=wounds,
        ),
        foresight.DroppedSkill(remove_skill=remove_skill),
        nanochrome.TypedTraits(
            wounds=wounds,
            dexterity=dexterity,
            intelligence=intelligence,
            constitution=constitution,
            hit_points=hit_points,
            protection=protection,
            interface=interface,
            rigger=rigger,
            weapon=weapon,
        ),
    )
    await serve(
        interaction,
        lambda ctx: cards.saved(ctx, characters.set_(ctx, name=name, new_name=new_name, npc=npc, options=options)),
    )


@character.command(name="skills", description="ForeSight: edit or paste a character's skills, in a form")
@describe(name=MINE)
@by_name
async def skills_(interaction: Interaction, name: str | None = None) -> None:
    await serve(interaction, lambda ctx: skill_form.form(ctx, name=name))


@character.command(description="Show a character, privately")
@describe(name=MINE)
@by_name
async def show(interaction: Interaction, name: str | None = None) -> None:
    await serve(interaction, lambda ctx: cards.show(ctx, name=name))


@character.command(name="list", description="List this server's characters")
@describe(search="Part of a name", page="The page to open at")
async def list_(interaction: Interaction, search: str = "", page: Range[int, 1, 999] = 1) -> None:
    await serve(interaction, lambda ctx: lists.characters(ctx, search=search, page=page))


@character.command(description="Choose the character that you play in new scenes")
@describe(name="One of your own", here="Also bring them into this channel's scene")
@by_name
async def use(interaction: Interaction, name: str, here: bool = False) -> None:
    await serve(interaction, lambda ctx: cards.use(ctx, name=name, here=here))


@character.command(description="Take back the last change to a character")
@describe(name=MINE)
@by_name
async def undo(interaction: Interaction, name: str | None = None) -> None:
    await serve(interaction, lambda ctx: garage.undo_last(ctx, model=ctx.game.character, name=name))


@character.command(description="Remove a character")
@describe(name="One of your own")
@by_name
async def remove(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda ctx: garage.ask_to_remove(ctx, model=ctx.game.character, name=name))
