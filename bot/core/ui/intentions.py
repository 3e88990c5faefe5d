"""One intention acts once, even when its sender repeats it because no answer came."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.core.play.execution import AlreadyHandled
from bot.core.rules.base import Refusal
from bot.core.ui.clock import now
from bot.core.ui.replies import Responder

REMEMBERED_SECONDS = 60
"""How long a repeat is refused after an action that counted, but that Discord reported as failed."""

Key = tuple[int | None, int, str]


def _key(responder: Responder) -> Key:
    interaction = responder.interaction
    data = {name: value for name, value in (interaction.data or {}).items() if name != "resolved"}
    return interaction.channel_id, interaction.user.id, json.dumps(data)


class Intentions:
    def __init__(self) -> None:
        self._under_way: dict[Key, Responder] = {}
        self._unreported: dict[Key, float] = {}

    @asynccontextmanager
    async def once(self, responder: Responder) -> AsyncIterator[None]:
        """Refuse a repeat of something whose sender has had no real answer yet."""
        key = _key(responder)
        if earlier := self._under_way.get(key):
            if earlier.interaction.id == responder.interaction.id:
                raise AlreadyHandled
            if not await earlier.prompt:
                raise Refusal("I am still working on that from the first time, so there is no need to repeat it.")
        if self._unreported.pop(key, 0) > now():
            raise Refusal("Discord said that failed, but it did count. Send it again only if you want it twice.")
        self._under_way[key] = responder
        try:
            yield
        finally:
            if self._under_way.get(key) is responder:
                del self._under_way[key]

    def counted_unreported(self, responder: Responder) -> None:
        self._unreported = {key: until for key, until in self._unreported.items() if until > now()}
        self._unreported[_key(responder)] = now() + REMEMBERED_SECONDS
