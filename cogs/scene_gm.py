"""The GM's commands that chases and journeys share."""

import discord
from discord.app_commands import Group, Range, describe

from bot.core.play import pace, scenes
from bot.core.play.undo import redo
from bot.core.rules.scene import Slot
from bot.core.ui.scenes import hand_over, set_pace
from bot.core.ui.undo import undo_or_ask
from cogs.common import Interaction, serve, who


def gm_group(parent: Group, slot: Slot) -> Group:
    gm = Group(name="gm", description=f"The GM's controls for the {slot}", parent=parent)

    @gm.command(description="Take back the last action")
    async def undo(interaction: Interaction) -> None:
        await serve(interaction, lambda ctx: undo_or_ask(ctx, slot))

    @gm.command(name="redo", description="Put back what was just undone")
    async def redo_(interaction: Interaction) -> None:
        await serve(interaction, lambda ctx: redo(ctx, slot))

    @gm.command(description=f"Give the {slot} a new GM, or take over from one who has left")
    @describe(to="You, unless you say")
    async def handover(interaction: Interaction, to: discord.Member | None = None) -> None:
        await serve(interaction, lambda ctx: hand_over(ctx, slot, to=who(to)))

    @gm.command(description=f"End the {slot}")
    async def end(interaction: Interaction) -> None:
        await serve(interaction, lambda ctx: scenes.end(ctx, slot))

    @gm.command(name="pace", description="Set how long players have for a turn")
    @describe(hours="0 for no deadline", autopilot="At the deadline, play cautiously for whoever is late")
    async def pace_(interaction: Interaction, hours: Range[float, 0, 2000], autopilot: bool | None = None) -> None:
        await serve(interaction, lambda ctx: set_pace(ctx, slot, hours=hours, autopilot=autopilot))

    @gm.command(description="Stop the deadline")
    async def pause(interaction: Interaction) -> None:
        await serve(interaction, lambda ctx: pace.pause(ctx, slot, paused=True))

    @gm.command(description="Start the deadline afresh after a pause")
    async def resume(interaction: Interaction) -> None:
        await serve(interaction, lambda ctx: pace.pause(ctx, slot, paused=False))

    return gm
