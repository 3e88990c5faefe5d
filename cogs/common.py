"""What the cogs share: handing work to the dispatcher, options as the use cases want them, and autocomplete."""

from collections.abc import Callable, Coroutine, Sequence
from fractions import Fraction
from typing import Any, Literal, TypeVar, overload

import discord
from discord import app_commands

from bot.core.play.callers import Member
from bot.core.play.context import ActionContext, Context, in_server
from bot.core.rules.scene import Slot
from bot.core.ui.cards import Option
from bot.core.ui.dispatcher import Dispatcher, member_of
from bot.core.ui.work import Reply, Work
from bot.games import GAMES
from bot.games.foresight.ui.suggestions import grades

Interaction = discord.Interaction[Any]
C = TypeVar("C", bound=app_commands.Group | app_commands.Command[Any, ..., None])
Decorator = Callable[[Any], Any]
Source = Callable[[Context, str], Sequence[Option]]
Completer = Callable[[ActionContext, str], Sequence[Option]]
Speed = Literal["very-slow", "slow", "average", "fast", "ultra-fast"]

Pcs = app_commands.Range[int, 1, 99]
Adjustment = app_commands.Range[int, -20, 20]
Difficulty = app_commands.Range[int, 1, 99]
Traffic = Literal["none", "very-slow", "slow", "average", "fast"]

ROLL = "A die thrown at the table"
IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
ANYWHERE = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
ANY_INSTALL = app_commands.AppInstallationType(guild=True, user=True)
"""On a member's own account too."""
SYSTEMS = [app_commands.Choice(name=game.key, value=game.key) for game in GAMES]
SYSTEM = "The game that is played here, unless you say"


def dispatcher_of(interaction: Interaction) -> Dispatcher:
    dispatcher: Dispatcher = interaction.client.dispatcher
    return dispatcher


async def serve(interaction: Interaction, work: Work) -> None:
    await serve_anywhere(interaction, lambda ctx: work(in_server(ctx)))


async def serve_anywhere(interaction: Interaction, work: Callable[[Context], Reply]) -> None:
    """For a command that needs nothing stored, and so works in a direct message too."""
    await dispatcher_of(interaction).serve(interaction, work)


def portable(command: C) -> C:
    """A command, or a group with some, that anyone can take to any server or direct message."""
    command.allowed_contexts, command.allowed_installs = ANYWHERE, ANY_INSTALL
    return command


def who(user: discord.Member | discord.User | None) -> Member | None:
    return member_of(user) if user else None


@overload
def exact(hours: float) -> Fraction: ...
@overload
def exact(hours: None) -> None: ...
def exact(hours: float | None) -> Fraction | None:
    return None if hours is None else Fraction(hours).limit_denominator(3600)


def completing(**sources: Completer) -> Decorator:
    """Autocomplete the named options. Outside a server they offer nothing."""

    def only_in_servers(source: Completer) -> Source:
        return lambda ctx, text: source(in_server(ctx), text)

    return completing_anywhere(**{name: only_in_servers(source) for name, source in sources.items()})


def by_game(slot: Slot | None = None, **sources: Completer) -> Completer:
    """For an option that each game fills in its own way, named by the game's key."""

    def source(ctx: ActionContext, text: str) -> Sequence[Option]:
        key = (ctx.game_in(slot) if slot else ctx.game).key
        return sources[key](ctx, text) if key in sources else []

    return source


def completing_anywhere(**sources: Source) -> Decorator:
    def completer(source: Source) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
        async def complete(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
            return await dispatcher_of(interaction).suggest(interaction, lambda ctx: source(ctx, text[:100]))

        return complete

    return app_commands.autocomplete(**{name: completer(source) for name, source in sources.items()})


def graded(*options: str) -> Decorator:
    """Offer a skill as a word. The option itself stays a number."""

    async def complete(_: Interaction, typed: str) -> list[app_commands.Choice[int]]:
        return [app_commands.Choice(name=name, value=pcs) for name, pcs in grades(str(typed)[:20])]

    return app_commands.autocomplete(**dict.fromkeys(options, complete))
