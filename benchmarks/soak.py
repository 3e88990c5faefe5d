"""Kill the real process at random moments during play in 20 channels, and check that nothing is lost."""

import argparse
import asyncio
import random
import re
import sqlite3
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

from bot.core.store import channels
from bot.core.store.history import History
from bot.core.ui.story import story
from bot.core.ui.voice import Voice
from bot.games import GAMES
from tests.support.loopback import GM, loopback

CHANNELS = range(1000, 1020)
MOVES = ("Flee", "Pursue", "Hold", "Pass", "Bid 2", "We move first")
WORKING = re.compile(r"BEF [^;\n]*; rolled \d+: QR\d+|3d6 rolled \d \+ \d \+ \d")
RIDER = 102
_A_PARTY = [("chase continue", {}), ("chase join", {"by": RIDER}), ("chase act", {"by": RIDER, "action": "guide"})]
KINDS = [
    [],
    [("scene start", {"name": "City getaway"}), *_A_PARTY],
    [("redline settings", {"channel_system": "nanochrome"}), ("scene start", {"name": "Neon run"}), *_A_PARTY],
    [
        ("scene start", {"name": "The salt road"}),
        ("travel leg", {"hasty": True}),
        ("travel rest", {}),
        ("travel contact", {"chase": False}),
        ("travel gm repair", {"hours": 2, "vehicle": "Mule"}),
        ("travel gm repair", {"hours": 2, "vehicle": "Burro"}),
    ],
]
"""Each channel has one: a chase by its buttons, or commands in any order, of which many are refused."""


def commands_of(channel):
    return KINDS[channel % len(KINDS)]


class Soak:
    def __init__(self, discord, database, seed):
        self.discord, self.database, self.random = discord, database, random.Random(seed)
        self.sent = defaultdict(set)
        self.answered = set()
        self.unanswered = {}
        self.recovered = 0
        self.steps = Counter()

    def next_action(self, channel):
        if commands := commands_of(channel):
            command, options = self.random.choice(commands)
            typed = {key: value for key, value in options.items() if key != "by"}
            return self.discord.slash(channel, command, typed, by=options.get("by", GM))
        card = next(reversed(self.discord.cards[channel]), None)
        if control := card and next(filter(None, map(card.control, MOVES)), None):
            return self.discord.interaction(channel, 3, control, on=card)
        return self.discord.slash(
            channel, "chase start", {"quarry": "old rover", "pursuer": "ranger", "npcs": "manual"}
        )

    async def play(self, channel):
        while True:
            action = self.unanswered[channel] = self.next_action(channel)
            self.sent[channel].add(int(action["id"]))
            response = await self.discord.send(action, timeout=60)
            assert commands_of(channel) or not response.refusal, response.text
            if response.text.strip() and not response.refusal:
                self.answered.add(int(action["id"]))
            del self.unanswered[channel]

    def read(self, query):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(query).fetchall()

    async def owed_cards_arrive(self):
        for _ in range(600):
            if not self.read("SELECT 1 FROM channels WHERE posted < step"):
                return
            await asyncio.sleep(0.05)
        raise AssertionError("a committed card was never posted")

    async def one_life(self):
        async with self.discord.bot(self.database) as process:
            await self.owed_cards_arrive()
            # Discord may deliver an interaction again. One that was applied must be ignored.
            applied = {id_ for (id_,) in self.read("SELECT * FROM handled")}
            again = [action for action in self.unanswered.values() if int(action["id"]) in applied]
            self.recovered += len(again)
            tasks = [asyncio.create_task(self.discord.send(action, timeout=60)) for action in again]
            tasks += [asyncio.create_task(self.play(channel)) for channel in CHANNELS]
            done, _ = await asyncio.wait(
                tasks, timeout=self.random.uniform(0.05, 0.6), return_when=asyncio.FIRST_COMPLETED
            )
            process.kill()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, process.wait(), return_exceptions=True)
            assert not done, f"a repeated interaction was answered, or play failed: {[task.result() for task in done]}"

    def check(self):
        assert self.read("PRAGMA integrity_check") == [("ok",)]
        applied = {id_ for (id_,) in self.read("SELECT * FROM handled")}
        assert self.answered <= applied, "an answered action was lost"
        with closing(sqlite3.connect(self.database)) as connection:
            for channel in CHANNELS:
                steps = History(connection, GAMES, channel).since(1)
                self._check_channel(channel, steps, self.sent[channel] & applied, channels.seats(connection, channel))

    def _check_channel(self, channel, steps, applied, seats):
        # A step takes the id of its interaction, or a higher number if that has been used.
        assert {step.number for step in steps} <= applied, "an action was applied twice"
        news = [one.events for step in steps for one in step.news.values()]
        voice = Voice(GAMES, seats) if commands_of(channel) else Voice(GAMES)
        told = "\n".join(line for events in news for line in story(events, voice))
        shown = "\n".join(card.text for card in self.discord.cards[channel])
        assert set(WORKING.findall(shown)) <= set(WORKING.findall(told)), "a die was rolled again"
        if not commands_of(channel):
            assert len(steps) == len(applied), "an action left no step"
            assert not Counter(told.splitlines()) - Counter(shown.splitlines()), "something was never shown"
        self.steps[channel % len(KINDS)] += len(steps)


async def soak(folder, kills, seed=1):
    async with loopback() as discord:
        run = Soak(discord, Path(folder, "soak.sqlite3"), seed)
        for _ in range(kills):
            await run.one_life()
        async with discord.bot(run.database):
            await run.owed_cards_arrive()
        run.check()
        assert " ERROR " not in Path(folder, "bot.log").read_text()
        return run


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as folder:
        run = asyncio.run(soak(folder, kills))
    print("Steps by buttons, crews, rounds and convoys:", *(f"{steps:,}" for _, steps in sorted(run.steps.items())))
    print(f"{kills} kills, {len(run.answered):,} answered actions: none lost, none applied twice, no die rolled again.")
    print(
        f"{run.recovered:,} actions were committed but not answered. Each got its card, and ignored a second delivery."
    )
