"""NanoChrome's vehicles, characters and single checks as cards."""

from bot.core.play.table import Table
from bot.core.rules.base import Refusal, listed
from bot.core.ui import single
from bot.core.ui.boards import answer, comparison, follow_ups, summary
from bot.core.ui.cards import Button, Card, details, lines, paragraphs, route
from bot.core.ui.garage import ownership
from bot.core.ui.presses import Press, pressed
from bot.core.ui.text import bold, count, plain, prose, signed
from bot.games.nanochrome.play import vehicles
from bot.games.nanochrome.play.vehicles import Checked, Shown
from bot.games.nanochrome.rules.actions import defence
from bot.games.nanochrome.rules.people import WIRED_BONUS, Character
from bot.games.nanochrome.rules.vehicles import ARMOURS, ROWS, SPEEDS, Machine, Model
from bot.games.nanochrome.ui.story import working


def _defence(speed: int, protection: int | None = None) -> int:
    return sum(part.value for part in defence(speed, protection))


def state(machine: Machine) -> str:
    speed = f"{SPEEDS[machine.speed_class].name}{' under a heavy load' if machine.loaded else ''}"
    wounds = f"{machine.taken} of {count(machine.capacity, 'wound')} taken"
    return details(
        [
            f"Speed {machine.speed_class} ({speed})",
            f"size {machine.size}",
            wounds,
            "no armour" if machine.armour == "none" else f"{machine.armour} armour",
            ("**out of service**" if machine.out_of_service else ""),
            f"rigged, pool {machine.link.pool}" if machine.link else None,
        ]
    )


def _round(machine: Machine) -> str:
    if not machine.link:
        return f"Its driver gets one action a round, whatever their initiative. Wired in: {signed(WIRED_BONUS)}."
    rigger, place = plain(machine.link.rigger.name) or "A rigger", "aboard" if machine.link.aboard else "remotely"
    return (
        f"{rigger} has transferred in, {place}. Each round "
        f"they have one action and one manoeuvre, keep their initiative bonuses, and drive at {signed(WIRED_BONUS)}."
    )


@answer.register
def _(shown: Shown) -> Card:
    machine, (sheet, kept) = shown.machine, shown.found
    armour, moving = ARMOURS[machine.armour], machine.speed_class
    suggested = [
        figure
        for figure in ("speed", "size", "wounds", "armour")
        if sheet.base and figure not in ROWS[sheet.base].from_book and getattr(sheet, figure) is None
    ]
    return Card(
        paragraphs(
            lines(
                details([bold(machine.name), sheet.base if kept else None]),
                state(machine),
                f"Top speed {machine.top_speed:,} km/h",
                f"Equipment: {prose(machine.equipment)}" if machine.equipment else None,
            ),
            lines(
                f"Defence {_defence(0)} stationary, {_defence(moving)} moving",
                f"Someone aboard: defence {_defence(moving, 0)} moving, plus their protection",
                f"Least calibre that wounds it: {armour.calibre}",
                f"Its armour takes {armour.dice}d6 off damage to people" if armour.dice else None,
            ),
            _round(machine),
            f"*The bot's suggestion, not the book's: {listed(suggested)}.*" if suggested else None,
            ownership(kept),
        ),
        public=True,
    )


@comparison.register
def _(first: Shown, second: Shown) -> Card:
    machines = (first.machine, second.machine)
    entries = (
        lines(bold(one.name), state(one), f"{one.top_speed:,} km/h · defence {_defence(one.speed_class)} moving")
        for one in machines
    )
    return Card(paragraphs(*entries), public=True)


@summary.register
def _(model: Model) -> str:
    return state(model.parked())


@summary.register
def _(character: Character) -> str:
    scores = (
        f"Dexterity {character.dexterity}, Intelligence {character.intelligence}, Constitution {character.constitution}"
    )
    return details([scores, ("rigger" if character.rigger else "")])


@answer.register
def _(character: Character) -> Card:
    return Card(
        lines(
            bold(character.name),
            summary(character),
            details(
                [
                    count(character.hit_points, "hit point"),
                    f"protection {signed(character.protection)}",
                    count(character.wounds, "wound"),
                ]
            ),
            f"Neural interface: {signed(WIRED_BONUS)} to driving" if character.interface else "No neural interface",
        )
    )


@answer.register
def _(checked: Checked) -> Card:
    title = details(
        [bold(checked.name) if checked.name else None, "**Success**" if checked.roll.succeeded else "**Failure**"]
    )
    return Card(lines(title, working(checked.roll)), public=True)


@follow_ups.register
def _(machine: Machine) -> list[Button]:
    if not (machine.link and machine.link.aboard and machine.link.fresh_wounds and machine.garage_id):
        return []
    return [
        Button("Rigger takes a wound", route("absorb", machine.garage_id, machine.taken, machine.link.fresh_wounds))
    ]


@pressed("absorb")
def _absorb(table: Table, press: Press) -> Card | None:
    kept = table.shelf(Model).get(int(press.args[0]))
    link = kept.record.link if kept else None
    if not kept or not link or [str(kept.record.taken), str(link.fresh_wounds)] != press.args[1:]:
        raise Refusal("That wound has been taken, or the vehicle has changed since. Use /vehicle transfer.")
    return single.result(table, vehicles.transfer(table, kept.record.name, "wound"))
