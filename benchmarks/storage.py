"""How much the database grows with each action of a chase."""

import sqlite3
from contextlib import closing

from benchmarks import worlds
from bot.core.store.files import migrate
from bot.migrations import MIGRATIONS


def bytes_an_action(vehicles):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        migrate(connection, MIGRATIONS)
        empty = len(connection.serialize())
        worlds.populate(connection, worlds.World(1, vehicles, turn=100, garage=0, stretches=1), seed=2)
        (actions,) = connection.execute("SELECT count(*) FROM history").fetchone()
        return (len(connection.serialize()) - empty) / actions


if __name__ == "__main__":
    for vehicles in (2, 4, 8):
        print(f"{vehicles} vehicles: {bytes_an_action(vehicles):,.0f} bytes an action")
