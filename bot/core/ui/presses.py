"""Buttons, menus and forms, found by the first part of their id.

A control's id holds all that its handler needs, so every control outlives a restart. One table serves
forms as well as buttons, and lets errors reach the one handler; discord.py's DynamicItem does neither.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.ui.work import Reply


class Press(NamedTuple):
    args: list[str]
    """The rest of the id, followed by the option that was picked from a menu."""
    fields: Mapping[str, str]


Handler = Callable[[ActionContext, Press], Reply]

_HANDLERS: dict[str, Handler] = {}


def pressed(name: str) -> Callable[[Handler], Handler]:
    return lambda handler: _HANDLERS.setdefault(name, handler)


def _answers(components: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for label in components:
        field = label["component"]
        yield field["custom_id"], field.get("value") or next(iter(field.get("values", ())), "")


def handle(ctx: ActionContext, data: Mapping[str, Any]) -> Reply:
    name, *args = data["custom_id"].split(":")
    if name not in _HANDLERS:
        raise Refusal("That control is from another version of the bot. Use its slash command instead.")
    return _HANDLERS[name](ctx, Press([*args, *data.get("values", ())], dict(_answers(data.get("components", [])))))
