"""The GM's places (H2) and hazards (H3)."""

from typing import Literal

from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm
from bot.core.rules.base import Refusal
from bot.core.rules.names import pick
from bot.games.foresight.play import cautions, chases
from bot.games.foresight.rules.chase import hazards, places
from bot.games.foresight.rules.chase.run import Run
from bot.games.foresight.rules.chase.state import Chase, Entrant

Change = Literal["skip", "repeat"]
EVERYONE = "everyone"


def set_places(ctx: ActionContext, text: str, now: bool) -> None:
    run = Run(as_gm(ctx, ctx.running(Chase)), ctx.dice)
    not_begun = run.chase.turn == 1 and not any(one.moved for one in run.chase.entrants)
    now = now or (not_begun and not run.chase.place)
    places.set_places(run, places.read_places(text, run.chase.terrain), now)
    cautions.about_places(ctx, run.chase)
    cautions.about_crashes(ctx, run.chase, run.chase.running() if now else ())
    chases.carry_on(ctx, run.chase, run.events)


def change_place(ctx: ActionContext, change: Change) -> None:
    run = Run(as_gm(ctx, ctx.running(Chase)), ctx.dice)
    (places.skip if change == "skip" else places.repeat)(run)
    chases.carry_on(ctx, run.chase, run.events)


def exposed(chase: Chase) -> dict[str, list[Entrant]]:
    """Whom a hazard can be thrown at, by name."""
    sides = {"quarry": chase.running("quarry"), "pursuers": chase.running("pursuers")}
    return {EVERYONE: chase.running()} | sides | {one.name: [one] for one in chase.running()}


def hazard(ctx: ActionContext, who: str | None, modifier: int | None, say: str | None) -> None:
    run = Run(as_gm(ctx, ctx.running(Chase)), ctx.dice)
    if not (entrants := pick(who or EVERYONE, exposed(run.chase), "side or running vehicle")):
        raise Refusal("Nobody on that side is still running.")
    hazards.call_for_rolls(run, entrants, modifier, say or "")
    chases.carry_on(ctx, run.chase, run.events)
