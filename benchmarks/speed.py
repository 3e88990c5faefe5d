"""Time the real process over a loopback Discord, from an event going in to the reply coming out."""

import argparse
import asyncio
import gc
import itertools
import os
import shutil
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median, quantiles

from benchmarks import worlds
from benchmarks.timing import PAUSE
from benchmarks.tour import Tour
from benchmarks.worlds import LARGE, OLD, SMALL
from tests.support.loopback import loopback

RATE, BUSY_CHANNELS = 200, 1000
PARTS = ("actions", "scale", "load")
A_TURN = [
    ("chase bid", {"ef": 2}),
    ("chase pass", {}),
    ("chase order", {"first": "quarry"}),
    ("chase maneuver", {"kind": "flee"}),
    ("chase maneuver", {"kind": "pursue"}),
]


def ms(samples):
    return median(samples) * 1000


def memory(process):
    """Resident MiB. Linux only."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def cpu_seconds(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def every_action(database, rounds, seed):
    """The baselines are sampled between the tour's own actions, so that all three meet the same machine."""
    async with AsyncExitStack() as stack:
        discords = {kind: await stack.enter_async_context(loopback()) for kind in ("steady", "bare", "durable")}
        for kind, discord in discords.items():
            await stack.enter_async_context(
                discord.bot(database if kind == "steady" else database.with_stem(kind), kind)
            )
        baselines = {"bare": [], "durable": []}

        async def sample_baselines():
            for kind, samples in baselines.items():
                interaction = discords[kind].interaction(1, 2, {"id": "1", "name": "x", "type": 1})
                samples.append((await discords[kind].send(interaction)).seconds)
                await asyncio.sleep(PAUSE)

        tours = [Tour(discords["steady"], world, seed, sample_baselines) for world in (SMALL, LARGE)]
        for number in range(rounds + 1):
            for tour in tours:
                await tour.round()
                if not number:
                    tour.samples.clear()  # The first round warms the process up.
        return *tours, *map(ms, baselines.values())


def print_actions(small, large, bare, durable):
    print(f"Baselines: bare {bare:.2f} ms, durable {durable:.2f} ms\n")
    print("| Action | Picture | Small, ms | Large, ms | Small / durable | Large / durable |\n|---|---|---|---|---|---|")
    rows = {
        key: [ms(tour.samples[key]) if key in tour.samples else 0 for tour in (small, large)]
        for key in small.samples | large.samples
    }
    for (label, pictured), times in sorted(rows.items(), key=lambda row: -max(row[1])):
        cells = [f"{time_:.2f}" if time_ else "" for time_ in times] + [
            f"{time_ / durable:.1f}x" if time_ else "" for time_ in times
        ]
        print(f"| {label} | {'yes' * pictured} | {' | '.join(cells)} |")

    looked_up = lambda label: label.startswith(("autocomplete", "/rules"))  # noqa: E731
    groups = {
        "Without a picture, against durable": (durable, lambda label, pictured: not pictured and not looked_up(label)),
        "With a picture, against durable": (durable, lambda label, pictured: pictured),
        "Autocomplete and look-up, against bare": (bare, lambda label, pictured: looked_up(label)),
    }
    print("\n| Kind of action | Case | Median, ms | Ratio | Within 2x |\n|---|---|---|---|---|")
    for name, (base, belongs) in groups.items():
        for place, case in enumerate(("small", "large")):
            times = [row[place] for key, row in rows.items() if belongs(*key) and row[place]]
            within = sum(time_ <= 2 * base for time_ in times)
            print(f"| {name} | {case} | {median(times):.2f} | {median(times) / base:.1f}x | {within} of {len(times)} |")
    print(f"\nLargest picture: {small.largest_picture:,} bytes small, {large.largest_picture:,} large")
    print(
        "Discord calls:", ", ".join(f"{label} {small.calls[label]}" for label in ("[Bid]", "[Maneuver]", "/travel leg"))
    )


async def turns(discord, channel, guild, count=40):
    """Milliseconds for a whole turn's five actions."""
    totals = []
    for _ in range(count):
        totals.append(0)
        for command, options in A_TURN:
            totals[-1] += (await discord.send(discord.slash(channel, command, options, guild=guild))).seconds
            await asyncio.sleep(PAUSE)
    return ms(totals)


