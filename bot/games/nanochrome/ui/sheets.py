"""NanoChrome's vehicles, characters and single checks as cards."""

from bot.core.play.context import ActionContext, Context
from bot.core.play.options import GameOptions
from bot.core.rules.base import Refusal, listed
from bot.core.ui import vehicle_actions
from bot.core.ui.cards import Button, Card, details, lines, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.garage import ownership
from bot.core.ui.text import bold, clip, count, escaped, prose, signed
from bot.games.nanochrome.play import transfers, vehicles
from bot.games.nanochrome.play.options import SingleCheck
from bot.games.nanochrome.rules.actions import defence
from bot.games.nanochrome.rules.people import WIRED_BONUS, Character, DiceSetting
from bot.games.nanochrome.rules.riggers import may_take_wound
from bot.games.nanochrome.rules.vehicles import ARMOURS, ROWS, SPEEDS, Sheet, Vehicle
from bot.games.nanochrome.rules.weapons import STOCK, Weapon
from bot.games.nanochrome.ui.working import working


def _defence(speed: int, protection: int | None = None) -> int:
    return sum(part.value for part in defence(speed, protection))


def _weapon(weapon: Weapon) -> str:
    suggested = ", the bot's suggestion" if STOCK.get(weapon.name) == weapon else ""
    return f"{escaped(weapon.name)} ({weapon.calibre} calibre, {clip(weapon.damage, 40)}{suggested})"


def state(vehicle: Vehicle) -> str:
    speed = f"{SPEEDS[vehicle.speed_class].name}{' under a heavy load' if vehicle.loaded else ''}"
    wounds = f"{vehicle.taken} of {count(vehicle.capacity, 'wound')} taken"
    return details(
        [
            f"Speed {vehicle.speed_class} ({speed})",
            f"size {vehicle.size}",
            wounds,
            "no armour" if vehicle.armour == "none" else f"{vehicle.armour} armour",
            ("**out of service**" if vehicle.out_of_service else ""),
            f"rigged, pool {vehicle.link.pool}" if vehicle.link else None,
        ]
    )


def _round(vehicle: Vehicle) -> str:
    if not vehicle.link:
        return f"Its driver gets one action a round, whatever their initiative. Wired in: {signed(WIRED_BONUS)}."
    rigger, place = escaped(vehicle.link.rigger.name) or "A rigger", "aboard" if vehicle.link.aboard else "remotely"
    return (
        f"{rigger} has transferred in, {place}. Each round "
        f"they have one action and one manoeuvre, keep their initiative bonuses, and drive at {signed(WIRED_BONUS)}."
    )


def vehicle_card(ctx: Context, *, name: str, options: GameOptions) -> Card:
    shown = vehicles.show(ctx, name)
    vehicle, (sheet, stored) = shown.vehicle, shown.found
    armour, moving = ARMOURS[vehicle.armour], vehicle.speed_class
    suggested = [
        figure
        for figure in ("speed", "size", "wounds", "armour")
        if sheet.base and figure not in ROWS[sheet.base].from_book and getattr(sheet, figure) is None
    ]
    return Card(
        paragraphs(
            lines(
                details([bold(vehicle.name), sheet.base if stored else None]),
                state(vehicle),
                f"Top speed {vehicle.top_speed:,} km/h",
                f"Equipment: {prose(vehicle.equipment)}" if vehicle.equipment else None,
                *(f"Mounted: {_weapon(one)}" for one in vehicle.weapons),
            ),
            lines(
                f"Defence {_defence(0)} stationary, {_defence(moving)} moving",
                "Nobody rides in a drone"
                if vehicle.unmanned
                else f"Someone aboard: defence {_defence(moving, 0)} moving, plus their protection",
                f"Least calibre that wounds it: {armour.calibre}",
                f"Its armour takes {armour.dice}d6 off damage to people"
                if armour.dice and not vehicle.unmanned
                else None,
            ),
            _round(vehicle),
            f"*The bot's suggestion, not the book's: {listed(suggested)}.*" if suggested else None,
            ownership(stored),
        ),
        public=True,
    )


def comparison(ctx: Context, *, first: str, second: str, options: GameOptions) -> Card:
    both = [vehicles.show(ctx, name).vehicle for name in (first, second)]
    entries = (
        lines(bold(one.name), state(one), f"{one.top_speed:,} km/h · defence {_defence(one.speed_class)} moving")
        for one in both
    )
    return Card(paragraphs(*entries), public=True)


def summary(record: Sheet | Character) -> str:
    return state(record.parked()) if isinstance(record, Sheet) else _scores(record)


def _scores(character: Character) -> str:
    scores = (
        f"Dexterity {character.dexterity}, Intelligence {character.intelligence}, Constitution {character.constitution}"
    )
    return details([scores, ("rigger" if character.rigger else "")])


def character_card(character: Character) -> Card:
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
            f"Weapon: {_weapon(character.weapon)}" if character.weapon else "No weapon",
        )
    )


def check_card(ctx: Context, *, character: str | None, modifier: int, options: GameOptions) -> Card:
    checked = vehicles.check(ctx, character, modifier, options.of(SingleCheck))
    title = details(
        [bold(checked.name) if checked.name else None, "**Success**" if checked.roll.succeeded else "**Failure**"]
    )
    return Card(lines(title, working(checked.roll)), public=True)


def settings(ctx: Context) -> str:
    return f"Dice: **{ctx.settings_of(DiceSetting).dice}**"


def follow_ups(vehicle: Vehicle) -> list[Button]:
    if not (vehicle.link and may_take_wound(vehicle) and vehicle.garage_id):
        return []
    take = TakeWound(garage_id=vehicle.garage_id, taken=vehicle.taken, fresh=vehicle.link.fresh_wounds)
    return [Button("Rigger takes a wound", take)]


class TakeWound(Control):
    tag = "absorb"

    garage_id: int
    taken: int
    fresh: int

    def press(self, ctx: ActionContext, answers: Answers) -> Card | None:
        stored = ctx.records(Sheet).get(self.garage_id)
        link = stored.record.link if stored else None
        if not stored or not link or (stored.record.taken, link.fresh_wounds) != (self.taken, self.fresh):
            raise Refusal("That wound has been taken, or the vehicle has changed since. Use /vehicle transfer.")
        return vehicle_actions.result(ctx, transfers.transfer(ctx, stored.record.name, "wound"))
