"""NanoChrome's help, and its entries for `/rules`. They quote figures from the rules, so the two cannot disagree."""

from functools import cache

from bot.core.rules.base import listed
from bot.core.ui.cards import pairs
from bot.core.ui.lookup.entries import Entry, read_entries
from bot.core.ui.text import signed
from bot.games.nanochrome.rules import actions, chase, journey, moves, people, vehicles
from bot.games.nanochrome.rules.weapons import STOCK

HELP = """**Your first chase** (NanoChrome)
1 · The GM presses **Play a chase**, below, or types `/chase start`. Everyone presses **Take the wheel** or **Hop in**.
2 · Each round, press **My move** and pick one thing: shoot, ram, evade, guide or a stunt. The buttons show the odds.
3 · Put the other side out of service, or be the faster after the last round. In tight streets, the smaller wins.
Without `rounds`, `/chase start` gives the verdict at once, and **Play it out** makes a scene of it.

`/scene list`, `/scene new` · more chases, and your own
`/chase gm add`, `seat`, `hazard` · more vehicles, NPCs and obstacles
`/vehicle drive`, `shoot`, `collide` · one roll, with no chase
`/vehicle transfer` · for riggers
`/vehicle list` · what there is to drive
`/travel estimate`, `/travel start` · a journey
`/character set` · your traits and weapon, if you like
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
        "chase": chase,
        "journey": journey,
        "moves": moves,
        "stunt": moves.Terms(),
        "stock": pairs((one.name, f"{one.calibre}, {one.damage}") for one in STOCK.values()),
        "places": listed(map(str, vehicles.PLACES.values())),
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
