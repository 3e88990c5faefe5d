"""One chase of a forecast, played by the real rules. It sees no orders."""

from bot.core.play.forecasts import USUAL_PARTY, OwnDice, Tally, party_of
from bot.core.rules.dice import Dice
from bot.core.rules.scene import MAX_VEHICLES
from bot.games.foresight.play import npc
from bot.games.foresight.play.tempers import TEMPERS
from bot.games.foresight.rules.chase import gm
from bot.games.foresight.rules.chase.crew import Guide
from bot.games.foresight.rules.chase.decision import Decision
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase
from bot.games.foresight.rules.chase.turn import Action, legal_actions, play_on
from bot.games.foresight.rules.people import Person

MOST_TURNS = 40


def with_a_party(chase: Chase) -> Chase:
    """If nobody has a seat yet, the usual table takes the open wheels, and the rest go with the first."""
    if any(one.carries_members for one in chase.entrants):
        return chase
    run, party = Run(chase, OwnDice(0)), [chase[one.id] for one in party_of(chase)]
    for place in range(USUAL_PARTY):
        first, player = run[party[0].id], Person(seat=place + 1)
        if place < len(party):
            run.put(party[place].with_person(party[place].driver.but(seat=player.seat)))
        elif first.specs.on_foot and len(run.chase.entrants) < MAX_VEHICLES:
            gm.run_with(run, player, first)
        elif first.free_places:
            gm.seat(run, first.id, first.as_rider(player))
    return run.chase


def assumed(chase: Chase, decision: Decision) -> Action:
    """Players drive as a steady NPC does. Riders fire if they might hit, and otherwise guide."""
    if decision.for_gm or decision.kind == "accept":
        return legal_actions(chase, decision)[0]
    if decision.kind == "crew" and decision.person.seat:
        return Guide(decision.person.id)
    style = "steady" if decision.person.seat or decision.entrant.style == "manual" else decision.entrant.style
    return npc.choose(chase, decision, TEMPERS[style])


def play_once(start: Chase, dice: Dice, tally: Tally) -> None:
    run = Run(start, dice)
    play_on(run, assumed, start.turn + MOST_TURNS - 1)
    end, party = run.chase, [one for one in start.entrants if one.carries_members]
    tally.endings[end.turn, end.outcome in ("escaped", "split")] += 1
    tally.caught += end.outcome == "caught"
    tally.turns += end.turn - start.turn + 1
    tally.crashed += any(end[one.id].out == "crashed" and not one.out for one in party)
    players = [(person, end.aboard(person.id)[1]) for one in party for person in one.crew if person.seat]
    harmed = [after.wounds for before, after in players if after.wounds.points > before.wounds.points]
    tally.hurt += bool(harmed)
    tally.killed += any(wounds.status == "dead" for wounds in harmed)
