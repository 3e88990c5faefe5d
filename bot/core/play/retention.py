"""What happens to a game when its channel is deleted, or its server removes the bot."""

from collections.abc import Collection

from bot.core.play import pace
from bot.core.play.context import ActionContext
from bot.core.rules.events import Ended
from bot.core.store import erasures, guilds
from bot.core.store.database import Transaction

KEPT_AFTER_REMOVAL = 30 * 24 * pace.HOUR


def abandon(ctx: ActionContext) -> None:
    """The channel has been deleted. Close its scenes, so that their vehicles go back to the garage."""
    for slot in [scene.slot for scene in ctx.channel.state.running]:
        if not (scene := ctx.channel.latest(slot)).over:
            ctx.use_cases(scene).carry_on(ctx, scene.but(over=True), [Ended(slot=slot)])


def take_roll(tx: Transaction, present: Collection[int], now: float) -> None:
    """Start the countdown for servers that removed the bot while it was down. An unavailable one is present."""
    guilds.mark_present(tx, present)
    guilds.mark_removed(tx, guilds.stored(tx) - set(present), now)


def purge(tx: Transaction, now: float) -> float | None:
    """Begin to delete the data of servers long gone, and say when the next one's is due."""
    for guild_id in guilds.removed_by(tx, now - KEPT_AFTER_REMOVAL):
        erasures.begin_server(tx, guild_id)
    removed_at = guilds.earliest_removal(tx)
    return None if removed_at is None else removed_at + KEPT_AFTER_REMOVAL
