"""The real bot in simcord, with a GM, three players and a server manager."""

from contextlib import asynccontextmanager

import discord
import simcord

from bot.app import create_bot
from bot.core.play.callers import Caller
from bot.core.play.context import ActionContext
from bot.core.store.packing import unpack
from bot.games import GAMES
from bot.settings import Settings
from tests.support import limits
from tests.support.dice import Loaded


def words(message):
    """All the text that a player sees in a message, without Markdown's emphasis."""
    message = getattr(message, "response", message)
    panels = [one.get("content", "") for one in limits.walk(controls_of(message))]
    return "\n".join(filter(None, [message.content, *panels])).replace("**", "").replace("\n\u200b\n", "\n\n")


def controls_of(message):
    return [one if isinstance(one, dict) else one.to_dict() for one in message.components]


def offers(message):
    """Each label on a button or in a menu, with its control's id and, in a menu, its value."""
    found = {}
    for one in limits.walk(controls_of(getattr(message, "response", message))):
        if one["type"] == 2:
            found[one["label"]] = (one["custom_id"], None)
        for option in one.get("options", ()):
            found.setdefault(option["label"], (one["custom_id"], option["value"]))
    return found


class Game:
    def __init__(self, env, path, dice):
        self.env, self.path, self.dice = env, path, dice
        self.games = env.bot.dispatcher.games
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("chase")
        self.gm, self.ann, self.bo, self.cy = (self.member(name) for name in ("GM", "Ann", "Bo", "Cy"))
        role = self.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        self.admin = self.guild.add_member(env.create_user("Admin"), roles=[role])

    def member(self, name):
        return self.guild.add_member(self.env.create_user(name))

    async def do(self, member, command, channel=None, /, **options):
        """A command that must be accepted."""
        result = await member.slash(channel or self.channel, command, **options)
        assert not is_refusal(result), words(result)
        return result

    async def refused(self, member, command, channel=None, /, **options):
        """A command that must be refused in private, changing nothing. Returns the reason."""
        return await self._refusal(lambda: member.slash(channel or self.channel, command, **options))

    async def _refusal(self, act):
        before, cards = await self.dump(), len(self.cards)
        result = await act()
        assert is_refusal(result), words(result)
        assert (await self.dump(), len(self.cards)) == (before, cards)
        return words(result)

    async def click(self, member, label, on=None):
        """Press the button, or pick the option, whose label starts so."""
        message = getattr(on, "response", on) or self.card
        available = offers(message)
        matches = [control for name, control in available.items() if name.startswith(label)]
        assert matches, f"no {label!r} among {list(available)}"
        custom_id, value = matches[0]
        if value is None:
            return await member.click(message, custom_id=custom_id)
        return await member.select(message, [value], custom_id=custom_id)

    async def press(self, member, label, on=None):
        result = await self.click(member, label, on)
        assert result.modal or not is_refusal(result), words(result)
        return result

    async def press_refused(self, member, label, on=None):
        return await self._refusal(lambda: self.click(member, label, on))

    @property
    def cards(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    @property
    def card(self):
        return self.cards[-1]

    @property
    def text(self):
        return words(self.card)

    def posts(self):
        """The body of each new public message, as it was sent."""
        for request in self.env.http_requests:
            body = request.json if request.method == "POST" and isinstance(request.json, dict) else {}
            data = body.get("data", {}) if body.get("type") == 4 else body if request.path.endswith("/messages") else {}
            if data and not data.get("flags", 0) & 64:
                yield data

    @property
    def pinged(self):
        return {int(id_) for id_ in [*self.posts()][-1]["allowed_mentions"].get("users", ())}

    async def state(self, channel=None):
        caller = Caller(self.guild.id, (channel or self.channel).id)
        return await self.env.bot.database.run(
            lambda tx: ActionContext(self.games, self.dice, tx, caller, 0).channel.state
        )

    async def confirmed(self, member, command, channel=None, /, **options):
        """A command, and a yes to its question if it asks one."""
        result = await self.do(member, command, channel, **options)
        asked = result.response.ephemeral and offers(result)
        return await self.press(member, next(iter(asked)), result) if asked else result

    async def dump(self):
        """All that is stored, with the histories unpacked so that they can be searched."""

        def everything(tx):
            packed = [blob for row in tx.execute("SELECT news, state FROM history") for blob in row if blob]
            return [*tx.iterdump(), *map(unpack, packed)]

        return await self.env.bot.database.run(everything)

    async def file(self, result):
        with self.env.time_context():
            return await result.response.attachments[0].read()

    async def restart(self, down_for=0):
        self.env.bot.timer.stop()
        await self.env.bot.database.close()
        if down_for:
            await self.env.advance_time(down_for)
        await self.env.restart_bot(create_bot(Settings(database=self.path), self.dice, self.games))
        await self.env.settle()

    async def start(self, quarry="old rover", pursuer="ranger", **options):
        """Ann flees and Bo pursues, unless the options say otherwise."""
        options = {"quarry_driver": self.ann, "pursuer_driver": self.bo} | options
        given = {name: value for name, value in options.items() if value is not None}
        return await self.do(self.gm, "chase start", quarry=quarry, pursuer=pursuer, **given)

    async def status(self):
        """The words of the private copy, which has each vehicle's figures."""
        return words(await self.do(self.gm, "chase status"))

    async def to_maneuvers(self, ef=2, first="quarry"):
        await self.do(self.ann, "chase bid", ef=ef)
        await self.do(self.bo, "chase pass")
        await self.do(self.ann, "chase order", first=first)


def is_refusal(result):
    """Refusals are the only private replies that are bare sentences, bar a few receipts."""
    reply = result.response
    receipts = ("Done.", "Deleted.", "Cancelled.", "You play", "**")
    bare = reply.ephemeral and reply.content and not (reply.attachments or reply.components)
    return bool(bare) and not reply.content.startswith(receipts)


@asynccontextmanager
async def playing(path, dice=None, games=GAMES):
    dice = dice or Loaded(usual=30)
    env = simcord.Env(create_bot(Settings(database=path), dice, games), shard_count=1, settle_timeout=20)
    await env.start()
    try:
        yield Game(env, path, dice)
    finally:
        await env.bot.database.close()
        await env.shutdown()
    env.raise_errors()
    for request in env.http_requests:
        if isinstance(request.json, dict):
            limits.check_request(request.json)
