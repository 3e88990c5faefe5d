"""What autocomplete offers. Each function takes the text typed so far."""

from collections.abc import Iterable

from bot.core.play import shelves
from bot.core.play.systems import system_of
from bot.core.play.table import Table
from bot.core.rules.base import Refusal
from bot.core.rules.names import LABEL, similar
from bot.core.ui.cards import Option
from bot.games.foresight.rules.craft import Craft
from bot.games.foresight.rules.people import SKILLS
from bot.games.foresight.rules.ratings import TYPES
from bot.games.foresight.rules.terrain import TERRAINS, read_terrain
from bot.games.foresight.rules.vehicles import MODIFICATIONS, leading_modification, words_of
from bot.games.foresight.rules.weapons import WEAPONS
from bot.games.nanochrome.rules.vehicles import ARMOURS

MOST = 25


def _among(text: str, names: Iterable[str], detail: str = "") -> list[Option]:
    return [Option(f"{name}{LABEL}{detail}" if detail else name, name) for name in similar(text, names, MOST)]


def garage(table: Table, text: str) -> list[Option]:
    names = shelves.suggest(table, system_of(table).sheet, text, MOST)
    return [Option(f"{name}{LABEL}garage", name) for name in names]


def vehicles(table: Table, text: str) -> list[Option]:
    """The garage first, then the catalogue with any modifications that have been typed."""
    sheet = system_of(table).sheet
    own = [Option(f"{name}{LABEL}garage", name) for name in table.shelf(sheet).names(text, MOST)]
    if len(own) == MOST:
        return own
    catalogue = sheet.catalogue()
    stock = [Option(name, name) for name, one in catalogue.items() if one.matches(text)]
    mods: list[str] = []
    words = words_of(text)[:12] if "mods" in sheet.model_fields else []
    while words and (found := leading_modification(words)):
        mods, words = [*mods, found[0]], list(found[1])
    if mods:
        names = (" ".join([*mods, name]) for name in similar(" ".join(words), catalogue, MOST))
        stock += [Option(name, name) for name in names]
    return [*own, *stock] or [*garage(table, text), *_among(text, catalogue)]


def in_chase(table: Table, text: str) -> list[Option]:
    return _among(text, [vehicle.name for vehicle in table.live("chase").vehicles])


def targets(table: Table, text: str) -> list[Option]:
    """For a single action: this channel's scenes first."""
    playing = [vehicle.name for scene in table.state.running for vehicle in scene.vehicles]
    here = _among(text, dict.fromkeys(playing), "in play here")
    return [*here, *(option for option in vehicles(table, text) if option.value not in playing)]


def characters(table: Table, text: str) -> list[Option]:
    return [Option(name, name) for name in shelves.suggest(table, system_of(table).character, text, MOST)]


def armours(table: Table, text: str) -> list[Option]:
    return _among(text, ARMOURS) if table.system == "nanochrome" else []


def _foresight(table: Table) -> None:
    if not any(scene.system == "foresight" for scene in table.state.running):
        table.require_system("foresight")


def terrains(table: Table, text: str) -> list[Option]:
    _foresight(table)
    codes = {terrain.name: code for code, terrain in TERRAINS.items()}
    try:
        understood = [TERRAINS[read_terrain(text)].name]
    except Refusal:
        understood = []
    names = dict.fromkeys([*understood, *similar(text, codes, MOST)])
    return [Option(f"{name}{LABEL}value {TERRAINS[codes[name]].value}", name) for name in names]


def modifications(table: Table, text: str) -> list[Option]:
    _foresight(table)
    done, comma, last = text.rpartition(",")
    names = (f"{done}{comma} {name}".strip() for name in similar(last, MODIFICATIONS, MOST))
    return [Option(name, name) for name in names]


def modes(table: Table, text: str) -> list[Option]:
    crafts = [one for scene in table.state.running for one in scene.vehicles if isinstance(one, Craft)]
    return _among(text, {mode.name: None for craft in crafts for mode in craft.vehicle.modes if mode.name})


def weapons(table: Table, text: str) -> list[Option]:
    _foresight(table)
    done, mark, last = text.rpartition(";")
    names = (f"{done}{mark} {name}".strip() for name in similar(last, WEAPONS, MOST) if ":" not in last)
    return [Option(name, name) for name in names]


def skills(table: Table, text: str) -> list[Option]:
    _foresight(table)
    return _among(text, SKILLS)


def types(table: Table, text: str) -> list[Option]:
    _foresight(table)
    return _among(text, TYPES)
