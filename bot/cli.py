"""The `redline` command."""

import asyncio
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import click

from bot import host
from bot.app import create_bot
from bot.settings import Settings
from bot.store import database


@click.group()
@click.version_option(package_name="redline")
def main() -> None:
    """Vehicle chases and journeys for role-playing groups on Discord."""


@main.command()
def run() -> None:
    """Connect to Discord with DISCORD_TOKEN."""
    settings = Settings()
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        sys.exit(
            "DISCORD_TOKEN is not set.\n"
            "Copy .env.example to .env and paste in your bot's token from https://discord.com/developers/applications."
        )
    try:
        asyncio.run(host.serve(create_bot(settings), token))
    except (host.CannotStart, database.Unusable) as problem:
        sys.exit(str(problem))


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), help="The port to serve on. A free one by default.")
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
        sys.exit(f"The demo could not start: {error}\nIf the port is in use, leave --port out.")


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the database to FILE, even while the bot runs."""
    try:
        database.backup(Settings().database.expanduser(), file)
    except database.Unusable as problem:
        sys.exit(str(problem))
    click.echo(f"Backed up to {file}.")
