"""A chase turn: bid, order, maneuvers, fire, end."""

from dataclasses import replace

from bot.core.rules.base import Event, Refusal, nearest
from bot.core.rules.dice import Dice
from bot.core.rules.events import Seated, TurnOpened
from bot.core.rules.names import narration
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.actions import (
    Action,
    Bid,
    ChangeMode,
    Fire,
    Maneuver,
    Order,
    Pass,
    Quit,
    RuleTrick,
    TakeWheel,
)
from bot.games.foresight.rules.chase.fire import fire
from bot.games.foresight.rules.chase.legal import decisions, legal_bids, may_quit, not_now
from bot.games.foresight.rules.chase.maneuvers import COUNTDOWN, MANEUVERS, free, lost_at, tasks, why_barred
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.safety import safety_cause, safety_roll
from bot.games.foresight.rules.chase.state import LOWEST_BID, Chase, Entrant, MadeBid, Outcome, PendingTrick
from bot.games.foresight.rules.rolls import Check, Modifier
from bot.games.foresight.rules.scales import LOST

FATIGUE_A_TURN = {"unladen": 1, "laden": 2, "burdened": 4}

ANSWERS = {
    Bid: "bid",
    Pass: "bid",
    Order: "order",
    Maneuver: "maneuver",
    Fire: "fire",
    RuleTrick: "trick",
    TakeWheel: "wheel",
}
"""The kind of decision that each action answers. The others can be made out of turn."""


def apply(chase: Chase, action: Action, dice: Dice) -> tuple[Chase, list[Event]]:
    """Play one action, and everything after it that needs no decision."""
    asked = {(one.kind, one.person.id if one.kind == "fire" else one.entrant.id) for one in decisions(chase)}
    if not asked or (type(action) in ANSWERS and (ANSWERS[type(action)], action.by) not in asked):
        raise not_now(chase)
    if isinstance(action, Maneuver | Fire):
        action = replace(action, say=narration(action.say))
    run = Run(chase, dice)
    match action:
        case Bid():
            _bid(run, action)
        case Pass():
            if not chase.bids:
                raise Refusal("The quarry must open the bidding, at 2 or lower.")
            run.put(run[action.by].but(passed=True), [events.Passed(vehicle=run[action.by].name)])
        case Order():
            run.set(phase="maneuver", first=action.first)
            run.tell(events.OrderChosen(vehicle=run[action.by].name, bid=chase.bid, first=action.first))
        case Maneuver():
            _maneuver(run, action)
        case RuleTrick():
            rule_trick(run, action)
        case Fire():
            fire(run, action)
        case Quit():
            _quit(run, action)
        case ChangeMode():
            _change_mode(run, action)
        case TakeWheel():
            _take_wheel(run, action)
    return settle(run)


def settle(run: Run) -> tuple[Chase, list[Event]]:
    """Move on through the turn until somebody is awaited or the chase is over."""
    for entrant in run.chase.running():
        if entrant.damage.disabled:
            run.take_out(entrant.id, "disabled")
        elif not any(person.able for person in entrant.crew):
            run.take_out(entrant.id, "driverless")
    if run.chase.trick and run[run.chase.trick.by].out:
        run.set(trick=None)
    while not run.chase.over and not decisions(run.chase):
        if run.chase.phase == "fire" or not run.chase.bids:
            _end_turn(run)
        else:
            run.set(phase={"bid": "order", "order": "maneuver", "maneuver": "fire"}[run.chase.phase])
    return run.chase, run.events


def _bid(run: Run, bid: Bid) -> None:
    chase = run.chase
    if bid.ef not in (legal := legal_bids(chase)):
        standing = f"The bid stands at {chase.bid}. " if chase.bids else ""
        raise Refusal(f"{standing}Bid from {legal[0]} down to {LOWEST_BID}{', or pass' if chase.bids else ''}.")
    entrants = tuple(one.but(passed=False) if one.passed else one for one in chase.entrants)
    run.set(bids=(*chase.bids, MadeBid(bid.by, bid.ef)), entrants=entrants)
    run.tell(events.BidMade(vehicle=run[bid.by].name, ef=bid.ef, opens=None if chase.bids else chase.turn))


def _maneuver(run: Run, move: Maneuver) -> None:
    chase, entrant, rule = run.chase, run[move.by], MANEUVERS[move.kind]
    if reason := why_barred(chase, entrant, move.kind):
        raise Refusal(f"{entrant.name} cannot make that maneuver: {reason}.")
    if (rule.needs_target or move.target is not None) and move.target not in rule.targets(chase, entrant):
        raise Refusal(f"That target is not an opponent {'at Range 0' if rule.needs_target else 'in contact'}.")
    if move.kind == "trick":
        return _propose_trick(run, move)

    net = chase.net(entrant)
    checks: list[Check] = []
    for task in tasks(chase, move, net, entrant.driving(net.mode), chase.bid):
        checks.append(task.read(checks[0].die, checks[0].typed) if checks else task.roll(run.dice, move.roll))
    _announce(run, move, checks)
    rule.play(run, move, checks)
    return _finish_move(run, move.by, checks)


def _announce(run: Run, move: Maneuver, checks: list[Check]) -> None:
    aimed = move.target is not None and (MANEUVERS[move.kind].needs_target or move.kind == "trick")
    target = run[move.target].name if aimed and move.target is not None else None
    run.tell(
        events.Maneuvered(vehicle=run[move.by].name, kind=move.kind, target=target, say=move.say, checks=tuple(checks))
    )


