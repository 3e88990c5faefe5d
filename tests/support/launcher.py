"""Runs Redline, or a bot to compare it with, against a loopback Discord: `launcher URL KIND`."""

import os
import sys

import discord
import yarl
from discord.gateway import DiscordWebSocket


def point_at(url):
    assert yarl.URL(url).host == "127.0.0.1"
    discord.http.Route.BASE = f"{url}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url.replace("http", "ws"))
    # The one guild arrives at once, so there is no need to wait two seconds for more.
    init = discord.Client.__init__
    discord.Client.__init__ = lambda self, **options: init(self, **options, guild_ready_timeout=0.05)


def baseline(durable):
    """A bare bot that only replies, perhaps after one durable transaction."""
    import aiosqlite

    client = discord.Client(intents=discord.Intents(guilds=True))

    @client.event
    async def setup_hook():
        client.database = await aiosqlite.connect(os.environ["REDLINE_DATABASE"])
        await client.database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE actions (id INTEGER PRIMARY KEY)"
        )

    @client.event
    async def on_interaction(interaction):
        if durable:
            await client.database.execute("INSERT INTO actions VALUES (?)", (interaction.id,))
            await client.database.commit()
        await interaction.response.send_message("Done")

    client.run(os.environ["DISCORD_TOKEN"])


def redline(steady):
    from bot import app, cli

    if steady:
        # Nobody crashes or gets away, so a benchmark's chase lasts as long as it needs.
        app.SystemDice.roll = lambda self, sides: 30 if sides == 100 else 3
    cli.main(["run"])


if __name__ == "__main__":
    url, kind = sys.argv[1:]
    point_at(url)
    baseline(kind == "durable") if kind in ("bare", "durable") else redline(kind == "steady")
