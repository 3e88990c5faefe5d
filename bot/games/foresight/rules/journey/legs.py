"""Rolling a leg, and the mishaps and landings that may come of it."""

from fractions import Fraction

from bot.core.rules.base import Event, Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.route import between
from bot.games.foresight.rules.damage import Status
from bot.games.foresight.rules.hits import damaged, injure_all
from bot.games.foresight.rules.journey import events
from bot.games.foresight.rules.journey.speeds import HASTY, NORMAL, cruising, spells
from bot.games.foresight.rules.journey.state import Journey, Party, Spell
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.ratings import surface_barrier
from bot.games.foresight.rules.rolls import Modifier, Task
from bot.games.foresight.rules.terrain import TERRAINS

DELAY_DIE = 5  # R13
MISHAP_MODIFIER = -3
MISHAP_DAMAGE: dict[int, Status] = {2: "light", 3: "medium", 4: "heavy", 7: "Inc 4", 10: "Inc 5"}
MISHAP_DC = {4: 4, 7: 8, 10: 10}

Rolled = tuple[Party, list[Event]]


def leg_task(journey: Journey, party: Party) -> Task:
    """R37: a leg is rolled with the skill of the mode that it starts in."""
    terrain = next(between(journey.route, party.km)).terrain
    return party.driving(party.in_terrain(terrain).mode)


def roll_leg(
    journey: Journey,
    party: Party,
    hasty: bool,
    dice: Dice,
    navigator: Person | None = None,
    roll: int | None = None,
) -> Rolled:
    """Roll a leg and lay it out ahead of the party. No time passes yet."""
    if hasty and party.specs.on_foot:
        raise Refusal("There is no hasty travel on foot. Choose a faster pace instead.")
    check = leg_task(journey, party).roll(dice, roll)
    told: list[Event] = [events.LegRolled(vehicle=party.name, hasty=hasty, check=check)]
    qr = check.qr
    at_cruise = list(spells(party, journey.route, cruising, party.hours_left))
    if navigator:
        bearing = navigator.task("Navigation").roll(dice)
        told.append(events.Navigated(who=navigator.who, check=bearing))
        if bearing.qr == 10:  # R14
            wandering = Spell(hours=sum((spell.hours for spell in at_cruise), Fraction()), terrain=party.terrain)
            return party.but(ahead=(wandering,)), [*told, events.GotLost(hours=wandering.hours)]
        qr = max(qr, bearing.qr)

    ahead: list[Spell] = []
    if qr == (7 if hasty else 10):
        die = dice.roll(DELAY_DIE) if journey.delay_hours is None else None
        delay = party.standstill(Fraction(die or journey.delay_hours or 0))
        ahead.append(delay)
        told.append(events.Delayed(vehicle=party.name, hours=delay.hours, die=die))
    if qr != 10:
        ahead += spells(party, journey.route, (HASTY if hasty else NORMAL)[qr], party.hours_left)
    elif hasty:
        tenths = dice.roll(10)
        ahead += _with_mishap(at_cruise, Fraction(tenths, 10))
        told.append(events.MishapPlaced(vehicle=party.name, tenths=tenths))
    return party.but(ahead=tuple(ahead)), told


def _with_mishap(leg: list[Spell], share: Fraction) -> list[Spell]:
    """R15: split the leg where the mishap comes, that share of its distance along."""
    km = share * sum(spell.hours * spell.speed for spell in leg)
    index = 0
    while km > leg[index].hours * leg[index].speed:
        km -= leg[index].hours * leg[index].speed
        index += 1
    spell = leg[index]
    before = spell.but(hours=km / spell.speed, then="mishap")
    after = [spell.but(hours=spell.hours - before.hours)] if before.hours < spell.hours else []
    return [*leg[:index], before, *after, *leg[index + 1 :]]


def mishap(party: Party, dice: Dice, landing: bool = False) -> Rolled:
    net = party.in_terrain()
    man = net.mode.man if net.mode.moves == "air" and not landing else net.man  # R37
    check = party.driving(net.mode).at(Modifier("man", man), Modifier("mishap", MISHAP_MODIFIER)).roll(dice)
    told: list[Event] = [events.MishapRolled(vehicle=party.name, km=party.km, check=check)]
    if not (named := MISHAP_DAMAGE.get(check.qr)):
        return party, told

    damage, track = party.damage, party.track  # R16
    party, harm = damaged(party, damage.one_worse(track) if damage.reaches(named) else damage.at_least(track, named))
    told += harm
    if check.qr in MISHAP_DC:
        party, injuries = injure_all(party, MISHAP_DC[check.qr], dice)
        told += injuries
    if party.damage.reaches("medium"):
        party = party.broken_down()
        assert party.halt
        return party, [*told, events.Halted(vehicle=party.name, halt=party.halt)]
    late = party.standstill(Fraction(1))
    return party.but(ahead=(late, *party.ahead)), [
        *told,
        events.Delayed(vehicle=party.name, hours=late.hours),
    ]


def landing(party: Party, dice: Dice, roll: int | None = None) -> Rolled:
    """R9: QR7 goes round again, and QR10 is a mishap."""
    net = party.in_terrain()
    if surface_barrier(net.mode.type, TERRAINS[party.terrain]):
        return party.but(halt=None), [events.CannotLand(vehicle=party.name, type=net.mode.type, terrain=party.terrain)]
    check = party.driving(net.mode).at(Modifier("terrain", -net.mtv)).roll(dice, roll)
    party = party.but(halt="landing" if check.qr == 7 else None)
    party, told = mishap(party, dice, landing=True) if check.qr == 10 else (party, [])
    return party, [events.LandingRolled(vehicle=party.name, check=check), *told]
