"""How long one channel waits while another does the heaviest things that the limits allow."""

import argparse
import asyncio
import gc
import itertools
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks import worlds
from benchmarks.speed import A_TURN, memory
from benchmarks.worlds import LARGE, SMALL
from tests.support.loopback import loopback

PATIENCE = 900


def lengthen_history(database, steps):
    """Repeat the large chase's history until it has so many steps."""
    with closing(sqlite3.connect(database)) as connection, connection:
        mine = f"channel_id = {LARGE.guild}"
        while (have := connection.execute(f"SELECT max(step) FROM history WHERE {mine}").fetchone()[0]) < steps:
            connection.execute(
                f"""INSERT INTO history
                    SELECT channel_id, step + ?1, at, version, '{{}}', old_versions, about, news, state
                    FROM history WHERE {mine} AND step <= ?2""",
                (have, steps - have),
            )
        connection.execute(f"UPDATE channels SET step = ?1, posted = ?1 WHERE {mine}", (have,))


def heavy_jobs(discord):
    def slash(command, /, **options):
        return discord.send(discord.slash(LARGE.guild, command, options, guild=LARGE.guild), PATIENCE)

    async def confirmed(label, command, /, **options):
        question = await slash(command, **options)
        press = discord.interaction(LARGE.guild, 3, question.control(label), guild=LARGE.guild, on=question)
        return await discord.send(press, PATIENCE)

    async def reimport():
        (exported,) = (await slash("vehicle export")).files
        return await confirmed("Import", "vehicle import", file=bytes(exported).replace(b",unharmed,", b",light,"))

    return {
        "Nothing else": lambda: asyncio.sleep(3),
        "Import 1 MB of blank lines": lambda: slash("vehicle import", file=b"\n" * 1_000_000),
        "6,000 colons as skills": lambda: slash("character set", name="Kit", skills=":" * 6000),
        "Export and change 1,000 vehicles": reimport,
        "The whole log": lambda: slash("chase log"),
        "A forecast": lambda: slash("scene forecast", name="City getaway"),
        "Export the server": lambda: slash("redline export"),
        "Forget a member": lambda: confirmed("Delete", "redline forget"),
        "Forget everything": lambda: confirmed("Delete", "redline forget", everything=True),
    }


async def main(folder, steps):
    database = worlds.build(folder / "stalls.sqlite3", (SMALL, LARGE), 1, seed=1)
    lengthen_history(database, steps)
    os.sync()
    print(f"{steps:,} steps of history, in {database.stat().st_size / 2**20:,.0f} MiB\n")
    print("| Meanwhile | It took, s | Moves | Median, ms | Worst, ms | MiB afterwards |\n|---|---|---|---|---|---|")
    async with loopback() as discord, discord.bot(database, "steady") as process:
        moves = itertools.cycle(A_TURN)

        async def move():
            reply = await discord.send(discord.slash(SMALL.guild, *next(moves), guild=SMALL.guild))
            assert not reply.private, reply.text
            await asyncio.sleep(0.02)
            return reply.seconds * 1000

        for _ in range(10):
            await move()
        for name, job in heavy_jobs(discord).items():
            began, running = asyncio.get_running_loop().time(), asyncio.create_task(job())
            times = [await move()]
            while not running.done():
                times.append(await move())
            running.result()
            took = asyncio.get_running_loop().time() - began
            waits = f"{len(times)} | {median(times):.1f} | {max(times):.1f}"
            print(f"| {name} | {took:.1f} | {waits} | {memory(process):.0f} |")


if __name__ == "__main__":
    gc.disable()  # As in speed.py.
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=40_000, help="the length of the large server's history")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), parser.parse_args().steps))
