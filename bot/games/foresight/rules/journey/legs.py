"""Rolling a leg, and the mishaps and landings that may come of it."""

from collections.abc import Mapping
from fractions import Fraction

from bot.core.rules.base import Event, Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.route import between
from bot.games.foresight.rules.damage import Status
from bot.games.foresight.rules.hits import damaged, injure_all
from bot.games.foresight.rules.journey import events
from bot.games.foresight.rules.journey.speeds import HASTY, NORMAL, cruising, spells
from bot.games.foresight.rules.journey.state import Group, Journey, Party, Spell, Trouble
from bot.games.foresight.rules.people import Person
from bot.games.foresight.rules.ratings import surface_barrier
from bot.games.foresight.rules.rolls import Modifier, Task
from bot.games.foresight.rules.terrain import TERRAINS

DELAY_DIE = 5  # R13
MISHAP_MODIFIER = -3
MISHAP_DAMAGE: dict[int, Status] = {2: "light", 3: "medium", 4: "heavy", 7: "Inc 4", 10: "Inc 5"}
MISHAP_DC = {4: 4, 7: 8, 10: 10}

NONE_TYPED: Mapping[str, int] = {}
_GROUND_KINDS: Mapping[str, events.Kind] = {"tracked": "tracks", "crawler": "tracks", "hovercraft": "hover"}
Rolled = tuple[Party, list[Event]]


def leg_task(journey: Journey, party: Party) -> Task:
    """R37: a leg is rolled with the skill of the mode that it starts in."""
    terrain = next(between(journey.route, party.km)).terrain
    return party.driving(party.in_terrain(terrain).mode)


def kind_of(party: Party) -> events.Kind:
    mode = party.current_mode
    if party.specs.on_foot:
        return "swimmer" if mode.moves == "water" else "foot"
    if mode.moves != "ground":
        return "air" if mode.moves == "air" else "submarine" if mode.type == "submarine" else "boat"
    return "animal" if party.handling == "ride" else _GROUND_KINDS.get(mode.type, "wheels")


def roll_leg(
    journey: Journey,
    group: Group,
    hasty: bool,
    dice: Dice,
    navigator: Person | None = None,
    typed: Mapping[str, int] = NONE_TYPED,
    until: Fraction | None = None,
) -> tuple[tuple[Spell, ...], list[Event]]:
    """Roll a leg for each vehicle, and lay out what lies ahead of them all (H4). No time passes yet."""
    if hasty and any(one.specs.on_foot for one in group):
        raise Refusal("There is no hasty travel on foot. Choose a faster pace instead.")
    checks = [leg_task(journey, one).roll(dice, typed.get(one.name)) for one in group]
    told: list[Event] = [
        events.LegRolled(vehicle=one.name, hasty=hasty, check=check) for one, check in zip(group, checks, strict=True)
    ]
    hours, bearing = min(one.hours_left for one in group), 1
    if navigator:
        check = navigator.task("Navigation").roll(dice)
        told.append(events.Navigated(who=navigator.who, check=check))
        if (bearing := check.qr) == 10:  # R14
            at_cruise = spells([(one, cruising) for one in group], journey.route, hours, until)
            wandering = Spell(hours=sum((spell.hours for spell in at_cruise), Fraction()), terrain=group[0].terrain)
            return (wandering,), [*told, events.GotLost(hours=wandering.hours)]
    results = [(one, max(check.qr, bearing)) for one, check in zip(group, checks, strict=True)]
    delays = [_delay(journey, one, dice) for one, qr in results if qr == (7 if hasty else 10)]
    wait = [group[0].standstill(max(delay.hours for delay in delays))] if delays else []
    if delays and not hasty:
        return tuple(wait), [*told, *delays]
    speeds = HASTY if hasty else NORMAL
    way = list(spells([(one, speeds.get(qr, cruising)) for one, qr in results], journey.route, hours, until))
    for one in (one for one, qr in results if qr == 10):
        way = _with_mishap(way, Trouble(one.name, dice.roll(10)))
    return (*wait, *way), [*told, *delays]


def _delay(journey: Journey, party: Party, dice: Dice) -> events.Delayed:
    die = dice.roll(DELAY_DIE) if journey.delay_hours is None else None
    hours = Fraction(die or journey.delay_hours or 0)
    return events.Delayed(vehicle=party.name, hours=hours, die=die, kind=kind_of(party))


def _with_mishap(leg: list[Spell], trouble: Trouble) -> list[Spell]:
    """R15: split the leg where the mishap comes, that share of its distance along."""
    km = Fraction(trouble.tenths, 10) * sum(spell.hours * spell.speed for spell in leg)
    index = 0
    while km > leg[index].hours * leg[index].speed:
        km -= leg[index].hours * leg[index].speed
        index += 1
    spell = leg[index]
    hours = km / spell.speed
    after = [spell.but(hours=spell.hours - hours)] if hours < spell.hours else []
    before = spell.but(hours=hours, then="mishap", trouble=(trouble,) if after else (*spell.trouble, trouble))
    return [*leg[:index], before, *after, *leg[index + 1 :]]


def mishap(party: Party, dice: Dice, landing: bool = False) -> Rolled:
    net = party.in_terrain()
    man = net.mode.man if net.mode.moves == "air" and not landing else net.man  # R37
    check = party.driving(net.mode).at(Modifier("man", man), Modifier("mishap", MISHAP_MODIFIER)).roll(dice)
    told: list[Event] = [events.MishapRolled(vehicle=party.name, km=party.km, check=check, kind=kind_of(party))]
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


def why_no_landing(party: Party, terrain: str) -> str | None:
    mode = party.in_terrain(terrain).mode
    over_ground = mode.moves == "air" and TERRAINS[terrain].ground != "sky"
    return surface_barrier(mode.type, TERRAINS[terrain]) if over_ground else None


def landing(party: Party, dice: Dice, roll: int | None = None) -> Rolled:
    """R9: QR7 goes round again, and QR10 is a mishap."""
    net = party.in_terrain()
    if why_no_landing(party, party.terrain):
        return party.but(halt=None), [events.CannotLand(vehicle=party.name, type=net.mode.type, terrain=party.terrain)]
    check = party.driving(net.mode).at(Modifier("terrain", -net.mtv)).roll(dice, roll)
    party = party.but(halt="landing" if check.qr == 7 else None, airborne=check.qr == 7)
    party, told = mishap(party, dice, landing=True) if check.qr == 10 else (party, [])
    return party, [events.LandingRolled(vehicle=party.name, check=check), *told]
