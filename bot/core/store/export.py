"""A server's data as JSON. Sealed orders are secret, and the snapshots behind undo are left out."""

import json
from collections.abc import Collection, Iterator

from bot.core.store.database import Transaction
from bot.core.store.packing import unpack

_CHOSEN = "channel_id IN (SELECT value FROM json_each(:channels))"
_EXPORTED = {
    "settings": ("rules", "guilds WHERE guild_id = :guild"),
    "records": ("system kind name owner_id in_use version body", "records WHERE guild_id = :guild"),
    "channels": (
        "channel_id system slot version state",
        f"""(SELECT channel_id, system, key AS slot, value AS step FROM channels LEFT JOIN json_each(live))
            LEFT JOIN history USING (channel_id, step) WHERE {_CHOSEN}""",
    ),
    "scenes": ("channel_id number gm clock", f"scenes WHERE {_CHOSEN}"),
    "seats": ("channel_id seat member_id name away_until", f"seats WHERE {_CHOSEN}"),
    "history": ("channel_id step at version news", f"history WHERE {_CHOSEN}"),
}
_AS_JSON = {column: f"json({column})" for column in ("rules", "body", "clock")}
_AS_JSON |= {column: f"json(unpack({column}))" for column in ("state", "news")}


def channel_ids(tx: Transaction, guild_id: int) -> list[int]:
    return [
        channel_id for (channel_id,) in tx.execute("SELECT channel_id FROM channels WHERE guild_id = ?", (guild_id,))
    ]


def tables(tx: Transaction, guild_id: int, channels: Collection[int]) -> Iterator[tuple[str, Iterator[str]]]:
    """Each table's name and its rows, read one at a time, for the server and the given channels of it."""
    values = {"guild": guild_id, "channels": json.dumps(list(channels))}
    tx.create_function("unpack", 1, lambda packed: packed and unpack(packed))
    for name, (columns, rows) in _EXPORTED.items():
        fields = ", ".join(f"'{one}', {_AS_JSON.get(one, one)}" for one in columns.split())
        yield name, (row for (row,) in tx.execute(f"SELECT json_object({fields}) FROM {rows}", values))
