"""Options that belong to one system, on commands that both share."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from inspect import signature
from typing import Any, TypeVar

from bot.rules.base import Refusal
from bot.rules.scene import TITLES, SystemKey

T = TypeVar("T")


def given(options: Mapping[str, Any], known: Collection[str], system: SystemKey) -> dict[str, Any]:
    """The options that were filled in, if the system in use has them all."""
    filled = {name: value for name, value in options.items() if value is not None}
    if foreign := [name for name in filled if name not in known]:
        other = next(title for key, title in TITLES.items() if key != system)
        raise Refusal(f"The {foreign[0]} option belongs to {other}, and this game is {TITLES[system]}. Leave it out.")
    return filled


@cache
def parameters(use_case: Callable[..., T]) -> Collection[str]:
    return signature(use_case).parameters.keys()