def _finish_move(run: Run, by: int, checks: list[Check]) -> None:
    run.put(run[by].but(moved=True))
    failed = not all(check.succeeded for check in checks)
    if cause := safety_cause(run.chase.net(run[by]), run.chase.bid, failed):
        safety_roll(run, by, cause)


def _propose_trick(run: Run, move: Maneuver) -> None:
    if not move.say:
        raise Refusal("A Trick needs words: put what you try in the say option, for the GM to rule on.")
    if move.roll is not None:
        raise Refusal("A Trick is rolled after the GM's ruling. Give the GM your roll then.")
    run.set(trick=PendingTrick(move.by, move.say, move.target))
    run.tell(events.TrickProposed(vehicle=run[move.by].name, say=move.say))


def rule_trick(run: Run, ruling: RuleTrick) -> None:
    """R34: the GM's terms move the range to the Trick's target, or to every opponent."""
    chase, entrant = run.chase, run[ruling.by]
    assert chase.trick
    run.set(trick=None)
    terms = {name: getattr(ruling, name) for name in ("allowed", "modifier", "gain", "loss", "forces")}
    run.tell(events.TrickRuled(vehicle=entrant.name, terms=narration(ruling.terms), **terms))
    if not ruling.allowed:
        return
    task = entrant.driving(entrant.current_mode).at(Modifier("bid", chase.bid), Modifier("trick", ruling.modifier))
    check = task.roll(run.dice, ruling.roll)
    _announce(run, Maneuver(entrant.id, "trick", chase.trick.target), [check])
    ground = ruling.gain if check.succeeded else -ruling.loss
    for pair in chase.contacts(entrant):
        if chase.trick.target in (None, pair.opponent(entrant)):
            if pair in free(chase, entrant):
                run.move(pair, pair.range + (ground if entrant.side == "quarry" else -ground))
            if ruling.forces and check.succeeded:
                safety_roll(run, pair.opponent(entrant), "forced")
    _finish_move(run, entrant.id, [check])


def check_quit(chase: Chase, entrant: Entrant) -> None:
    if entrant.out:
        raise Refusal(f"{entrant.name} is already out of the chase.")
    if not may_quit(chase, entrant):
        raise Refusal(f"{entrant.name}'s side made the standing bid, so it must move before it can quit.")


def _quit(run: Run, action: Quit) -> None:
    check_quit(run.chase, run[action.by])
    run.take_out(action.by, "quit")


def _change_mode(run: Run, action: ChangeMode) -> None:
    entrant = run[action.by]
    if entrant.out or entrant.moved:
        raise Refusal(f"{entrant.name} can change mode only before its maneuver.")
    if action.mode not in entrant.other_modes():
        raise Refusal(f"{entrant.name} is in that mode already, or cannot use it in this terrain.")
    run.put(entrant.but(mode=action.mode), [events.ModeChanged(vehicle=entrant.name, mode=action.mode)])


def _take_wheel(run: Run, action: TakeWheel) -> None:
    if action.person is None:
        return run.take_out(action.by, "driverless")
    entrant, person = run.chase.aboard(action.person)
    seated = Seated(who=person.who, vehicle=entrant.name, role="driver")
    return run.put(entrant.boarded(person.but(role="driver")), [seated])


def _end_turn(run: Run) -> None:
    for entrant in run.chase.running():
        if entrant.moved and (entrant.specs.on_foot or entrant.muscle_powered):
            driver = entrant.driver.tired_by(FATIGUE_A_TURN[entrant.driver.load])
            tired = events.Tired(who=driver.who, vehicle=entrant.name, left=nearest(driver.fatigue_left))
            run.put(entrant.with_person(driver), [tired])
    for quarry in run.chase.running("quarry"):
        for pair in run.chase.contacts(quarry):
            if pair.range >= (lost_at(run[pair.pursuer], quarry) if quarry.climbed and not pair.held else LOST):
                run.lose_contact(pair)
        if not run.chase.contacts(quarry):
            run.take_out(quarry.id, "escaped")

    goes_on = bool(run.chase.running("quarry"))
    for pursuer in run.chase.running("pursuers"):
        # One that ends the chase beside a stopped quarry has caught it, not lost it.
        shaken_off = all(pair.lost for pair in run.chase.pairs if pair.pursuer == pursuer.id)
        if shaken_off or (goes_on and not run.chase.contacts(pursuer)):
            run.take_out(pursuer.id, "dropped")
    if goes_on:
        _open_turn(run)
    else:
        outcome = _outcome(run.chase)
        run.set(over=True, outcome=outcome)
        run.tell(events.ChaseDecided(outcome=outcome))


def _outcome(chase: Chase) -> Outcome:
    escaped = [one.out == "escaped" for one in chase.entrants if one.side == "quarry"]
    if any(escaped):
        return "escaped" if all(escaped) else "split"
    return "caught" if chase.running("pursuers") else "wrecked"


def _open_turn(run: Run) -> None:
    chase = run.chase
    entrants = tuple(one.but(passed=False, moved=False, climbed=False) for one in chase.entrants)
    pairs = tuple(pair.but(gained=0) if pair.gained else pair for pair in chase.pairs)
    run.set(turn=chase.turn + 1, phase="bid", bids=(), fired=(), entrants=entrants, pairs=pairs)
    run.tell(TurnOpened(turn=run.chase.turn))
    for quarry in run.chase.running("quarry"):
        for pair in run.chase.contacts(quarry):
            if pair.countdown is not None:
                run.move(pair, COUNTDOWN[pair.countdown], "countdown", countdown=pair.countdown + 1)
