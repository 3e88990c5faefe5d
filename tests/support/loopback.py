"""Just enough of Discord, on 127.0.0.1, for a real bot process to connect to and be played."""

import asyncio
import itertools
import json
import os
import sys
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from tests.support import limits

ROOT = Path(__file__).parents[2]
TOKEN = "loopback.token.that-must-never-be-logged"
APPLICATION, GUILD, GM = 10, 20, 101
EPHEMERAL = 64


def user(id_):
    return {"id": str(id_), "username": f"user{id_}", "discriminator": "0", "avatar": None}


def member(id_):
    return {"user": user(id_), "roles": [], "joined_at": None, "flags": 0, "permissions": "40"}


def reply(body, status=200, **headers):
    # discord.py takes only exactly this content type as JSON.
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers={"Content-Type": "application/json", **headers}
    )


@dataclass
class Message:
    id: int
    channel: int
    data: dict
    files: list
    seconds: float = 0
    completed: asyncio.Future | None = None
    """For a deferral, the answer that completes it."""

    @property
    def text(self):
        parts = (self.data, *limits.walk(self.data.get("components")))
        return "\n".join(part["content"] for part in parts if part.get("content"))

    @property
    def private(self):
        return bool(self.data.get("flags", 0) & EPHEMERAL)

    @property
    def refusal(self):
        bare = self.private and not (self.files or self.data.get("components"))
        return bare and not self.text.startswith(("**", "You play", "Done", "Deleted", "Cancelled"))

    def control(self, label):
        """The data of a press on the button or option whose label starts so."""
        for one in limits.walk(self.data.get("components")):
            if one["type"] == 2 and one["label"].startswith(label):
                return {"custom_id": one["custom_id"], "component_type": 2}
            for option in one.get("options", ()):
                if option["label"].startswith(label):
                    return {"custom_id": one["custom_id"], "component_type": 3, "values": [option["value"]]}
        return None

    def payload(self):
        blank = dict.fromkeys(("attachments", "embeds", "mentions", "mention_roles"), ())
        return blank | {
            "id": str(self.id),
            "channel_id": str(self.channel),
            "author": user(APPLICATION),
            "content": "",
            "type": 0,
            "flags": self.data.get("flags", 0),
            **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
            "edited_timestamp": None,
        }


