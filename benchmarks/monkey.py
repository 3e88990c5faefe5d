"""A long run of the seeded random player."""

import argparse
import asyncio
from collections import Counter

from bot.core.ui.pressing import Controls
from bot.games import GAMES
from tests.support.monkey import ALL, play


async def main(first, games, steps):
    used, accepted = Counter(), Counter()
    for seed in range(first, first + games):
        monkey = await play(seed, steps, patient=not seed % 10)
        used, accepted = used + monkey.used, accepted + monkey.accepted
    print(f"{used.total():,} interactions, of which {accepted.total():,} were accepted. No error and no dead end.")
    print(f"{len(used.keys() & ALL)} of {len(ALL)} commands, and {len(used.keys() - ALL)} kinds of control.")
    controls = {f"[{kind.tag}]" for kind in Controls(GAMES).kinds}
    print(f"Never pressed, of {len(controls)}:", ", ".join(sorted(controls - used.keys())) or "none")
    print("Only ever refused:", ", ".join(sorted(used.keys() - accepted.keys())) or "none")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--steps", type=int, default=400)
    options = parser.parse_args()
    asyncio.run(main(options.seed, options.games, options.steps))
