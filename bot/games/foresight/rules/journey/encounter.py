"""A chase on the road: it takes the party's vehicles, and gives them back."""

from collections.abc import Sequence
from fractions import Fraction

from bot.core.rules.base import Refusal
from bot.core.rules.dice import Dice
from bot.core.rules.events import Began
from bot.core.rules.route import length
from bot.core.rules.scene import Side
from bot.games.foresight.rules.chase.gm import enter
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.journey.clock import km_at_range, pursuit_changed
from bot.games.foresight.rules.journey.events import Turnabout
from bot.games.foresight.rules.journey.moves import BLOCKED, Moved, arrive_if_there
from bot.games.foresight.rules.journey.state import Journey, Party
from bot.games.foresight.rules.scales import LOST, WITHIN_SIGHT


def runners(journey: Journey) -> list[Party]:
    """R44: a vehicle that has broken down takes no part."""
    if journey.chasing:
        raise Refusal(BLOCKED["chase"])
    if not (found := [one for one in journey.group if one.can_run]):
        raise Refusal(f"{journey.party.name} has stopped and cannot run, so there can be no chase.")
    return found


def begin_chase(journey: Journey, dice: Dice) -> tuple[Journey, Run]:
    """R19: at range 5, with the same vehicles, people, damage and terrain."""
    if not (journey.rival and journey.contact):
        raise Refusal("Nobody is in sight. The GM can start a chase here with /chase start.")
    fleeing, chasing = runners(journey), [journey.rival]
    if journey.quarry:
        fleeing, chasing = chasing, fleeing
    run = Run(Chase(terrain=fleeing[0].terrain, people=journey.people), dice, [Began(slot="chase")])
    sides: dict[Side, Sequence[Party]] = {"quarry": fleeing, "pursuers": chasing}
    for side, vehicles in sides.items():
        for one in vehicles:
            enter(run, one, side, WITHIN_SIGHT, one.terrain)
    return journey.but(chasing=True), run


def after_chase(journey: Journey, chase: Chase) -> Moved:
    returned = {one.name: one for one in chase.entrants}
    for one in journey.vehicles:
        journey = journey.put(_back(one, returned[one.name])) if one.name in returned else journey
    journey = _each_in_one_place(journey.but(chasing=False, people=chase.people), chase)
    if not journey.rival or journey.rival.name not in returned:
        return arrive_if_there(journey, [])
    fled = journey.group if journey.pursuer else [journey.rival]
    caught = all(returned[one.name].out not in (None, "escaped") for one in fled if one.name in returned)
    return arrive_if_there(*_pursuit_after(journey.but(contact=False), caught))


def _pursuit_after(journey: Journey, caught: bool) -> Moved:
    """R39: a pursuit that the chase has not settled goes on from the distance of range 6."""
    assert journey.rival
    gap = Fraction() if caught else km_at_range(journey, LOST - 1)
    rival = journey.rival.but(km=journey.covered + (-gap if journey.pursuer else gap), ahead=())
    journey = journey.with_rival(rival)
    how: Turnabout = "resumed"
    if caught:
        how = "caught"
    elif journey.pursuer and not rival.can_run:
        how = "shaken off"
    elif rival.km >= length(journey.route):
        how = "got away"
    return journey if how == "resumed" else journey.without_rival(), [pursuit_changed(journey, how)]


def _back(party: Party, entrant: Entrant) -> Party:
    # On foot only the leader ran.
    waited = [one for one in party.crew[1:] if party.specs.on_foot and one.id != entrant.driver.id]
    party = party.but(hull=entrant.hull, crew=(*entrant.crew, *waited)).out_of_the_chase()
    if party.specs.on_foot or not (entrant.out == "crashed" or entrant.damage.disabled):
        return party
    return party.broken_down()


def _each_in_one_place(journey: Journey, chase: Chase) -> Journey:
    """A member who got into another vehicle during the chase has left the one that took no part."""
    ran = {one.name for one in chase.entrants}
    moved = {person.seat for one in journey.vehicles if one.name in ran for person in one.crew} - {None}
    for one in journey.group:
        if one.name not in ran:
            driver = one.driver.but(seat=None, name="") if one.driver.seat in moved else one.driver
            journey = journey.put(one.but(crew=(driver, *(rider for rider in one.crew[1:] if rider.seat not in moved))))
    return journey