async def scale(database, name):
    async with loopback() as discord:
        starts = []
        for _ in range(5):
            began = time.perf_counter()
            async with discord.bot(database, "steady") as process:
                await discord.send(discord.slash(SMALL.guild, "chase odds", {}, guild=SMALL.guild))
                starts.append(time.perf_counter() - began)
        async with discord.bot(database, "steady") as process:
            await asyncio.sleep(2)
            idle = memory(process)
            young, old = [await turns(discord, world.guild, world.guild) for world in (SMALL, OLD)]
            print(f"| {name} | {median(starts):.2f} | {idle:.1f} | {memory(process):.1f} | {young:.1f} | {old:.1f} |")


async def load(database, seconds):
    async with loopback() as discord, discord.bot(database, "steady") as process:
        await asyncio.sleep(2)
        # Each channel starts at another point of its turn, so that the mix of actions is even.
        channels = {1_000_001 + number * 97: number % 5 for number in range(BUSY_CHANNELS)}

        def act(channel, step):
            return discord.send(discord.slash(channel, *A_TURN[step % 5], guild=channel // 100), timeout=60)

        for channel, head_start in channels.items():
            for step in range(head_start):
                await act(channel, step)
        began, sent, order, used = time.perf_counter(), [], list(channels), cpu_seconds(process)
        for number in range(RATE * seconds):
            await asyncio.sleep(began + number / RATE - time.perf_counter())
            channel = order[number % BUSY_CHANNELS]
            sent.append(asyncio.create_task(act(channel, channels[channel] + number // BUSY_CHANNELS)))
        replies = await asyncio.gather(*sent)
        assert not any(reply.private for reply in replies)
        times = [reply.seconds * 1000 for reply in replies]
        print(
            f"\nLoad: {len(times):,} actions at {len(times) / (time.perf_counter() - began):.0f} a second: "
            f"median {median(times):.1f} ms, p99 {quantiles(times, n=100)[-1]:.1f} ms, "
            f"worst {max(times):.1f} ms, {memory(process):.1f} MiB, "
            f"{(cpu_seconds(process) - used) * 1000 / len(times):.1f} ms of CPU each"
        )


async def flat_out(database, kind, seconds=8, at_once=20):
    """The most actions a second, when each of some channels acts again as soon as it is answered."""
    async with loopback() as discord, discord.bot(database, kind):

        async def play(channel):
            for answered, (command, options) in enumerate(itertools.cycle(A_TURN)):
                if time.perf_counter() > until:
                    return answered
                anything = discord.interaction(channel, 2, {"id": "1", "name": "x", "type": 1})
                action = (
                    anything if kind == "durable" else discord.slash(channel, command, options, guild=channel // 100)
                )
                reply = await discord.send(action)
                assert not reply.refusal, reply.text
            return None

        until = time.perf_counter() + seconds
        return sum(await asyncio.gather(*(play(1_000_002 + 97 * number) for number in range(at_once)))) / seconds


async def main(folder, options):
    if "actions" in options.parts:
        database = worlds.build(folder / "tour.sqlite3", (SMALL, LARGE), 100, options.seed)
        print_actions(*await every_action(database, options.rounds, options.seed))
    if "scale" in options.parts:
        print("\n| Chases stored | Start-up, s | Idle, MiB | After play, MiB | Turn from 2, ms | Turn from 200, ms |")
        print("|---|---|---|---|---|---|")
        for chases in (100, 100_000):
            database = worlds.build(folder / f"{chases}.sqlite3", (SMALL, OLD), chases, options.seed)
            await scale(database, f"{chases:,}")
    if "load" in options.parts:
        stored = worlds.build(folder / "stored.sqlite3", (SMALL, OLD), 100_000, options.seed)
        for _ in range(options.runs):
            shutil.copy(stored, database := folder / "load.sqlite3")
            os.sync()
            await load(database, options.seconds)
            for file in folder.glob("load.*"):
                file.unlink()
        most, baseline = await flat_out(stored, "steady"), await flat_out(folder / "flat.sqlite3", "durable")
        print(f"\nFlat out: {most:.0f} actions a second, and {baseline:.0f} for the durable baseline")


if __name__ == "__main__":
    # This process holds the stopwatch and every message, and a collection here would be charged to the bot.
    gc.disable()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=11)
    parser.add_argument("--seconds", type=int, default=30, help="how long the load lasts")
    parser.add_argument("--runs", type=int, default=3, help="of the load")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), parser.parse_args()))
