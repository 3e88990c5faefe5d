"""Time passing for a party and its rival, who share one route and one clock (R19)."""

from collections.abc import Sequence
from fractions import Fraction

from bot.core.rules.base import Event
from bot.core.rules.dice import Dice
from bot.core.rules.events import Rested
from bot.core.rules.route import length
from bot.games.foresight.rules.journey.events import MishapPlaced, PursuitChanged, Turnabout
from bot.games.foresight.rules.journey.legs import mishap, roll_leg
from bot.games.foresight.rules.journey.speeds import spells
from bot.games.foresight.rules.journey.state import REST_HOURS, Group, Journey, Party, Spell
from bot.games.foresight.rules.scales import WITHIN_SIGHT, scale_for


def km_at_range(journey: Journey, range_: int) -> Fraction:
    return Fraction(scale_for(party.moves for party in journey.vehicles).metres[range_], 1000)


def resting(party: Party, hours: Fraction) -> Party:
    return party.but(ahead=(party.standstill(hours, then="refreshed"),))


def pass_time(journey: Journey, dice: Dice, told: list[Event], stop: Fraction | None = None) -> Journey:
    """Play out all that lies ahead of the party, unless its rival comes in sight or it reaches the stop first."""
    while journey.party.ahead:
        spell = journey.party.ahead[0]
        hours = min(spell.hours, (stop - journey.covered) / spell.speed) if stop and spell.speed else spell.hours
        if rival := journey.rival:
            rival = _with_plan(journey, rival, hours, dice, told)
            hours = _until_in_sight(journey, rival, min(hours, rival.ahead[0].hours))
            journey = journey.with_rival(_advance((rival,), hours, dice, told)[0])
        journey = journey.with_group(_advance(journey.group, hours, dice, told)).but(clock=journey.clock + hours)
        journey = watch_rival(journey, told)
        if journey.covered == stop:
            journey = _halted(journey)
    return journey


def _until_in_sight(journey: Journey, rival: Party, most: Fraction) -> Fraction:
    closing = (journey.party.ahead[0].speed - rival.ahead[0].speed) * (-1 if journey.pursuer else 1)
    unseen = max(Fraction(), journey.gap - km_at_range(journey, WITHIN_SIGHT))
    return min(most, unseen / closing) if closing > 0 else most


def _halted(journey: Journey) -> Journey:
    return journey.but(party=journey.party.but(ahead=()))


def pursuit_changed(journey: Journey, how: Turnabout) -> PursuitChanged:
    assert journey.rival
    return PursuitChanged(quarry=journey.rival.name, how=how, gap=journey.gap, hunts=journey.pursuer is not None)


def watch_rival(journey: Journey, told: list[Event]) -> Journey:
    if not (rival := journey.rival):
        return journey
    if journey.gap <= km_at_range(journey, WITHIN_SIGHT):
        fleeing = journey.group if journey.pursuer else (rival,)
        if not any(one.can_run for one in fleeing):  # R39
            told.append(pursuit_changed(journey, "caught"))
            return _halted(journey).without_rival()
        told.append(pursuit_changed(journey, "closed"))
        return _halted(journey).with_rival(rival.but(ahead=())).but(contact=True)
    if journey.quarry and rival.km >= length(journey.route):
        told.append(pursuit_changed(journey, "got away"))
        return journey.without_rival()
    return journey


def _with_plan(journey: Journey, rival: Party, hours: Fraction, dice: Dice, told: list[Event]) -> Party:
    """R39: a rival that rolls its own legs rests when it must, and stays where a mishap stops it."""
    if rival.ahead:
        return rival
    if not rival.can_run or rival.steady == 0:
        return rival.but(ahead=(rival.standstill(hours),))
    if speed := rival.steady:
        steady = next(spells([(rival, lambda *_: speed)], journey.route, None))
        return rival.but(ahead=(steady.but(at_wheel=False),))
    if not rival.hours_left:
        told.append(Rested(vehicle=rival.name, hours=Fraction(REST_HOURS)))
        return resting(rival, Fraction(REST_HOURS))
    ahead, rolled = roll_leg(journey, (rival,), rival.hasty, dice)
    told += rolled
    return rival.but(ahead=ahead)


def _advance(group: Group, hours: Fraction, dice: Dice, told: list[Event]) -> Group:
    spell, *later = group[0].ahead
    done = hours == spell.hours
    moved = [_travelled(one, spell, hours) for one in group]
    if done and spell.then == "mishap":
        moved, later = _meet_trouble(moved, spell, later, dice, told)
    ahead = later if done else [spell.but(hours=spell.hours - hours), *later]
    return (moved[0].but(ahead=tuple(ahead)), *moved[1:])


def _meet_trouble(
    group: list[Party], spell: Spell, later: list[Spell], dice: Dice, told: list[Event]
) -> tuple[list[Party], list[Spell]]:
    """H4: one vehicle's delay or stop holds them all."""
    tenths = dict(spell.trouble)
    struck = tenths or [group[0].name]
    after = []
    for one in group:
        if one.name in struck:
            one, rolled = mishap(one, dice)
            told += [MishapPlaced(vehicle=one.name, tenths=tenths[one.name])] if tenths else []
            told += rolled
        after.append(one)
    return with_one_delay(after, later)


def with_one_delay(group: Sequence[Party], later: Sequence[Spell] = ()) -> tuple[list[Party], list[Spell]]:
    """The vehicles, and what lies ahead of them once the delays that some have just met are shared."""
    delay = max((one.ahead for one in group), key=len)
    stopped = any(one.halt or not one.driver.able for one in group)
    return [one.but(ahead=()) for one in group], [] if stopped else [*delay, *later]


def _travelled(party: Party, spell: Spell, hours: Fraction) -> Party:
    crew = []
    for person in party.crew:
        if spell.at_wheel and party.specs.on_foot:
            person = person.tired_by(hours * party.fatigue_rate(person.load))
        if hours == spell.hours and spell.then == "refreshed":
            person = person.but(hours_driven=Fraction(), fatigue_spent=Fraction())
        elif person.role != "driver" and not party.specs.on_foot:  # R17
            off = person.hours_off + hours
            person = person.but(hours_off=off, hours_driven=Fraction() if off >= REST_HOURS else person.hours_driven)
        elif spell.at_wheel:
            person = person.but(hours_driven=person.hours_driven + hours, hours_off=Fraction())
        crew.append(person)
    party = party.but(km=party.km + spell.speed * hours, terrain=spell.terrain, crew=tuple(crew), ahead=())
    return party.but(airborne=party.moves == "air") if spell.speed else party
