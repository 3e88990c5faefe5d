"""Using the real process as a member would, and timing each answer."""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import closing

from tests.support.loopback import GM

PAUSE = 0.004
"""Lets the bot finish the work that follows a reply, so that it is not charged to the next action."""


class TimedPlayer:
    def __init__(self, discord, world, seed, between_actions):
        self.between_actions = between_actions
        self.discord, self.world, self.route = discord, world, world.route(seed)
        self.channel = world.guild
        self.samples = defaultdict(list)
        self.calls = {}
        self.largest_picture = 0
        self.system = ""

    @property
    def card(self):
        return self.discord.cards[self.channel][-1]

    async def _timed(self, label, interaction):
        calls = self.discord.calls
        reply = await self.discord.send(interaction)
        assert not reply.refusal, f"{label}: {reply.text}"
        pictured = bool(reply.files and reply.files[0].startswith(b"\x89PNG"))
        if label:
            self.samples[self.system + label, pictured].append(reply.seconds)
        self.largest_picture = max(self.largest_picture, len(reply.files[0]) if pictured else 0)
        await asyncio.sleep(PAUSE + reply.seconds / 2)
        self.calls[label] = self.discord.calls - calls
        await self._until_posted()
        await self.between_actions()
        return reply

    async def _until_posted(self):
        with closing(sqlite3.connect(self.discord.database)) as connection:
            owed = "SELECT 1 FROM channels WHERE channel_id = ? AND posted < step"
            while connection.execute(owed, (self.channel,)).fetchall():
                await asyncio.sleep(PAUSE)

    async def slash(self, command, /, by=GM, timed=True, **options):
        interaction = self.discord.slash(self.channel, command, options, guild=self.world.guild, by=by)
        return await self._timed(f"/{command}" if timed else None, interaction)

    async def press(self, label, on=None, named=None, by=GM):
        if not on:
            # With many vehicles, the buttons are on each player's private copy.
            on = self.card if self.card.control(label) else await self.slash("chase status", timed=False)
        interaction = self.discord.interaction(self.channel, 3, on.control(label), guild=self.world.guild, on=on, by=by)
        return await self._timed(f"[{named or label}]", interaction)

    async def submit(self, form, label, **answers):
        fields = [
            {"type": 18, "component": {"type": 4, "custom_id": key, "value": value}} for key, value in answers.items()
        ]
        data = {"custom_id": form.data["custom_id"], "components": fields}
        return await self._timed(
            f"[{label} form]", self.discord.interaction(self.channel, 5, data, guild=self.world.guild)
        )

    async def complete(self, command, option, *texts):
        for text in texts:
            interaction = self.discord.slash(self.channel, command, {option: text}, option, guild=self.world.guild)
            await self._timed(f"autocomplete {command} {option}", interaction)

    async def tried(self, command, /, **options):
        """A command that changes the scene, taken back afterwards."""
        await self.slash(command, **options)
        await self.slash(f"{command.split()[0]} gm undo")
