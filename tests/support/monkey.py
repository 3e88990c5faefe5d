"""A seeded player who tries every command and control, as anyone, and fails on whatever a user should never meet."""

import logging
import random
import tempfile
from collections import Counter, deque
from pathlib import Path

from discord import AppCommandOptionType as Kind
from discord.app_commands import Group

from bot.core.play.callers import Caller
from bot.core.play.context import ActionContext
from bot.core.play.waiting import waiting_for
from bot.core.ui.controls import SEPARATOR
from cogs import COMMANDS
from tests.support.dice import Seeded
from tests.support.game import is_refusal, offers, playing

VEHICLES = ["van", "Bess", "bike", "horse", "helicopter", "combat drone", "old rover", "on foot", "motorboat"]
ROUTES = ["90 km road to Ash, 900 km road", "40 km flat barren, 700 km road", "300 km sea", "2000 km road"]
SCENES = ["City getaway", "Stop, thief", "The salt road", "Neon run", "Eye in the sky", "Mine"]
WORDS = {
    ("vehicle", "name", "quarry", "pursuer", "first", "second", "base", "kind", "convoy"): VEHICLES,
    ("route",): ROUTES,
    ("lead", "behind", "ahead"): ["500 m", "3 km", "60 km"],
    ("start",): ["6am", "day 2, 14:30"],
    ("terrain", "pursuer_terrain", "places"): ["road", "urban", "ice", "marsh"],
    ("npc", "character", "new_name"): ["Kit", "Mate"],
    ("say",): ["I jump the gap"],
    ("weapon", "weapons"): ["pistol", "Shotgun", "none"],
    ("skills",): ["Groundcraft 18, Repair 20"],
    ("skill",): ["Scan", "Throwing"],
    ("until",): ["2 days", "now"],
    ("topic",): ["crash", "rain"],
    ("damage",): ["2d6+3", "40"],
    ("difficulty", "gain", "loss", "modifier"): ["1", "2"],
}
AWKWARD = ["@everyone **x** `", "0", "-1", "é" * 60, "<:car:123456789012345678>", "none", "1/2"]
A_SCENE = b'name = "Mine"\nroute = "90 km road"\nvehicles = [{name = "Van", side = "quarry"}]'
SET_PIECES = [
    [
        ("chase bid", {"ef": 2}),
        ("chase pass", {}),
        ("chase order", {"first": "quarry"}),
        ("chase maneuver", {"kind": "flee"}),
    ],
    [("chase join", {}), ("chase act", {"action": "stunt", "say": "I jump", "terms_first": True}), ("chase act", {})],
    [("vehicle import", {"file": ("garage.csv", b"name,base\nBess,van\nJo,van")})],
    [
        ("vehicle add", {"name": "Rig", "base": "van"}),
        ("vehicle transfer", {"name": "Rig"}),
        ("vehicle collide", {"name": "Rig", "speed": "fast"}),
    ],
    [*(("character set", {"name": f"Extra {number}"}) for number in range(26)), ("character list", {})],
]
"""Steps that chance alone seldom takes in order."""
SLOW = {"scene forecast", "Forecast"}
"""Each takes seconds of two other processes, so only a long run tries them."""
RARE = {"redline forget", "chase gm end", "travel gm end", "chase gm handover", "travel gm handover", *SLOW}


def leaves(commands):
    for command in commands:
        yield from leaves(command.commands) if isinstance(command, Group) else [command]


ALL = {command.qualified_name: command for command in leaves(COMMANDS)}


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


