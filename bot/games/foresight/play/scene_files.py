"""Prepared scenes as TOML files: those that come with the bot, and those that people share."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

import tomli_w

from bot.core.play.uploads import decoded
from bot.core.rules.base import Refusal
from bot.core.rules.fields import read_nested
from bot.core.rules.names import fold
from bot.games.foresight.rules.prepared import Prepared

MAX_BYTES = 64_000
FIRST = "City getaway"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"A scene's file can be {MAX_BYTES // 1000} KB at most, and that is {size // 1000:,} KB.")


def _lower_case(value: Any) -> Any:
    """A phone capitalises the key that starts a line."""
    if isinstance(value, dict):
        return {key.casefold(): _lower_case(one) for key, one in value.items()}
    return [*map(_lower_case, value)] if isinstance(value, list) else value


def parse(content: bytes) -> dict[str, Any]:
    try:
        keys: dict[str, Any] = _lower_case(tomllib.loads(decoded(content)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refusal(
            f"That is not a TOML file that I can read: {error}. Words go in straight quotes, "
            "and /scene export gives an example."
        ) from None
    if fold(str(keys.pop("system", Prepared.system))) != Prepared.system:
        raise Refusal("system: Only ForeSight scenes can be prepared.")
    return keys


def export(scene: Prepared) -> bytes:
    return tomli_w.dumps(
        {"name": scene.name, "system": scene.system} | scene.model_dump(exclude_defaults=True)
    ).encode()


@cache
def bundled() -> dict[str, Prepared]:
    paths = sorted(files("data").joinpath("scenes").iterdir(), key=str)
    scenes = (read_nested(Prepared, parse(path.read_bytes())) for path in paths if path.name.endswith(".toml"))
    return {scene.name: scene for scene in scenes}
