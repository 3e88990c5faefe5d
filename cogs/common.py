"""What the cogs share: handing work to the dispatcher, options as the use cases want them, and autocomplete."""

from collections.abc import Callable, Coroutine, Sequence
from fractions import Fraction
from typing import Any, Literal, overload

import discord
from discord import app_commands

from bot.core.play.context import ActionContext
from bot.core.ui.cards import Option
from bot.core.ui.dispatcher import Dispatcher, member_of
from bot.core.ui.work import Reply, Work

Interaction = discord.Interaction[Any]
Source = Callable[[ActionContext, str], Sequence[Option]]

Pcs = app_commands.Range[int, 1, 99]
Adjustment = app_commands.Range[int, -20, 20]
Difficulty = app_commands.Range[int, 1, 99]
Traffic = Literal["none", "very-slow", "slow", "average", "fast"]

ROLL = "A die thrown at the table"
IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)


def dispatcher_of(interaction: Interaction) -> Dispatcher:
    dispatcher: Dispatcher = interaction.client.dispatcher
    return dispatcher


async def serve(interaction: Interaction, work: Work) -> None:
    await dispatcher_of(interaction).serve(interaction, work)


async def call(interaction: Interaction, use_case: Callable[..., Reply]) -> None:
    """Serve a use case whose parameters are the command's options."""
    await serve(interaction, lambda ctx: use_case(ctx, **options(interaction)))


def options(interaction: Interaction, *without: str) -> dict[str, Any]:
    """The command's options by name, each with its default if it was left out."""
    assert isinstance(interaction.command, app_commands.Command)
    given = vars(interaction.namespace)
    values = {}
    for parameter in interaction.command.parameters:
        value = given.get(parameter.display_name, None if parameter.required else parameter.default)
        values[parameter.name] = member_of(value) if isinstance(value, discord.Member | discord.User) else value
    return {name: value for name, value in values.items() if name not in without}


@overload
def exact(hours: float) -> Fraction: ...
@overload
def exact(hours: None) -> None: ...
def exact(hours: float | None) -> Fraction | None:
    return None if hours is None else Fraction(hours).limit_denominator(3600)


def completing(**sources: Source) -> Callable[[Any], Any]:
    """Autocomplete the named options, from functions in `bot.core.ui.suggestions`."""

    def completer(source: Source) -> Callable[..., Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
        async def complete(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
            return await dispatcher_of(interaction).suggest(interaction, lambda ctx: source(ctx, text[:100]))

        return complete

    return app_commands.autocomplete(**{name: completer(source) for name, source in sources.items()})
