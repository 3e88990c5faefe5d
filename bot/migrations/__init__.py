"""Each storage version, and how the one before it is converted. The rest of the bot knows only the newest."""

from importlib.resources import files

from bot.core.store.files import Migration
from bot.migrations import v2


def _script(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


MIGRATIONS = [Migration(_script("v1.sql")), Migration(_script("v2.sql"), v2.convert)]
