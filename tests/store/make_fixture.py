"""Write the fixture for the current storage version: `python -m tests.store.make_fixture`.

Run it when the newest version changes. A released version's fixture is never rewritten.
"""

import json
import sqlite3
from contextlib import closing
from fractions import Fraction
from pathlib import Path

from pydantic.json_schema import models_json_schema

from bot.core.play import characters, garage, pace
from bot.core.play.systems import SYSTEMS
from bot.core.rules.state import EVENTS, HouseRules, State
from bot.core.store import channels
from bot.games.foresight.play import journeys, moves, sealing, setup
from bot.games.foresight.play.orders import Orders, Sealed
from bot.games.foresight.rules.catalogue import Sheet as Design
from bot.games.foresight.rules.people import Character
from bot.games.nanochrome.play import chases as races
from bot.games.nanochrome.play import journeys as trips
from bot.games.nanochrome.rules.vehicles import Sheet as Model
from bot.migrations import MIGRATIONS, migrate
from tests.support.dice import Loaded
from tests.support.offline import ANN, BO, GM, Offline

FIXTURES = Path(__file__).with_name("fixtures")


def stored_shapes():
    """The fields of everything that is stored as JSON."""
    records = [model for system in SYSTEMS.values() for model in (system.sheet, system.character)]
    models = [State, HouseRules, Sealed, pace.Clock, *EVENTS.values(), *records]
    definitions = models_json_schema([(model, "validation") for model in models])[1]["$defs"]
    return {
        name: sorted(shape.get("properties", ())) or [item.get("title", "") for item in shape["prefixItems"]]
        for name, shape in definitions.items()
        if shape.get("properties") or "prefixItems" in shape
    }


def play(connection):
    game = Offline(Loaded(usual=30), connection)
    game.do(ANN, garage.add, Design, "Bess", "rover", "old")
    game.do(ANN, characters.set_, Character, "Kit", False, {"skills": "Groundcraft 18", "weapon": "Revolver"})
    game.do(GM, journeys.start, "Amphibious ATV", "600 km road, 50 km sea", driver=BO)
    game.do(GM, journeys.pursue, "Horse", "450 km", Fraction(10), False, None, None)
    game.do(BO, journeys.leg)
    game.do(GM, setup.start, "Bess", "Ranger", ANN, BO, range=3)
    game.do(GM, pace.set_pace, 24, False)
    game.do(BO, lambda ctx: sealing.seal(ctx, sealing.find_orders(ctx)[0], Orders(floor=1, standing=True)))
    game.do(ANN, moves.bid, 2, None)
    game.do(ANN, moves.pass_, None)

    nano = Offline(Loaded(usual=3), connection, channel_id=2)
    nano.do(GM, lambda ctx: channels.set_system(ctx.tx, 1, 2, "nanochrome"))
    nano.do(ANN, garage.add, Model, "Wasp", "motorbike", None)
    nano.do(GM, races.start, "Wasp", "Road Car", ANN)
    nano.do(BO, trips.start, "Van", "3000 km")
    nano.do(BO, trips.leg)


if __name__ == "__main__":
    path = FIXTURES / f"v{len(MIGRATIONS)}.db"
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        migrate(connection)
        play(connection)
        connection.execute("VACUUM")
    shapes = [f"  {json.dumps(name)}: {json.dumps(fields)}" for name, fields in sorted(stored_shapes().items())]
    path.with_suffix(".json").write_text("{\n" + ",\n".join(shapes) + "\n}\n")
