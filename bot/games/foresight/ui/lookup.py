"""ForeSight's help, and its entries for `/rules`."""

from functools import cache

from bot.core.rules.names import squash
from bot.core.ui.lookup.entries import Entry, read_entries
from bot.games.foresight.rules.weapons import WEAPONS
from bot.games.foresight.ui.figures import figures
from bot.games.foresight.ui.sheets import weapon

HELP = """**Your first chase** (ForeSight)
1 · The GM presses **Play a chase**, below, or types `/chase start`. Everyone presses **Take the wheel** or **Hop in**.
2 · Each turn, press **My move** and pick one thing. The buttons show the odds, and the order does not matter.
3 · **The driver** chooses how hard to push: a lower bid makes every driver's roll harder, theirs too.
4 · **Everyone else** can fire, guide the driver, hinder an opponent, patch damage or try a stunt.
5 · The quarry escapes at Range 7, and is caught if it crashes or surrenders.

Next turn, **Same again** repeats your choice. **Details** has the figures.

`/scene list`, `/scene new` · more chases, and your own
`/chase status` · where things stand
`/chase gm add`, `place`, `hazard` · more vehicles, and scenery
`/chase gm undo` · take back an action
`/travel estimate`, `/travel start` · a journey
`/vehicle list` · what there is to drive
`/character set` · your skills and weapon, if you like
`/rules` · ask a question
`/redline todo` · what is waiting for you"""


@cache
def entries() -> dict[str, Entry]:
    found = read_entries("foresight", figures())
    for one in WEAPONS.values():
        text, id_ = weapon(one).partition(": ")[2] + ".", squash(one.name)
        asks = tuple(f"{one.name} {figure}" for figure in ("damage", "range", "stats"))
        found[id_] = Entry(
            id=id_, system="foresight", title=one.name, text=text, section="4.0", asks=asks, see=("fire", "jams")
        )
    return found