class Loopback:
    def __init__(self):
        self.ids = itertools.count((int(time.time() * 1000) - 1420070400000) << 22)
        self.commands = []
        self.cards = defaultdict(list)
        self.calls = 0
        self.fail_next = []
        """Statuses with which to answer the coming calls."""
        self.rationing_edits = False
        self.hanging = set()
        """Channels whose new messages get no answer until they leave this."""
        self.limit_next_edit = 0
        """Seconds of a global rate limit, with which to answer the next edit."""
        self.expired = set()
        """Interactions whose 3 s have passed."""
        self._deferred = {}
        self.uploads = {}
        self._pending = {}
        self._nonces = {}
        self._socket = None
        self._connected = asyncio.Event()

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for frame in socket:
            op = json.loads(frame.data)["op"]
            if op == 1:
                await socket.send_json({"op": 11})
            elif op == 2:
                self._socket = socket
                guilds = [{"id": str(GUILD), "unavailable": True}]
                ready = {"user": user(APPLICATION), "guilds": guilds, "session_id": "s", "shard": [0, 1]}
                await self._dispatch("READY", ready | {"resume_gateway_url": self.url.replace("http", "ws")})
                await self._dispatch("GUILD_CREATE", {"id": str(GUILD), "name": "Loopback", "unavailable": False})
                self._connected.set()
        return socket

    async def _dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": 1, "d": data})

    async def _rest(self, request):
        path = request.match_info["path"].split("/")
        try:
            body, files = await self._body(request)
        except (ConnectionError, ValueError):
            return reply({"message": "the sender was killed"}, 400)
        arrived = time.perf_counter()
        self.calls += 1
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        if self.fail_next:
            return reply(
                {"message": "failed", "retry_after": 0.05, "global": False}, self.fail_next.pop(0), Via="loopback"
            )
        match request.method, path:
            case "PATCH", ["webhooks", _, token, "messages", "@original"]:
                channel, sent, completed = self._deferred.pop(token)
                message = self._message(channel, body | {"flags": body.get("flags", 0) | EPHEMERAL}, files, False)
                message.seconds = arrived - sent
                completed.set_result(message)
            case "PATCH", _ if self.limit_next_edit:
                wait, self.limit_next_edit = self.limit_next_edit, 0
                return reply({"message": "slow down", "retry_after": wait, "global": True}, 429, Via="loopback")
            case "POST", ["interactions", id_, _, "callback"] if int(id_) in self.expired:
                return reply({"message": "Unknown interaction", "code": 10062}, 404)
            case "PATCH", _ if self.rationing_edits:
                return reply({"message": "too many edits", "code": 30046, "retry_after": 4}, 429, Via="loopback")
            case "GET", ["users", "@me"]:
                return reply(user(APPLICATION))
            case "GET", ["oauth2", *_]:
                names = dict.fromkeys(("name", "description", "verify_key"), "")
                switches = {"icon": None, "bot_public": True, "bot_require_code_grant": False}
                return reply({"id": str(APPLICATION), "owner": user(GM), **names, **switches})
            case "GET", ["gateway", "bot"]:
                limit = dict.fromkeys(("total", "remaining", "reset_after", "max_concurrency"), 1000)
                return reply({"url": self.url.replace("http", "ws"), "shards": 1, "session_start_limit": limit})
            case _, ["applications", _, "commands"]:
                self.commands = body if request.method == "PUT" else self.commands
                return reply([one | {"id": "1", "application_id": str(APPLICATION)} for one in self.commands])
            case "POST", ["interactions", id_, _, "callback"]:
                channel, sent, answered = self._pending.pop(int(id_))
                message = self._message(channel, body.get("data") or {}, files, posted=body["type"] == 4)
                message.seconds = arrived - sent
                if body["type"] in (5, 6):
                    message.completed = asyncio.get_running_loop().create_future()
                    self._deferred[f"t{id_}"] = (channel, sent, message.completed)
                if not answered.done():
                    answered.set_result(message)
                return reply({"interaction": {"id": id_, "type": 2, "response_message_id": str(message.id)}})
            case "POST", ["channels", channel, "messages"]:
                while int(channel) in self.hanging:
                    await asyncio.sleep(0.02)
                if body.get("nonce") not in self._nonces:
                    self._nonces[body["nonce"]] = self._message(int(channel), body, files, posted=True)
                return reply(self._nonces[body["nonce"]].payload())
        return reply(Message(next(self.ids), 1, {}, []).payload())

    async def _body(self, request):
        if request.content_type != "multipart/form-data":
            return (await request.json() if request.can_read_body else None), []
        parts = [await part.read() async for part in await request.multipart()]
        return json.loads(parts[0]), parts[1:]

    def _message(self, channel, data, files, posted):
        message = Message(next(self.ids), channel, data, files)
        if posted and not message.private:
            self.cards[channel].append(message)
        return message

    async def _upload(self, request):
        return web.Response(body=self.uploads[request.match_info["id"]])

    def snowflake(self, age=0):
        """An id that holds its time, as Discord's do."""
        return (int((time.time() - age) * 1000) - 1420070400000) << 22 | next(self.ids) % 2**22

    def interaction(self, channel, type_, data, by=GM, guild=GUILD, on=None):
        id_ = self.snowflake()
        return {
            "id": str(id_),
            "application_id": str(APPLICATION),
            "type": type_,
            "token": f"t{id_}",
            "version": 1,
            "guild_id": str(guild),
            "channel": {"id": str(channel), "type": 0, "name": "c", "position": 0},
            "member": member(by),
            "app_permissions": str(2**40 - 1),
            "attachment_size_limit": 2**23,
            "data": data,
            **({"message": on.payload()} if on else {}),
        }

    def slash(self, channel, command, options, focus=None, **where):
        """A command's interaction or, with a focused option, its autocomplete's."""
        name, *path = command.split()
        level = next(one for one in self.commands if one["name"] == name)
        data = node = {"id": "1", "name": name, "type": 1, "resolved": defaultdict(dict)}
        for part in path:
            level = next(one for one in level["options"] if one["name"] == part)
            node["options"] = [{"name": part, "type": level["type"]}]
            node = node["options"][0]
        types = {one["name"]: one["type"] for one in level.get("options", ())}
        node["options"] = [
            {
                "name": key,
                "type": types[key],
                "value": self._value(types[key], value, data["resolved"]),
                "focused": key == focus,
            }
            for key, value in options.items()
        ]
        return self.interaction(channel, 4 if focus else 2, data, **where)

    def _value(self, type_, value, resolved):
        if type_ == 6:
            resolved["users"][str(value)], resolved["members"][str(value)] = user(value), member(value)
            return str(value)
        if type_ == 11:
            id_ = str(next(self.ids))
            self.uploads[id_], url = value, f"{self.url}/uploads/{id_}"
            resolved["attachments"][id_] = {
                "id": id_,
                "filename": "f.csv",
                "size": len(value),
                "url": url,
                "proxy_url": url,
            }
            return id_
        return value

    async def send(self, interaction, timeout=10):
        """Deliver an interaction, and wait for the bot's answer."""
        first = await self.first_response(interaction, timeout)
        return await asyncio.wait_for(first.completed, timeout) if first.completed else first

    async def first_response(self, interaction, timeout=10):
        answered = asyncio.get_running_loop().create_future()
        self._pending[int(interaction["id"])] = (int(interaction["channel"]["id"]), time.perf_counter(), answered)
        await self._dispatch("INTERACTION_CREATE", interaction)
        async with asyncio.timeout(timeout):
            return await answered

    async def spawn(self, database, kind="redline", token=TOKEN, **streams):
        environment = os.environ | {"DISCORD_TOKEN": token, "REDLINE_DATABASE": str(database), "PYTHONPATH": str(ROOT)}
        launcher = (sys.executable, "-m", "tests.support.launcher", self.url, kind)
        return await asyncio.create_subprocess_exec(*launcher, env=environment, cwd=Path(database).parent, **streams)

    @asynccontextmanager
    async def bot(self, database, kind="redline"):
        """A connected process, which logs to bot.log beside its database and is killed afterwards."""
        self._connected.clear()
        self.database = database
        with Path(database).with_name("bot.log").open("a") as log:
            process = await self.spawn(database, kind, stdout=log, stderr=log)
            try:
                await asyncio.wait_for(self._connected.wait(), 60)
                yield process
            finally:
                if process.returncode is None:
                    process.kill()
                await process.wait()


@asynccontextmanager
async def loopback():
    discord = Loopback()
    app = web.Application(client_max_size=2**24)
    app.add_routes(
        [
            web.get("/", discord._gateway),
            web.get("/uploads/{id}", discord._upload),
            web.route("*", "/api/{path:.*}", discord._rest),
        ]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield discord
    finally:
        await runner.cleanup()
