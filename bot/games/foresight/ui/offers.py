"""The rules' legal actions, each with a label that says what it risks."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.ui.text import clip, percent
from bot.core.ui.voice import Voice
from bot.games.foresight.rules.chase import tricks
from bot.games.foresight.rules.chase.bidding import Bid, Pass
from bot.games.foresight.rules.chase.crew import Guide, Hinder, Patch, SitTight, Stunt
from bot.games.foresight.rules.chase.decision import Decision
from bot.games.foresight.rules.chase.firing import Fire, aims
from bot.games.foresight.rules.chase.initiative import Order
from bot.games.foresight.rules.chase.maneuvering import ChangeMode, Maneuver, Quit, pursue_or_flee
from bot.games.foresight.rules.chase.odds import WHOLE, Forecast, chance, hit_chance
from bot.games.foresight.rules.chase.places import Divert
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.chase.tricks import Accept, RuleTrick
from bot.games.foresight.rules.chase.turn import Action, legal_actions
from bot.games.foresight.rules.chase.wheel import TakeWheel
from bot.games.foresight.rules.hits import Aimed
from bot.games.foresight.rules.people import Person
from bot.games.foresight.ui import terms


class Offer(NamedTuple):
    action: Action
    label: str
    detail: str = ""
    """For a menu, which has room for it."""

    @property
    def code(self) -> str:
        return code(self.action)


def code(action: Action) -> str:
    """Tells one decision's offers apart, in a control's id."""
    return ".".join(str(part) for part in (type(action).__name__, *_choice(action)) if part is not None)


def _choice(action: Action) -> Sequence[object]:
    match action:
        case Bid():
            return [action.ef]
        case Order():
            return [action.first]
        case Maneuver():
            return [action.kind, action.target]
        case ChangeMode():
            return [action.mode]
        case Fire():
            return [action.target, action.at]
        case RuleTrick():
            return [action.allowed]
        case Accept():
            return [action.goes_ahead]
        case TakeWheel():
            return [action.person]
        case Divert():
            return [action.stay]
        case _:
            return []


def offers(chase: Chase, decision: Decision, voice: Voice) -> list[Offer]:
    labels = _Labels(chase, decision, voice)
    return [labels.offer(action) for action in legal_actions(chase, decision)]


def shot_label(chase: Chase, entrant: Entrant, person: Person, target: int, at: Aimed | None) -> str:
    aim = aims(chase, entrant, person, at).get(target)
    odds = percent(hit_chance(aim)) if aim else "out of reach now"
    return f"Fire at {clip(chase[target].name, 24)}{f': {terms.PARTS[at]}' if at else ''} · {odds}"


class _Labels:
    def __init__(self, chase: Chase, decision: Decision, voice: Voice) -> None:
        self.chase, self.decision, self.voice = chase, decision, voice
        self.entrant, self.own = decision.entrant, Forecast(chase, decision.entrant)
        pair = chase.nearest(self.entrant)
        self.theirs = Forecast(chase, chase[pair.opponent(self.entrant)]) if pair else None

    def offer(self, action: Action) -> Offer:
        chase = self.chase
        match action:
            case Bid():
                return self._bid(action, f"Bid {action.ef}", action.ef)
            case Pass():
                return self._bid(action, "Pass", chase.bid)
            case Order():
                return Offer(action, "We move first" if action.first == self.entrant.side else "They move first")
            case Maneuver():
                return self._maneuver(action)
            case Quit():
                return Offer(action, "Surrender" if self.entrant.side == "quarry" else "Break off")
            case ChangeMode():
                return Offer(action, f"Use {action.mode} mode")
            case Fire():
                if action.target is None:
                    return Offer(action, "Hold fire")
                return Offer(action, shot_label(chase, self.entrant, self.decision.person, action.target, action.at))
            case RuleTrick():
                return Offer(action, "Give terms…" if action.allowed else "Refuse it")
            case Accept():
                assert chase.trick and chase.trick.terms is not None
                odds = percent(chance(tricks.task(chase, chase.trick.terms)))
                return Offer(action, f"Go ahead · {odds}" if action.goes_ahead else "Think again")
            case TakeWheel():
                if action.person is None:
                    return Offer(action, "Nobody: it is out")
                return Offer(action, f"{self.voice.label(chase.aboard(action.person)[1].who)} drives")
            case Divert():
                return Offer(action, "Stay here a turn" if action.stay else "Skip that place")
            case Guide() | Hinder() | Patch() | Stunt() | SitTight():
                raise ValueError("a crew action is sealed from its own panel")

    def _bid(self, action: Action, name: str, ef: int) -> Offer:
        move = pursue_or_flee(self.entrant)
        odds = self.own.plain(ef)
        theirs = self.theirs.plain(ef).crash if self.theirs else 0
        detail = f"{terms.MANEUVERS[move.kind].name} would succeed {percent(odds.success, WHOLE)} of the time"
        return Offer(action, f"{name} · {terms.risks(self.entrant, odds.crash, theirs)}", detail)

    def _maneuver(self, move: Maneuver) -> Offer:
        words, chase = terms.MANEUVERS[move.kind], self.chase
        if move.kind == "trick":
            return Offer(move, "Trick…", words.means)
        odds = self.own.odds(move, chase.bid)
        if move.kind == "hold":
            return Offer(move, f"Hold · crash {percent(odds.crash, WHOLE)}", words.means)
        if move.target is None:
            return Offer(move, f"{words.name} · {terms.odds(odds, self.entrant)}", words.means)
        theirs = odds.success * Forecast(chase, chase[move.target]).safety(chase.bid)[0] // 100
        name = f"{words.name} {clip(chase[move.target].name, 24)}"
        return Offer(move, f"{name} · {terms.risks(self.entrant, odds.crash, theirs)}", words.means)
