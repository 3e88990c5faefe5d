"""Vehicles, characters and single checks as cards."""

from bot.core.play.context import Context
from bot.core.play.options import GameOptions
from bot.core.rules.base import listed
from bot.core.ui.cards import Button, Card, details, lines, paragraphs
from bot.core.ui.garage import ownership
from bot.core.ui.text import bold, count, escaped, figure, signed, switch
from bot.games.foresight.play import vehicles
from bot.games.foresight.play.options import Show, SingleCheck
from bot.games.foresight.play.vehicles import Shown
from bot.games.foresight.rules.catalogue import ROWS, SUGGESTED
from bot.games.foresight.rules.chase.state import Switches
from bot.games.foresight.rules.damage import thresholds
from bot.games.foresight.rules.people import Character
from bot.games.foresight.rules.ratings import DEFAULT_PACE, Net, permitted, surface_barrier, why_not
from bot.games.foresight.rules.sheet import Sheet
from bot.games.foresight.rules.skills import DEFAULT_PCS, SKILLS, query
from bot.games.foresight.rules.specs import DISCOUNTS, Mode, Specs
from bot.games.foresight.rules.terrain import TERRAINS
from bot.games.foresight.rules.vehicle import Vehicle
from bot.games.foresight.rules.weapons import Weapon
from bot.games.foresight.ui import terms


def _speeds(mode: Mode) -> str:
    return f"Cruise {figure(mode.cruise)}, Max {figure(mode.max)}" if mode.cruise and mode.max else "Speed by pace"


def _mode(mode: Mode, shown: Shown, named: bool) -> str:
    ceiling = f"Ceiling {mode.ceiling:,} m" if mode.ceiling > 0 else None
    if mode.ceiling < 0:
        at = f" at {shown.gravity.normalize():f} g" if shown.gravity else ""
        ceiling = f"Dives to {figure(mode.depth(shown.gravity) if shown.gravity else -mode.ceiling, 0)} m{at}"
    kind = details([f"__{mode.name.capitalize()} mode__" if named else None, f"{mode.type}, {mode.moves}", mode.skill])
    return lines(kind, terms.ratings(mode), _speeds(mode), details([f"Siz {signed(mode.siz)}", ceiling]))


def _price(shown: Shown) -> str | None:
    specs = shown.vehicle.specs
    if specs.price is None:
        return None
    if specs.tl is None:
        return f"{figure(specs.price, 0)} SVU"
    levels = (
        [shown.tl]
        if shown.tl is not None
        else [specs.tl, *(specs.tl + later for later in sorted(DISCOUNTS) if specs.cheaper)]
    )
    prices = [
        f"Not built until TL{figure(specs.tl)}"
        if (price := specs.price_at(tl)) is None
        else f"{figure(price, 0)} SVU at TL{figure(tl)}"
        for tl in levels
    ]
    # R3: the first of a vehicle's rows may have a price of its own.
    basic = next((row.price for row in ROWS if row.name == shown.found.sheet.base), None)
    stock = not shown.found.stored and shown.vehicle.name == shown.found.sheet.base
    return lines(*prices, f"{basic:,} SVU without its water modes" if stock and basic != specs.price else None)


def _net(net: Net, specs: Specs) -> str:
    mode = f"{net.mode.name.capitalize()} mode" if len(specs.modes) > 1 else None
    pace = f" at a {DEFAULT_PACE}" if specs.on_foot else ""
    return lines(details([mode, f"MTV {net.mtv}"]), terms.ratings(net), terms.speeds(net, DEFAULT_PACE) + pace)


def _in_terrain(shown: Shown) -> str | None:
    if not shown.terrain:
        return None
    specs, terrain = shown.vehicle.specs, TERRAINS[shown.terrain]
    title = f"__Terrain: {terrain.name}__ (value {terrain.value})"
    if not permitted(specs, shown.terrain):
        return lines(title, f"It cannot go there: {why_not(specs, shown.terrain)}.")
    net, landing = shown.vehicle.in_terrain(shown.terrain), None
    if net.mode.moves == "air" and terrain.ground != "sky":
        barrier = surface_barrier(net.mode.type, terrain)
        landing = f"It flies over, and cannot land: {barrier}." if barrier else f"Landing roll {signed(-net.mtv)}."
    return lines(title, _net(net, specs), landing)


def weapon(of: Weapon) -> str:
    bands = f"short to {of.short} m, long {of.long_from}-{of.long_to} m"
    figures = f"{of.skill}, PM {signed(of.pm)}, {count(of.shots, 'shot')}, DC {of.dc_text} {of.kind}"
    return f"{escaped(of.name)}: {figures}, {bands}, jams from {of.jam}"