class Monkey:
    def __init__(self, game, seed, patient):
        self.game, self.random, self.patient = game, random.Random(seed), patient
        self.pick = self.random.choice
        self.people = [game.gm, game.gm, game.ann, game.bo, game.cy, game.admin, game.member("Stranger")]
        self.panels = deque(maxlen=12)
        self.trail = deque(maxlen=12)
        self.used, self.accepted = Counter(), Counter()
        self.in_play, self.awaited, self.unused, self.system = [], [], [], "foresight"

    def somebody(self):
        return self.pick(self.awaited if self.awaited and self.random.random() < 0.6 else self.people)

    def text(self, option):
        if self.random.random() < 0.05:
            return self.pick(AWKWARD)
        if option in ("vehicle", "name", "target", "quarry", "instead_of") and self.random.random() < 0.7:
            return self.pick(self.in_play or VEHICLES)
        return self.pick(next((texts for options, texts in WORDS.items() if option in options), AWKWARD))

    def value(self, command, option):
        if option.choices:
            return self.pick(option.choices).value
        match option.type:
            case Kind.boolean:
                return self.random.random() < 0.5
            case Kind.user:
                return self.pick(self.people)
            case Kind.attachment:
                return "upload.csv", self.pick([b"name,base\nBess,van", A_SCENE, b"\xff\x00"])
            case Kind.integer | Kind.number:
                low, high = (
                    default if one is None else one for one, default in ((option.min_value, -3), (option.max_value, 99))
                )
                return self.pick([low, high, min(high, max(low, self.random.randint(0, 12))), min(high, max(low, 2))])
        if option.name == "name" and not command.startswith("vehicle"):
            return self.pick(SCENES if command.startswith("scene") else ["Kit", "Mate"])
        return self.text(option.name)[: option.max_value or 6000]

    async def command(self, name, member=None, /, **options):
        chance = self.pick([0, 0.1, 0.3])
        for one in ALL[name].parameters:
            foreign = one.description.casefold().startswith(
                {"foresight": "nanochrome", "nanochrome": "foresight"}[self.system]
            )
            wanted = not member and self.random.random() < chance / (10 if foreign else 1)
            if one.display_name not in options and (one.required or wanted):
                options[one.display_name] = self.value(name, one)
        member = member or self.pick([self.game.gm, self.game.gm, self.game.admin, self.somebody(), self.somebody()])
        self.trail.append((member.name, name, options))
        await self.follow(member, name, await member.slash(self.game.channel, name, **options))

    async def any_command(self):
        """They are dealt like cards, so that even a short run has them all."""
        if not self.unused:
            self.unused = self.random.sample(
                [name for name in ALL if self.patient or name not in SLOW], k=len(ALL) - (not self.patient)
            )
        name = self.unused.pop()
        if not (name in RARE and self.used[name] and self.random.random() < 0.8):
            await self.command(name)

    async def press(self, panel=None):
        """Mostly on the newest card or a fresh panel, and sometimes on a copy that has gone stale."""
        member, message = panel or (self.somebody(), self.game.card)
        if not panel and self.panels and self.random.random() < 0.5:
            member, message = self.panels[-1] if self.random.random() < 0.7 else self.pick(self.panels)
        if labels := [label for label in offers(message) if label not in SLOW]:
            kinds = {label: f"[{offers(message)[label][0].partition(SEPARATOR)[0]}]" for label in labels}
            label = self.pick([label for label in labels if not self.used[kinds[label]]] or labels)
            self.trail.append((member.name, label))
            await self.follow(member, kinds[label], await self.game.click(member, label, message))

    async def follow(self, member, what, result):
        self.used[what] += 1
        if result.modal:
            self.accepted[what] += 1
            form = f"[{result.modal['custom_id'].partition(SEPARATOR)[0]}]"
            await self.follow(member, form, await member.submit_modal(result, dict(self.answers(result.modal))))
            return
        assert result.response, "no answer"
        self.accepted[what] += not is_refusal(result)
        if result.response.ephemeral and offers(result):
            self.panels.append((member, result.response))
            if self.random.random() < 0.4:
                await self.press(self.panels[-1])

    def answers(self, modal):
        for field in (one["component"] for one in modal["components"]):
            if options := field.get("options"):
                yield field["custom_id"], [self.pick(options)["value"]]
            else:
                yield field["custom_id"], self.text(field["custom_id"])[: field["max_length"]]

    async def begin_something(self):
        game, system = self.game, self.pick(["foresight", "foresight", "nanochrome"])
        self.system = system
        await self.command("redline settings", game.admin, system=system)
        await self.command(
            "character set", self.pick(self.people), name="Kit", **{"rigger": True} if system == "nanochrome" else {}
        )
        await self.command("vehicle add", self.pick([game.gm, game.ann]), name="Bess", base="van")
        match self.random.randrange(4):
            case 0:
                await self.command("travel start", game.gm, vehicle="Bess", route=self.pick(ROUTES), driver=game.ann)
            case 1:
                await self.command("chase start", game.gm, quarry="Bess", pursuer="van", quarry_driver=game.ann)
            case _:
                await self.command(
                    "scene start", game.gm, name=self.pick(SCENES[:3] if system == "foresight" else SCENES[3:5])
                )

    async def set_piece(self):
        member = self.pick([self.game.gm, self.game.cy])
        for name, options in self.pick(SET_PIECES):
            await self.command(name, member, **options)
        await self.command("chase act", self.game.gm)

    async def check_a_way_on(self):
        """Whatever is running waits for somebody, unless it has its answer or has lent its vehicles to a chase."""
        game = self.game

        def look(tx):
            ctx = ActionContext(game.games, game.dice, tx, Caller(game.guild.id, game.channel.id), 0)
            return [(scene, waiting_for(ctx, scene)) for scene in ctx.channel.state.running], ctx.channel.seats

        running, seats = await game.env.bot.database.run(look)
        awaited = {seats[seat].member_id for _, waiting in running for seat in waiting.now}
        self.awaited = [one for one in self.people if one.id in awaited]
        for scene, _ in running:
            ids = [person.id for one in scene.vehicles for person in one.crew]
            assert len(ids) == len(set(ids)), "two people have one id"
        self.in_play = [one.name for scene, _ in running for one in scene.vehicles]
        assert any(waiting.now for _, waiting in running) or all(scene.settled for scene, _ in running), "dead end"
        return [scene.slot for scene, _ in running]

    async def step(self):
        roll, running = self.random.random(), await self.check_a_way_on()
        if not running and roll < 0.5:
            await self.begin_something()
        elif roll < 0.005:
            self.trail.append("restart")
            await self.game.restart(down_for=self.pick([0, 90_000]))
        elif roll < 0.02:
            self.trail.append("wait")
            await self.game.env.advance_time(self.pick([600, 30_000]))
        elif roll < 0.04:
            await self.begin_something()
        elif roll < 0.06:
            await self.set_piece()
        elif roll < 0.35 and self.game.cards:
            await self.press()
        elif roll < 0.6 and running:
            group = {"chase": "chase", "journey": "travel"}[self.pick(running)]
            await self.command(self.pick([name for name in ALL if name.startswith(group) and name not in RARE]))
        else:
            await self.any_command()


async def play(seed, steps, patient=False):
    errors = Errors()
    logging.getLogger().addHandler(errors)
    try:
        with tempfile.TemporaryDirectory() as folder:
            async with playing(Path(folder, "monkey.sqlite3"), Seeded(seed)) as game:
                monkey = Monkey(game, seed, patient)
                for _ in range(steps):
                    try:
                        await monkey.step()
                        assert not errors.seen, errors.seen[0]
                    except Exception as error:
                        raise AssertionError(f"seed {seed}, after {list(monkey.trail)}") from error
                return monkey
    finally:
        logging.getLogger().removeHandler(errors)
