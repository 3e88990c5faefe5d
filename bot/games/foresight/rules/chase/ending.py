"""Step 5: fatigue is paid, contact is lost, and either the chase is decided or the next turn opens."""

from bot.core.rules.base import nearest
from bot.core.rules.events import TurnOpened
from bot.games.foresight.rules.chase import events, places
from bot.games.foresight.rules.chase.maneuvers import COUNTDOWN, lost_at
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import GAPS_KEPT, Chase, Entrant, Outcome, Pair
from bot.games.foresight.rules.scales import LOST

FATIGUE_A_TURN = {"unladen": 1, "laden": 2, "burdened": 4}


def end_turn(run: Run) -> None:
    _pay_fatigue(run)
    _note_gap(run)
    _lose_contact(run)
    run.chase = run.chase.but(last_bid=run.chase.final_bid, phase="place")


def go_on(run: Run) -> None:
    """Into the next place and the next turn, if there is still a chase."""
    if run.chase.ahead and run.chase.contested:
        places.enter_next(run)
        _lose_contact(run)
    if run.chase.running("quarry"):
        _open_turn(run)
    else:
        outcome = _outcome(run.chase)
        run.chase = run.chase.but(over=True, outcome=outcome)
        run.tell(events.ChaseDecided(outcome=outcome))


def about_to_end(chase: Chase) -> bool:
    """Whether no quarry would be left in contact, if the turn ended as it stands."""
    return all(slipping_away(chase, pair) for quarry in chase.running("quarry") for pair in chase.contacts(quarry))


def _note_gap(run: Run) -> None:
    chase = run.chase
    present = {one.id for one in chase.in_this_turn()}
    ranges = [pair.range for pair in chase.pairs if not pair.lost and {pair.pursuer, pair.quarry} <= present]
    gap = chase.closest.range if chase.closest else min(ranges, default=LOST)
    run.chase = chase.but(gaps=(*chase.gaps, min(gap, LOST))[-GAPS_KEPT:])


def _pay_fatigue(run: Run) -> None:
    for entrant in run.chase.running():
        if entrant.moved and (entrant.specs.on_foot or entrant.muscle_powered):
            driver = entrant.driver.tired_by(FATIGUE_A_TURN[entrant.driver.load])
            tired = events.Tired(who=driver.who, vehicle=entrant.name, left=nearest(driver.fatigue_left))
            run.put(entrant.with_person(driver), [tired])


def slipping_away(chase: Chase, pair: Pair) -> bool:
    """R23, R30: whether the pair loses contact if the turn ends as it stands."""
    quarry = chase[pair.quarry]
    return pair.range >= (lost_at(chase[pair.pursuer], quarry) if quarry.climbed and not pair.held else LOST)


def _lose_contact(run: Run) -> None:
    for quarry in run.chase.running("quarry"):
        for pair in run.chase.contacts(quarry):
            if slipping_away(run.chase, pair):
                run.lose_contact(pair)
        if not run.chase.contacts(quarry):
            run.take_out(quarry.id, "escaped")

    goes_on = bool(run.chase.running("quarry"))
    for pursuer in run.chase.running("pursuers"):
        # One that ends the chase beside a stopped quarry has caught it, not lost it.
        shaken_off = all(pair.lost for pair in run.chase.pairs if pair.pursuer == pursuer.id)
        if shaken_off or (goes_on and not run.chase.contacts(pursuer)):
            run.take_out(pursuer.id, "dropped")


def _outcome(chase: Chase) -> Outcome:
    escaped = [one.out == "escaped" for one in chase.entrants if one.side == "quarry"]
    if any(escaped):
        return "escaped" if all(escaped) else "split"
    if chase.running("pursuers"):
        return "caught"
    broke_off = any(one.out == "quit" and one.out_on == chase.turn for one in chase.entrants if one.side == "pursuers")
    return "abandoned" if broke_off else "wrecked"


def _ready(entrant: Entrant, turn: int) -> Entrant:
    effects = tuple(effect for effect in entrant.effects if effect.turn == turn)
    return entrant.but(passed=False, moved=False, climbed=False, effects=effects)


def _open_turn(run: Run) -> None:
    chase = run.chase
    entrants = tuple(_ready(one, chase.turn + 1) for one in chase.entrants)
    pairs = tuple(pair.but(gained=0) if pair.gained else pair for pair in chase.pairs)
    run.chase = chase.but(turn=chase.turn + 1, phase="bid", bids=(), fired=(), acted=(), entrants=entrants, pairs=pairs)
    run.tell(TurnOpened(turn=run.chase.turn))
    for quarry in run.chase.running("quarry"):
        for pair in run.chase.contacts(quarry):
            if pair.countdown is not None:
                run.move(pair.but(countdown=pair.countdown + 1), COUNTDOWN[pair.countdown], "countdown")
