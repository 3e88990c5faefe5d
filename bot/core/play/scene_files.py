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
from bot.core.rules.prepared import PreparedScene
from bot.core.rules.scene import GameKey

MAX_BYTES = 64_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"A scene's file can be {MAX_BYTES // 1000} KB at most, and that is {size // 1000:,} KB.")


def _lower_case(value: Any) -> Any:
    """A phone capitalises the key that starts a line."""
    if isinstance(value, dict):
        return {key.casefold(): _lower_case(one) for key, one in value.items()}
    return [*map(_lower_case, value)] if isinstance(value, list) else value


def parse(content: bytes, system: GameKey) -> dict[str, Any]:
    try:
        keys: dict[str, Any] = _lower_case(tomllib.loads(decoded(content)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refusal(
            f"That is not a TOML file that I can read: {error}. Words go in straight quotes, "
            "and /scene export gives an example."
        ) from None
    if (named := fold(str(keys.pop("system", system)))) != system:
        raise Refusal(f"system: That scene is for {named[:30]}, and this game is {system}. See /redline settings.")
    return keys


def export(scene: PreparedScene) -> bytes:
    return tomli_w.dumps(
        {"name": scene.name, "system": scene.system} | scene.model_dump(exclude_defaults=True)
    ).encode()


@cache
def bundled(model: type[PreparedScene]) -> dict[str, PreparedScene]:
    paths = sorted(files("data").joinpath(f"scenes/{model.system}").iterdir(), key=str)
    scenes = (
        read_nested(model, parse(path.read_bytes(), model.system)) for path in paths if path.name.endswith(".toml")
    )
    return {scene.name: scene for scene in scenes}
