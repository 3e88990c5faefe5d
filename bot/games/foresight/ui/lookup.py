"""ForeSight's help, and its entries for `/rules`."""

from functools import cache

from bot.core.rules.names import squash
from bot.core.ui.lookup.entries import Entry, read_entries
from bot.games.foresight.rules.weapons import WEAPONS
from bot.games.foresight.ui.figures import figures
from bot.games.foresight.ui.sheets import weapon

HELP = """**Your first chase** (ForeSight)
1 · The GM types `/chase start`, naming two vehicles and their drivers. One with no driver drives itself.
2 · **Bid.** The lower the bid, the harder everyone's rolls. The last bidder says who moves first.
3 · **Maneuver.** Each button shows its chance of success and of crashing, from your skill (PCS), acceleration (Pur), \
handling (Man) and lowest safe bid (Red). For a stunt of your own, press **Trick**.
4 · The quarry escapes at Range 7, and is caught if it crashes or surrenders.

**Not all online at once?** Press **Orders** and **Seal**, and the bot plays your turn as you said. \
Next turn, press **Same again**.

`/chase status` · where things stand
`/chase gm undo` · take back an action
`/travel estimate`, `/travel start` · a journey
`/vehicle list` · what there is to drive
`/character set` · your skills, if you like
`/rules` · ask a question
`/redline todo` · what is waiting for you"""


@cache
def entries() -> dict[str, Entry]:
    found = read_entries("foresight", figures())
    for one in WEAPONS.values():
        text, id_ = weapon(one).partition(": ")[2] + ".", squash(one.name)
        found[id_] = Entry(id=id_, system="foresight", title=one.name, text=text, section="4.0", see=("fire", "jams"))
    return found
