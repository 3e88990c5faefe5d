"""The options of a shared command that only one game has. Discord shows every game's to everyone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar

from bot.core.play.callers import Member
from bot.core.rules.base import Refusal, Value, listed
from bot.core.rules.game import GameRules, Games
from bot.core.rules.scene import GameKey


@dataclass(frozen=True, kw_only=True)
class Options:
    """One game's own options for one command. Each is None if it was left out."""

    system: ClassVar[GameKey]

    def __init_subclass__(cls, fills: type[Value] | None = None) -> None:
        """Options that fill in a model must be named for its fields."""
        if fills and (strangers := cls.__annotations__.keys() - fills.model_fields.keys()):
            raise TypeError(f"{fills.__name__} has no field for {cls.__name__}'s {listed(sorted(strangers))}")

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}


Own = TypeVar("Own", bound=Options)


class GameOptions:
    """Every game's own options for one use of a command."""

    def __init__(self, *each: Options) -> None:
        self.each = each

    def of(self, kind: type[Own]) -> Own:
        return next((options for options in self.each if isinstance(options, kind)), None) or kind()

    def given(self, system: GameKey) -> dict[str, Any]:
        return {name: value for one in self.each if one.system == system for name, value in one.given().items()}

    def check(self, games: Games[GameRules], played: GameRules) -> None:
        """Refuse an option that the game being played does not have."""
        own = self.given(played.key)
        for options in self.each:
            if foreign := [name for name in options.given() if name not in own]:
                owner = games[options.system].title
                raise Refusal(
                    f"The {foreign[0]} option belongs to {owner}, and this game is {played.title}. Leave it out."
                )


NO_OPTIONS = GameOptions()


class SeatChange(NamedTuple):
    """What the GM typed into `/chase gm seat`."""

    vehicle: str
    member: Member | None = None
    npc: str | None = None
    role: Literal["driver", "passenger", "gunner", "lookout"] | None = None
    weapon: str | None = None
    remove: bool = False


class TypedDeed(NamedTuple):
    """What someone typed into `/chase act`."""

    action: str | None = None
    target: str | None = None
    say: str | None = None
    standing: bool = False


def one_vehicle(names: Iterable[str]) -> None:
    """Refuse a command that could be meant for more than one of the caller's vehicles."""
    if len(distinct := dict.fromkeys(names)) > 1:
        raise Refusal(f"For which vehicle? Set the vehicle option to {listed(distinct, 'or')}.")
