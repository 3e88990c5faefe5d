"""NanoChrome's help, and its entries for `/rules`. They quote figures from the rules, so the two cannot disagree."""

from functools import cache

from bot.core.rules.base import listed
from bot.core.ui.cards import pairs
from bot.core.ui.lookup.entries import Entry, read_entries
from bot.core.ui.text import signed
from bot.games.nanochrome.rules import actions, journey, people, vehicles

HELP = """**Your first chase** (NanoChrome)
1 · The GM types `/chase start`, naming two vehicles and their drivers.
2 · The verdict comes at once: the faster wins, or in tight streets the smaller.
3 · On a tie, each driver presses **Roll** when next online.
4 · Play what happens on the way with `/vehicle drive`, `shoot` and `collide`. The GM can then press **Verdict again**.

`/vehicle list` · what there is to drive
`/vehicle transfer` · for riggers
`/travel estimate`, `/travel start` · a journey
`/character set` · your traits, if you like
`/rules` · ask a question
`/redline todo` · what is waiting for you"""


@cache
def entries() -> dict[str, Entry]:
    moving, person = vehicles.SPEEDS[1:], people.Person()
    armours = {
        one.name: f"{one.calibre}; {f'{one.dice}d6' if one.dice else 'nothing'} off"
        for one in vehicles.ARMOURS.values()
    }
    figures = {
        "actions": actions,
        "journey": journey,
        "people": people,
        "vehicles": vehicles,
        "speeds": pairs(enumerate((speed.name for speed in moving), 1)),
        "class_speeds": listed(str(speed.kmh) for speed in moving),
        "armours": pairs(armours.items()),
        "directions": listed(f"{signed(change)} {way}" for way, change in actions.DIRECTIONS.items() if change),
        "collisions": pairs((speed.name, speed.collision) for speed in moving),
        "defences": pairs((speed.name, speed.defence) for speed in vehicles.SPEEDS),
        "default_scores": f"{person.dexterity} in each characteristic, and {person.hit_points} hit points",
    }
    return read_entries("nanochrome", figures)
