"""Running the bot as a process: logging, signals and the reasons it may not start."""

import asyncio
import gc
import logging
import signal
import sys

import aiohttp
import discord

from bot.app import PERMISSIONS, Redline

CRASH_PAUSE = 90
"""Seconds. Discord resets the token after 1,000 logins in a day, which a fast restart loop would reach."""
THREAD_SLICE = 0.0002
"""Seconds. With Python's 5 ms, a thread that words a long log would delay an action at each of its many turns."""

log = logging.getLogger(__name__)


class CannotStart(Exception):
    """What is wrong, then what to do about it."""


class Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


async def serve(bot: Redline, token: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging(formatter=Redacting(token), level=logging.INFO)
    sys.setswitchinterval(THREAD_SLICE)
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))

    async with bot:
        running, stop = asyncio.create_task(_run(bot, token)), asyncio.create_task(stopping.wait())
        await asyncio.wait((running, stop), return_when=asyncio.FIRST_COMPLETED)
        if stopping.is_set():
            return
        problem = running.result()
        log.error("%s Exiting in %s s.", problem.splitlines()[0], CRASH_PAUSE)
        await asyncio.wait([stop], timeout=CRASH_PAUSE)
        raise CannotStart(problem)


async def _run(bot: Redline, token: str) -> str:
    """Log in and play until Discord turns the bot away, and then say why it did."""
    try:
        await bot.login(token)
    except discord.LoginFailure:
        raise CannotStart(
            "Discord rejected the token.\n"
            "Reset it under Bot at https://discord.com/developers/applications and put it in .env as DISCORD_TOKEN."
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        raise CannotStart(
            f"Discord cannot be reached ({type(error).__name__}).\nCheck the network, and try again."
        ) from None
    except discord.HTTPException as error:
        advice = "It is limiting this address, so wait an hour." if error.status == 429 else "Try again later."
        return f"Discord refused the start-up ({error.status}: {' '.join(error.text.split())[:200]}).\n{advice}"

    # What start-up built lives for ever, so the collector need not pause play to look through it.
    gc.freeze()
    invite = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
    own = f"https://discord.com/oauth2/authorize?client_id={bot.application_id}&integration_type=1"
    print(f"Invite Redline to a server: {invite}")
    print(f"Add it to your own account: {own}&scope=applications.commands", flush=True)
    try:
        await bot.connect()
    except Exception as error:
        log.error("Discord closed the connection for good: %r", error)
    return "The connection to Discord was lost.\nCheck the log above, and that the token is still valid."
