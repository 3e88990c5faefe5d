"""Checks on a command's options."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from inspect import signature
from typing import Any, TypeVar

from bot.core.rules.base import Refusal, listed
from bot.core.rules.scene import TITLES, SystemKey

T = TypeVar("T")


def given(options: Mapping[str, Any], known: Collection[str], system: SystemKey) -> dict[str, Any]:
    """The options that were filled in, if the system in use has them all."""
    filled = {name: value for name, value in options.items() if value is not None}
    if foreign := [name for name in filled if name not in known]:
        other = next(title for key, title in TITLES.items() if key != system)
        raise Refusal(f"The {foreign[0]} option belongs to {other}, and this game is {TITLES[system]}. Leave it out.")
    return filled


def one_vehicle(names: Iterable[str]) -> None:
    """Refuse a command that could be meant for more than one of the caller's vehicles."""
    if len(distinct := dict.fromkeys(names)) > 1:
        raise Refusal(f"For which vehicle? Set the vehicle option to {listed(distinct, 'or')}.")


@cache
def parameters(use_case: Callable[..., T]) -> Collection[str]:
    return signature(use_case).parameters.keys()
