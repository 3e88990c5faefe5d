"""House rule H3: the GM throws something in the way."""

from collections.abc import Sequence

from bot.core.rules.names import narration
from bot.games.foresight.rules.chase import events
from bot.games.foresight.rules.chase.driving import driving_roll
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.safety import safety_roll
from bot.games.foresight.rules.chase.state import Entrant
from bot.games.foresight.rules.rolls import Modifier


def call_for_rolls(run: Run, entrants: Sequence[Entrant], modifier: int | None, say: str) -> None:
    """A safety roll each or, with a modifier, a driving roll whose failure calls for one."""
    run.tell(events.HazardCalled(say=narration(say)))
    for entrant in entrants:
        if modifier is not None:
            driving = driving_roll(run.chase, entrant, entrant.current_mode)
            check = driving.at(Modifier("bid", run.chase.final_bid), Modifier("gm", modifier)).roll(run.dice)
            run.tell(events.HazardMet(vehicle=entrant.name, check=check))
            if check.succeeded:
                continue
        safety_roll(run, entrant.id, "hazard")
