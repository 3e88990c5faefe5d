"""The GM's list of places (H2), typed into the command or into a form."""

from bot.core.play import scenes
from bot.core.play.context import ActionContext
from bot.core.play.permissions import as_gm
from bot.core.rules.base import Refusal
from bot.core.ui.cards import Field, Form
from bot.core.ui.controls import Answers, Control
from bot.games.foresight.play import scenery
from bot.games.foresight.play.scenery import Change
from bot.games.foresight.rules.chase.state import Chase


def place(ctx: ActionContext, *, places: str | None, change: Change | None, now: bool) -> Form | None:
    if change and (places or now):
        raise Refusal(f"Give places or choose {change}, not both.")
    if change:
        scenery.change_place(ctx, change)
    elif places:
        scenery.set_places(ctx, places, now)
    else:
        edition = ctx.channel.edition(as_gm(ctx, ctx.running(Chase)))
        hint = "Fish market: urban, hazard -1, no turning, Ice and crates\nCoast road: road"
        field = Field("places", "One a line, like Name: terrain", hint, required=True, most=4000)
        return Form("The places ahead, one a turn", SetPlaces(edition=edition, now=now), [field])
    return None


class SetPlaces(Control):
    tag = "places"

    edition: str
    now: bool

    def press(self, ctx: ActionContext, answers: Answers) -> None:
        scenes.still_at(ctx, "chase", self.edition)
        scenery.set_places(ctx, answers.fields["places"], self.now)
