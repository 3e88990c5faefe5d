"""Running the bot as a process: logging, signals and the reasons it may not start."""

import asyncio
import gc
import logging
import signal

import aiohttp
import discord

from bot.app import PERMISSIONS, Redline

CRASH_PAUSE = 90
"""Seconds. Discord resets the token after 1,000 logins in a day, which a fast restart loop would reach."""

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
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))

    async with bot:
        await _log_in(bot, token)
        # What start-up built lives for ever, so the collector need not pause play to look through it.
        gc.freeze()
        print(
            f"Invite Redline to a server: {discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)}",
            flush=True,
        )
        connection, stop = asyncio.create_task(bot.connect()), asyncio.create_task(stopping.wait())
        await asyncio.wait((connection, stop), return_when=asyncio.FIRST_COMPLETED)
        if not stopping.is_set():
            log.error(
                "Discord closed the connection for good. Exiting in %s s.", CRASH_PAUSE, exc_info=connection.exception()
            )
            await asyncio.wait([stop], timeout=CRASH_PAUSE)
            raise CannotStart(
                "The connection to Discord was lost.\nCheck the log above, and that the token is still valid."
            )


async def _log_in(bot: Redline, token: str) -> None:
    try:
        await bot.login(token)
    except discord.LoginFailure:
        raise CannotStart(
            "Discord rejected the token.\n"
            "Reset it under Bot at https://discord.com/developers/applications and put it in .env as DISCORD_TOKEN."
        ) from None
    except (aiohttp.ClientError, OSError, discord.DiscordServerError) as error:
        raise CannotStart(
            f"Discord cannot be reached ({type(error).__name__}).\nCheck the network, and try again."
        ) from None
