"""Sealed orders: what they say, and when they hold."""

from typing import Literal, Self

from pydantic import Field, model_validator

from bot.core.play import sealed
from bot.core.play.context import ActionContext
from bot.core.play.sealed import Choice, SealedChoice
from bot.core.rules.base import Refusal
from bot.core.rules.scene import Side
from bot.games.foresight.rules.chase.firing import in_reach, loaded
from bot.games.foresight.rules.chase.state import LOWEST_BID, OPENING_BID, Chase, Entrant, Terms
from bot.games.foresight.rules.hits import Aimed
from bot.games.foresight.rules.people import Person

CrewAction = Literal["guide", "hinder", "patch", "stunt", "sit-tight"]


class Orders(Choice):
    floor: int | None = Field(None, ge=LOWEST_BID, le=OPENING_BID)
    open: int | None = Field(None, ge=LOWEST_BID, le=OPENING_BID)
    first: Side | None = None
    kind: str | None = None
    close_kind: str | None = None
    bail: int | None = Field(None, ge=0, le=99)
    """Quit rather than face more than this chance of crashing, as a percentage."""
    target: int | None = None
    fire: bool = False
    at: Aimed | None = None
    roll: int | None = Field(None, ge=1, le=100)
    """For the shot, a die thrown at the table."""
    action: CrewAction | None = None
    skill: str = ""
    patient: int | None = None
    """Whom to patch. Left out, it is the vehicle or else the first who needs it."""
    terms_first: bool = False

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.open is not None and self.floor is not None and self.open < self.floor:
            raise Refusal(f"You cannot open at {self.open} with a floor of {self.floor}. Lower the floor.")
        if (self.has_trick or self.action == "stunt") and not self.say:
            raise Refusal("That needs words: put what you try in the say option, for the GM to rule on.")
        return self

    @property
    def lowest(self) -> int | None:
        return self.open if self.floor is None else self.floor

    @property
    def has_trick(self) -> bool:
        return "trick" in (self.kind, self.close_kind)

    @property
    def for_driving(self) -> bool:
        return self.lowest is not None or self.bail is not None or bool(self.first or self.kind or self.close_kind)

    def again(self) -> Self:
        """For a later turn. Narration, and so a Trick, is told once, and a typed roll is used once."""
        kind, close_kind = (None if one == "trick" else one for one in (self.kind, self.close_kind))
        return self.but(say="", roll=None, kind=kind, close_kind=close_kind)


class Sealed(SealedChoice[Orders]):
    early: bool = False
    """They also cover the shot that is left in the turn before."""
    ruling: Terms | None = None
    """The GM's terms for a stunt, given ahead of its moment."""

    def covers(self, turn: int) -> bool:
        return super().covers(turn) or (self.early and super().covers(turn + 1) and turn + 1 == self.turn)

    def awaits_ruling(self, turn: int) -> bool:
        return bool(self.orders and self.orders.action == "stunt" and self.covers(turn) and self.ruling is None)


def load(ctx: ActionContext, chase: Chase) -> dict[int, Sealed]:
    return sealed.load(ctx, chase, Sealed)


def has_an_action(chase: Chase, entrant: Entrant, person: Person) -> bool:
    """H1: whether they are a player's, and ride with a choice to make each turn."""
    return chase.switches.crew_actions and person.seat is not None and person.able and person.id != entrant.driver.id


def has_decisions(chase: Chase, entrant: Entrant, person: Person) -> bool:
    """Whether anything may yet be asked of them this turn."""
    if chase.phase == "place" or not person.able:
        return False
    if has_an_action(chase, entrant, person):
        return person.id not in chase.acted
    if person.id == entrant.driver.id and not entrant.moved:
        return True
    weapons = [weapon for holder, weapon in loaded(chase, entrant) if holder.id == person.id]
    if not weapons or chase.phase == "crew":
        return False
    return chase.phase != "fire" or bool(in_reach(chase, entrant, weapons[0]))


def turn_for(chase: Chase, entrant: Entrant, person: Person) -> int:
    """The turn that orders given now would be for."""
    return chase.turn if has_decisions(chase, entrant, person) else chase.turn + 1
