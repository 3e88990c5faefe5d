"""H5: a round, resolved in order of initiative once everyone has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.core.rules.base import Event
from bot.core.rules.dice import Dice
from bot.core.rules.events import Seated, TurnOpened
from bot.games.nanochrome.rules import actions, moves, riggers
from bot.games.nanochrome.rules import round_events as events
from bot.games.nanochrome.rules.chase import Chase, Entrant
from bot.games.nanochrome.rules.moves import Move
from bot.games.nanochrome.rules.people import DiceChoice, Person, roll


def actors(chase: Chase) -> list[tuple[Entrant, Person]]:
    return [(entrant, person) for entrant in chase.running() for person in entrant.crew if person.able]


def open_round(chase: Chase) -> tuple[Chase, list[Event]]:
    """A place lasts one round, and its obstacle with it."""
    chase = chase.but(place=chase.ahead[0] if chase.ahead else None, ahead=chase.ahead[1:])
    entered = [events.PlaceEntered(place=chase.place)] if chase.place else []
    return chase, [TurnOpened(turn=chase.turn), *entered] if chase.in_rounds else []


def relieve_drivers(chase: Chase) -> tuple[Chase, list[Event]]:
    """N15: whoever is first able, a player before an NPC, takes the wheel from a driver who is down."""
    told: list[Event] = []
    for entrant in chase.running():
        if not entrant.driver.able:
            relief = min((one for one in entrant.riders if one.able), key=lambda one: one.seat is None)
            if entrant.link:
                entrant, left = riggers.transfer_out(entrant)
                told.append(left)
            chase = chase.with_vehicle(entrant.driven_by(relief))
            told.append(Seated(who=relief.who, vehicle=entrant.name, role="driver"))
    return chase, told


def play_round(chase: Chase, chosen: Mapping[int, Move], choice: DiceChoice, dice: Dice) -> tuple[Chase, list[Event]]:
    """`chosen` has a move for each of the actors, by their id."""
    run = _Round(chase, choice, dice)
    run.roll_initiative()
    order = sorted(actors(run.chase), key=lambda actor: -(actor[1].initiative or 0))
    steps = []
    for entrant, person in order:
        if moves.drives(entrant, person) and (free := moves.manoeuvre(chase, entrant)):
            steps.append((person.id, free))
        steps.append((person.id, chosen[person.id]))
    for person_id, move in sorted(steps, key=lambda step: step[1].deed != "evade"):
        run.act(person_id, move)
    return _closed(chase, run)


def _closed(before: Chase, run: "_Round") -> tuple[Chase, list[Event]]:
    def rested(entrant: Entrant) -> Entrant:
        """N10: until the next round, a rigger may take any of this one's wounds."""
        link, new = entrant.link, entrant.taken - before[entrant.id].taken
        excess = link.excess if link and new else 0
        return entrant.but(evading=False, link=link and link.but(fresh_wounds=new + excess, excess=excess))

    chase, relieved = relieve_drivers(run.chase.with_each(rested))
    chase, opened = open_round(chase.but(turn=chase.turn + 1))
    return chase, [*run.told, *relieved, *opened]


@dataclass
class _Round:
    chase: Chase
    choice: DiceChoice
    dice: Dice
    told: list[Event] = field(default_factory=list)

    def put(self, entrant: Entrant, told: list[Event] | None = None) -> None:
        self.chase = self.chase.with_vehicle(entrant)
        self.told += told or ()

    def roll_initiative(self) -> None:
        """Once for each person, as their first round is resolved."""
        rolls = []
        for entrant, person in actors(self.chase):
            if person.initiative is None:
                made = roll(self.choice, (person.bonus("intelligence"),), None, self.dice)
                self.put(self.chase[entrant.id].with_person(person.but(initiative=made.total)))
                rolls.append(events.Initiative(person.who, entrant.name, made))
        if rolls:
            self.told.append(events.InitiativeRolled(rolls=tuple(sorted(rolls, key=lambda one: -one.roll.total))))

    def act(self, person_id: int, move: Move) -> None:
        entrant, person = self.chase.aboard(person_id)
        idle = events.Idled(who=person.who, vehicle=entrant.name, why="chosen", say=move.say)
        if not self.chase.contested:
            return
        if entrant.out or not person.able:
            self.told.append(idle.but(why="vehicle_out" if entrant.out else "down", say=""))
            return
        if moves.why_not(self.chase, entrant, person, move) and move != moves.manoeuvre(self.chase, entrant):
            self.told.append(idle.but(why="stunt_done" if move.deed == "stunt" else "target_out", say=""))
        elif move.deed != "sit-tight":
            self._attempt(entrant, person, move)
        elif person.seat:
            self.told.append(idle)
        if moves.must_avoid(self.chase, entrant, person) and move.deed != "avoid":
            self._collide(entrant.id)

    def _attempt(self, entrant: Entrant, person: Person, move: Move) -> None:
        chase = self.chase
        if moves.drives(entrant, person):
            self.put(entrant.but(guided=False))
        if move.deed == "shoot":
            return self._shoot(entrant, person, move, moves.shot(chase, entrant, person, move))
        task = moves.task(chase, entrant, person, move)
        assert task
        made = roll(self.choice, task.modifiers, task.target, self.dice)
        attempt = events.Attempt(who=person.who, vehicle=entrant.name, round=chase.turn, say=move.say, roll=made)
        return self._follow(self.chase[entrant.id], move, attempt)

    def _follow(self, entrant: Entrant, move: Move, attempt: events.Attempt) -> None:
        succeeded, facts = attempt.roll.succeeded, dict(attempt)
        match move.deed:
            case "evade":
                self.put(entrant.but(evading=succeeded), [events.Evaded(**facts)])
            case "avoid":
                self.told.append(events.Avoided(**facts))
                if not succeeded:
                    self._collide(entrant.id)
            case "guide":
                guided = events.Guided(**facts, outdone=entrant.guided)
                self.put(entrant.but(guided=entrant.guided or succeeded), [guided])
            case "stunt":
                tried = events.StuntTried(**facts, gain=move.terms.gain, tight=self.chase.tight)
                self.put(entrant.but(stunt=move.terms.gain if succeeded else None), [tried])
            case "ram":
                target = self.chase[move.target or 0]
                self.told.append(events.Rammed(**facts, target=target.name))
                struck = [target] if entrant.size > target.size else [target, entrant]
                for one in struck if succeeded else ():
                    self.put(*actions.wounded(one, 1))
            case "shoot" | "sit-tight":
                raise AssertionError("neither is an attempt of this kind")

    def _shoot(self, entrant: Entrant, person: Person, move: Move, shot: actions.Shot) -> None:
        target, (fired, *results) = actions.shoot(self.chase[move.target or 0], shot, self.choice, self.dice)
        weapon = entrant.weapon_of(person)
        assert weapon and isinstance(fired, actions.ShotAt)
        self.put(target, [fired.but(weapon=weapon.name, source=entrant.name, say=move.say), *results])

    def _collide(self, entrant_id: int) -> None:
        assert self.chase.place
        if not self.chase[entrant_id].out:
            self.put(*actions.collide(self.chase[entrant_id], self.chase.place.speed, "side"))
