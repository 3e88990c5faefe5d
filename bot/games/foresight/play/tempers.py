"""How boldly each style of NPC plays, as the turns pass."""

from typing import NamedTuple

from bot.games.foresight.rules.chase.state import Style


class Temper(NamedTuple):
    stakes: tuple[float, ...]
    """For each turn, the most that its bid adds to anyone's chance of crashing. The last holds from then on."""
    presses_from: int
    """The turn from which it bids so as to give the chase that chance of ending each turn."""
    daring_from: int
    """The turn from which it tries more than Pursue and Flee."""
    fear: float
    """How much it overrates its own chance of crashing."""
    gives_up_at: float
    """The chance of crashing at which it quits, if it has next to no hope of winning."""

    def stake(self, turn: int) -> float:
        return self.stakes[min(turn, len(self.stakes)) - 1]


NEVER = 10_000

TEMPERS: dict[Style, Temper] = {
    "cautious": Temper(
        (0, 0, 0, 0.02, 0.02, 0.05, 0.05, 0.1, 0.1, 0.25), presses_from=8, daring_from=5, fear=3, gives_up_at=0.3
    ),
    "steady": Temper((0, 0.02, 0.2, 0.25, 0.35, 0.5), presses_from=4, daring_from=3, fear=1, gives_up_at=0.6),
    "reckless": Temper((0.05, 0.35, 0.5), presses_from=2, daring_from=1, fear=0.4, gives_up_at=2),
}
AUTOPILOT = Temper((0,), presses_from=NEVER, daring_from=NEVER, fear=3, gives_up_at=2)
"""It plays for somebody else, so it never raises the stakes and never gives up."""
