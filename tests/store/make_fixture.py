"""Write the fixture for the current storage version: `python -m tests.store.make_fixture`.

Run it when the newest version changes. A released version's fixture is never rewritten.
"""

import json
import sqlite3
from contextlib import closing
from fractions import Fraction
from pathlib import Path
from typing import get_args, get_type_hints

from bot.core.play import characters, garage, pace
from bot.core.play.options import NO_OPTIONS, GameOptions
from bot.core.rules.base import Value
from bot.core.rules.events import CoreEvent
from bot.core.rules.state import ServerSettings
from bot.core.store import channels
from bot.core.store.files import migrate
from bot.games import GAMES
from bot.games.foresight.play import journey_gm, journeys, moves, sealing
from bot.games.foresight.play.options import TypedTraits
from bot.games.foresight.play.orders import Orders, Sealed
from bot.games.nanochrome.play import journeys as trips
from bot.games.nanochrome.play import setup as races
from bot.games.nanochrome.rules.people import DiceSetting
from bot.migrations import MIGRATIONS
from tests.support.dice import Loaded
from tests.support.offline import ANN, BO, GM, Offline

FIXTURES = Path(__file__).with_name("fixtures")
LEG = {"roll": None, "onward": False, "options": NO_OPTIONS}


def stored_shapes():
    """The fields of everything that is stored as JSON, by its class."""
    shapes = {}

    def note(kind):
        for part in get_args(kind):
            note(part)
        if not isinstance(kind, type) or not kind.__module__.startswith("bot."):
            return
        owner = next((game.key for game in GAMES if game.key in kind.__module__), "core")
        if (name := f"{owner}.{kind.__name__}") not in shapes:
            is_model = issubclass(kind, Value)
            fields = {n: f.annotation for n, f in kind.model_fields.items()} if is_model else get_type_hints(kind)
            shapes[name] = sorted(fields) if is_model else list(fields)
            for annotation in fields.values():
                note(annotation)

    of_games = [kind for game in GAMES for kind in (game.sheet, game.character, *game.scenes, *game.events)]
    for kind in (CoreEvent, ServerSettings, DiceSetting, Sealed, pace.Clock, *of_games):
        note(kind)
    return shapes


def play(connection):
    game = Offline(Loaded(usual=30), connection)
    game.do(ANN, garage.add, name="Bess", base="old rover")
    kit = GameOptions(TypedTraits(skills="Groundcraft 18", weapon="Revolver"))
    game.do(ANN, characters.set_, name="Kit", npc=False, options=kit)
    game.do(GM, journeys.start, vehicle="Amphibious ATV", route="600 km road, 50 km sea", driver=BO, options=NO_OPTIONS)
    game.do(GM, journey_gm.pursue, journey_gm.Rival("Horse", "450 km", Fraction(10), False, None, None), False)
    game.do(BO, journeys.leg, **LEG)
    game.start("Bess", "Ranger", ANN, BO, range=3)
    game.do(GM, pace.set_pace, "chase", 24, False)
    game.do(BO, lambda ctx: sealing.seal(ctx, sealing.find_orders(ctx)[0], Orders(floor=1, standing=True)))
    game.do(ANN, moves.bid, 2, None)
    game.do(ANN, moves.pass_, None)

    nano = Offline(Loaded(usual=3), connection, channel_id=2)
    nano.do(GM, lambda ctx: channels.set_system(ctx.tx, 1, 2, "nanochrome"))
    nano.do(ANN, garage.add, name="Wasp", base="motorbike")
    nano.do(
        GM, races.start, quarry="Wasp", pursuer="Road Car", quarry_driver=ANN, pursuer_driver=None, options=NO_OPTIONS
    )
    nano.do(BO, trips.start, vehicle="Van", route="3000 km", driver=None, options=NO_OPTIONS)
    nano.do(BO, trips.leg, **LEG)


if __name__ == "__main__":
    path = FIXTURES / f"v{len(MIGRATIONS)}.db"
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        migrate(connection, MIGRATIONS)
        play(connection)
        connection.execute("VACUUM")
    shapes = [f"  {json.dumps(name)}: {json.dumps(fields)}" for name, fields in sorted(stored_shapes().items())]
    path.with_suffix(".json").write_text("{\n" + ",\n".join(shapes) + "\n}\n")
