"""The time, from discord.py, whose clock a simulation can set."""

import discord


def now() -> float:
    return discord.utils.utcnow().timestamp()
