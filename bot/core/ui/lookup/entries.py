"""Look-up entries."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.core.rules.base import Value
from bot.core.rules.fields import Semicolons, data_file
from bot.core.rules.scene import GameKey


class Entry(Value):
    id: str
    system: GameKey
    title: str
    text: str
    section: str = ""
    """The book's, or `bot`, `house` for a house rule, or `none` where the book is silent. Empty for a ruling."""
    asks: Annotated[tuple[str, ...], Semicolons] = ()
    see: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.id}: {self.title}" if self.is_ours else self.title

    @property
    def is_ours(self) -> bool:
        """A ruling or a house rule, which goes by its label."""
        return self.section in ("", "house")


def read_entries(system: GameKey, figures: Mapping[str, object]) -> dict[str, Entry]:
    """A game's entries from `data`, with the figures that they quote filled in."""
    written: dict[str, Any] = {}
    for name in (system, "bot"):
        asks = data_file(f"lookup/asks/{name}.toml")
        written |= {id_: one | {"asks": asks.get(id_, "")} for id_, one in data_file(f"lookup/{name}.toml").items()}
    return {
        id_: Entry(id=id_, system=system, **entry | {"text": entry["text"].format_map(figures)})
        for id_, entry in written.items()
    }
