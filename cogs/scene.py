"""/scene: chases and journeys that are prepared ahead."""

import discord
from discord.app_commands import Group, Range, describe

from bot.core.play import preparing
from bot.core.rules.scene import Slot
from bot.core.ui import forecast_card, scene_list, scene_panel, suggestions
from cogs.common import IN_SERVERS, Interaction, completing, serve

scene = Group(name="scene", description="Prepare a chase or a journey ahead", allowed_contexts=IN_SERVERS)

NAME = "One of yours, or one that comes with the bot"
REPLACE = "Replace your scene of the same name"
by_name = completing(name=suggestions.scenes)


@scene.command(description="Set a scene up here, with you as its GM")
@describe(name=NAME)
@by_name
async def start(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda ctx: preparing.start(ctx, preparing.named(ctx, name)))


@scene.command(description="Build a scene, in a private panel")
@describe(name="Its title")
async def new(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda ctx: scene_panel.panel(ctx, preparing.new(ctx, name=name)))


@scene.command(description="Change a scene, or your own copy of one that comes with the bot")
@describe(name=NAME)
@by_name
async def edit(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda ctx: scene_panel.panel(ctx, preparing.editable(ctx, name)))


@scene.command(description="Keep the set-up of your latest chase or journey here, to use again")
@describe(name="Its title", replace=REPLACE, what="The one in play, unless you say")
async def save(interaction: Interaction, name: str, replace: bool = False, what: Slot | None = None) -> None:
    await serve(interaction, lambda ctx: scene_panel.panel(ctx, preparing.save(ctx, name, replace, what)))


@scene.command(name="list", description="List the scenes that you can start")
@describe(page="The page to open at")
async def list_(interaction: Interaction, page: Range[int, 1, 99] = 1) -> None:
    await serve(interaction, lambda ctx: scene_list.listing(ctx, page=page))


@scene.command(description="See, privately, how a chase is likely to go")
@describe(name="The chase here, unless you say")
@by_name
async def forecast(interaction: Interaction, name: str | None = None) -> None:
    await serve(interaction, lambda ctx: forecast_card.forecast(ctx, name=name))


@scene.command(name="import", description="Add a scene from a file")
@describe(file="TOML, as from /scene export", replace=REPLACE)
async def import_(interaction: Interaction, file: discord.Attachment, replace: bool = False) -> None:
    await serve(interaction, lambda _: scene_panel.imported(file, replace=replace))


@scene.command(description="Get a scene as a file, to share")
@describe(name=NAME)
@by_name
async def export(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda ctx: scene_list.export(ctx, name=name))


@scene.command(description="Remove a scene")
@describe(name="One of yours")
@by_name
async def remove(interaction: Interaction, name: str) -> None:
    await serve(interaction, lambda ctx: scene_list.ask_to_remove(ctx, name=name))