def vehicle_card(ctx: Context, *, name: str, options: GameOptions) -> Card:
    shown = vehicles.show(ctx, name, options.of(Show))
    vehicle, (sheet, stored) = shown.vehicle, shown.found
    specs = vehicle.specs
    origin = " ".join([*sheet.mods, sheet.base or ""]).strip() if stored else None
    like = SUGGESTED.get(sheet.base or "")
    loads = [f"Cargo {specs.cargo:,} kg", f"Pass {specs.passengers:,}"] if not specs.on_foot else []
    track = ", ".join(f"{status} {cell or 'S'}" for status, cell in thresholds(vehicle.track).items())
    damage = terms.condition(vehicle.damage)
    return Card(
        paragraphs(
            lines(
                details([bold(vehicle.name), origin, None if specs.tl is None else f"TL{figure(specs.tl)}"]),
                f"**{damage[0].upper()}{damage[1:]}** ({count(vehicle.damage.points, 'point')})" if damage else None,
            ),
            *(_mode(mode, shown, len(specs.modes) > 1) for mode in specs.modes),
            _in_terrain(shown),
            lines(
                details([f"DT {vehicle.track}", *loads]),
                f"Damage at: {track}",
                details(
                    [
                        (f"Armour {specs.armour}" if specs.armour else ""),
                        (f"carrying {specs.carried:,} kg" if specs.carried else ""),
                    ]
                ),
                *map(weapon, specs.weapons),
                _price(shown),
            ),
            f"*Redline's suggestion, not the book's. It is reasoned as {like}.*" if like else None,
            ownership(stored),
        ),
        public=True,
    )


def comparison(ctx: Context, *, first: str, second: str, options: GameOptions) -> Card:
    def entry(name: str) -> str:
        shown = vehicles.show(ctx, name, options.of(Show))
        vehicle = shown.vehicle
        specs, mode = vehicle.specs, vehicle.specs.modes[0]
        if shown.terrain and permitted(specs, shown.terrain):
            mode = vehicle.in_terrain(shown.terrain).mode
        return lines(
            f"{bold(vehicle.name)} · {mode.type}",
            _in_terrain(shown) or lines(terms.ratings(mode), _speeds(mode)),
            f"DT {vehicle.track} · Siz {signed(mode.siz)} · Pass {specs.passengers:,} · Cargo {specs.cargo:,} kg",
            terms.condition(vehicle.damage),
            _price(shown),
        )

    return Card(paragraphs(entry(first), entry(second)), public=True)


def summary(record: Sheet | Character) -> str:
    if isinstance(record, Character):
        return ", ".join(f"{escaped(name)} {skill.pcs}" for name, skill in record.skills.items()) or "Default skills"
    vehicle = record.parked()
    mode = vehicle.specs.modes[0]
    return details([terms.ratings(mode), _speeds(mode), f"DT {vehicle.track}", terms.condition(vehicle.damage)])


def character_card(character: Character) -> Card:
    skills = [
        f"{escaped(name)}{'' if name in SKILLS else ' †'}: PCS {skill.pcs}, BEF {character.bef(name)}"
        for name, skill in character.skills.items()
    ]
    return Card(
        paragraphs(
            details([bold(character.name), terms.condition(character.in_play(None).wounds, person=True)]),
            next(filter(None, (query(skill.pcs) for skill in character.skills.values())), None),
            lines(*skills, f"{'Other skills' if skills else 'Skills'}: PCS {DEFAULT_PCS} (default)"),
            "† Not one of the book's. It counts only when you name it." if character.skills.keys() - SKILLS else None,
            lines(
                f"Familiarity: environment {character.environment}, gravity {character.gravity}, "
                f"temperature {character.temperature}",
                f"WP {character.willpower} · {character.fatigue} fatigue points to spend · {character.load}",
                weapon(character.weapon) if character.weapon else "No weapon",
                f"Gear: {listed(character.gear)}" if character.gear else None,
            ),
        )
    )


def check_card(ctx: Context, *, character: str | None, modifier: int, options: GameOptions) -> Card:
    checked = vehicles.check(ctx, character, modifier, options.of(SingleCheck))
    check = checked.check
    title = details(
        [
            bold(checked.name) if checked.name else None,
            escaped(check.task.skill),
            "**Success**" if check.succeeded else "**Failure**",
        ]
    )
    return Card(lines(title, terms.skill_working(check)), public=True)


def follow_ups(vehicle: Vehicle) -> list[Button]:
    return []


def settings(ctx: Context) -> str:
    switches = ctx.settings_of(Switches)
    return lines(
        f"Crashes hurt more at low bids: {switch(switches.speed_kills)}",
        f"A failed Pursue, Flee or Climb costs no ground: {switch(switches.gentle_failure)}",
        f"Everyone aboard has an action (house rule H1): {switch(switches.crew_actions)}",
    )
