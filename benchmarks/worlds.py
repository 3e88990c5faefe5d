"""Seeded databases for the speed benchmark: a small game, a large one, and many stored chases."""

import os
import random
import sqlite3
from contextlib import closing
from typing import NamedTuple

from bot.core.play import records
from bot.core.store import channels
from bot.core.store.files import migrate
from bot.games import GAMES
from bot.games.foresight.play import moves
from bot.games.foresight.rules.chase.turn import decisions, legal_actions
from bot.games.foresight.rules.people import Character
from bot.migrations import MIGRATIONS
from tests.support.dice import Loaded
from tests.support.offline import GM, Offline

CARS = ("Rover", "Ranger", "Crawler", "ATV", "Automobile (TL5)")
TERRAINS = ("road", "flat light vegetation", "uneven barren", "ice", "urban", "uneven medium vegetation")


class World(NamedTuple):
    """One server. Its channels are numbered from its own id: a chase, a spare, and one for NanoChrome."""

    guild: int
    vehicles: int
    turn: int
    garage: int
    stretches: int

    def route(self, seed):
        chance = random.Random(seed)
        return ", ".join(
            f"{chance.randint(10, 90) * 200 / self.stretches:g} km {chance.choice(TERRAINS)}"
            for _ in range(self.stretches)
        )


SMALL = World(1000, vehicles=2, turn=2, garage=3, stretches=1)
LARGE = World(2000, vehicles=8, turn=200, garage=998, stretches=50)
"""The tour's own additions take the garage to 1,000."""
OLD = World(3000, vehicles=2, turn=200, garage=3, stretches=1)


def names(chance, count):
    syllables = ("ka", "ro", "mi", "dul", "ven", "sé", "tor", "ix", "ba", "len")
    return [f"{''.join(chance.choices(syllables, k=3)).title()} {number}" for number in range(count)]


def populate(connection, world, seed):
    chance, game = random.Random(seed), Offline(Loaded(usual=30), connection, world.guild, world.guild)
    for name in names(chance, world.garage):
        for record in (
            GAMES["foresight"].sheet(name=name, base=chance.choice(CARS), mods=chance.choice(("old", "police", ""))),
            GAMES["nanochrome"].sheet(name=name, base="Van"),
            Character(name=name, skills=f"Groundcraft {chance.randint(10, 25)}"),
        ):
            game.do(GM, records.add, record)
    nano = Offline(game.dice, connection, world.guild, world.guild + 2)
    nano.do(GM, lambda ctx: channels.set_system(ctx.tx, world.guild, world.guild + 2, "nanochrome"))

    game.start("Rover", "Rover", GM, GM, range=3)
    for number in range(2, world.vehicles):
        game.add(("quarry", "pursuers")[number % 2], chance.choice(CARS), GM, range=3)
    while (chase := game.state.chase).turn < world.turn:
        game.do(GM, moves.act, legal_actions(chase, decisions(chase)[0])[0])


def clone_chases(connection, count):
    """Copy the small world's chase into channels 1,000,001 and on, a hundred to a server."""
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 1000001 UNION ALL SELECT i + 1 FROM n WHERE i < {1_000_000 + count})"
    template = f"channel_id = {SMALL.guild}"
    connection.executescript(f"""
        BEGIN;
        {numbers} INSERT OR IGNORE INTO guilds (guild_id) SELECT i / 100 FROM n;
        {numbers} INSERT INTO channels (channel_id, guild_id, step, live, posted, cards, awaited)
            SELECT i, i / 100, step, live, posted, cards, awaited FROM n, channels WHERE {template};
        {numbers} INSERT INTO scenes SELECT i, number, gm, clock, rewinds, next_id, recalled FROM n, scenes
            WHERE {template};
        {numbers} INSERT INTO seats SELECT i, seat, member_id, name, NULL FROM n, seats WHERE {template};
        {numbers} INSERT INTO history SELECT i, step, at, version, back, old_versions, about, news, state
            FROM n CROSS JOIN history
            WHERE {template} AND step = (SELECT json_extract(live, '$.chase') FROM channels WHERE {template});
        COMMIT""")


def build(path, worlds, chases, seed):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        migrate(connection, MIGRATIONS)
        for world in worlds:
            populate(connection, world, seed)
        clone_chases(connection, chases)
    # Otherwise the bot's first commits would wait for all of this to reach the disk.
    with path.open("rb") as written:
        os.fsync(written.fileno())
    return path
