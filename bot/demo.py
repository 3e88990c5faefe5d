"""The real bot in a simulated Discord, shown in a browser."""

from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.app import create_bot
from bot.settings import Settings

WELCOME = """Press **Play a chase**, below, and take the wheel to play it alone.
Or use the viewer menu to switch between the **GM** and the players: **Ann**, **Bo**, **Cy** and **Dee**.
The **Manager** can switch to NanoChrome, with `/redline settings`."""


async def demo(port: int | None) -> None:
    with TemporaryDirectory() as folder:
        bot = create_bot(Settings(database=Path(folder, "demo.sqlite3")))
        try:
            async with simcord.run(bot, shard_count=1) as env:
                assert bot.user
                await bot.user.edit(username="Redline")
                guild = env.create_guild("Redline demo")
                channel = guild.create_text_channel("chase")
                managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
                manager = guild.add_member(env.create_user("Manager"), roles=[managers])
                gm = guild.add_member(env.create_user("GM"))
                players = [guild.add_member(env.create_user(name)) for name in ("Ann", "Bo", "Cy", "Dee")]
                await gm.send(channel, WELCOME)
                await gm.slash(channel, "redline help")
                async with env.preview(channel, viewers=[gm, *players, manager], layout="channel", port=port) as page:
                    print(f"Open {page.url}\nPress Ctrl+C to stop.", flush=True)
                    await page.wait_closed()
        finally:
            # simcord never closes a bot, and an open database would keep the process alive.
            await bot.database.close()
