"""The `redline` command."""

import asyncio
import sys
from argparse import ArgumentParser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from bot import host
from bot.app import create_bot
from bot.core.store import files
from bot.settings import Settings


def run() -> None:
    """Connect to Discord with DISCORD_TOKEN."""
    settings = Settings()
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        sys.exit(
            "DISCORD_TOKEN is not set.\n"
            "Copy .env.example to .env and paste in your bot's token from https://discord.com/developers/applications."
        )
    asyncio.run(host.serve(create_bot(settings), token))


def demo(port: int | None) -> None:
    """Play in your browser, with no token."""
    if not find_spec("simcord"):
        sys.exit('The demo needs the demo extra.\nIn the Redline folder, run: pip install ".[demo]"')
    from simcord import SetupError

    from bot.demo import demo

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(demo(port))
    except (SetupError, OSError) as error:
        sys.exit(f"The demo could not start: {error}\nChoose another port, or leave --port out.")


def backup(file: Path) -> None:
    """Copy the database to a new file, even while the bot runs."""
    files.backup(Settings().database.expanduser(), file)
    print(f"Backed up to {file}.")


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="redline", description="ForeSight and NanoChrome vehicle rules, played in Discord.")
    subparsers = parser.add_subparsers(required=True, title="commands")
    commands = {}
    for command in (run, demo, backup):
        commands[command] = subparsers.add_parser(command.__name__, help=command.__doc__, description=command.__doc__)
        commands[command].set_defaults(command=command)
    commands[demo].add_argument("--port", type=int, help="the port to serve on; a free one by default")
    commands[backup].add_argument("file", type=Path, metavar="FILE")
    options = vars(parser.parse_args(arguments))
    try:
        options.pop("command")(**options)
    except (host.CannotStart, files.Unusable) as problem:
        sys.exit(str(problem))
