"""The figures behind a chase: each vehicle's ratings, and the full spread of each bid."""

from bot.core.play.context import ActionContext
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Refusal
from bot.core.ui.cards import Card, lines, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.text import bold, clip, escaped, percent
from bot.core.ui.voice import Voice
from bot.games.foresight.rules.chase.bidding import legal_bids
from bot.games.foresight.rules.chase.maneuvering import legal_maneuvers, pursue_or_flee
from bot.games.foresight.rules.chase.odds import WHOLE, Forecast, Odds
from bot.games.foresight.rules.chase.state import Chase, Entrant
from bot.games.foresight.rules.chase.turn import decisions
from bot.games.foresight.ui import standing, terms


def _entry(entrant: Entrant, title: str, odds: Odds) -> str:
    spread = " · ".join(f"QR{qr} {faces}%" for qr, faces in odds.qrs.items() if faces)
    return lines(f"**{title}** · {terms.odds(odds, entrant)} · damage {percent(odds.scrape, WHOLE)}", spread)


def odds_card(ctx: ActionContext, vehicle: str | None = None) -> Card:
    chase = ctx.running(Chase)
    own = [one for one in chase.running() if one.carries(ctx.my_seat)]
    entrant = chase.named(vehicle) if vehicle else own[0] if own else decisions(chase)[0].entrant
    if entrant.out:
        raise Refusal(f"{entrant.name} is out of the chase.")
    forecast, move = Forecast(chase, entrant), pursue_or_flee(entrant)
    bids = ([chase.bid] if chase.bids else []) + (list(legal_bids(chase)) if chase.phase == "bid" else [])
    others = [one for one in legal_maneuvers(chase, entrant) if one.kind not in (move.kind, "trick")]
    aimed = {one: "" if one.target is None else f" {escaped(clip(chase[one.target].name, 24))}" for one in others}
    return Card(
        paragraphs(
            f"{bold(entrant.name)}: the chance of success, of crashing and of lesser damage.",
            lines(
                f"__{terms.MANEUVERS[move.kind].name}__",
                *(_entry(entrant, f"Bid {ef}", forecast.odds(move, ef)) for ef in bids),
            ),
            lines(
                f"__Other maneuvers, at bid {chase.bid}__" if others else None,
                *(
                    _entry(entrant, terms.MANEUVERS[one.kind].name + aimed[one], forecast.odds(one, chase.bid))
                    for one in others
                ),
            ),
        )
    )


class ShowDetails(Control):
    tag = "details"

    def press(self, ctx: ActionContext, answers: Answers) -> Card:
        chase, voice = ctx.running(Chase), Voice(ctx.games, ctx.channel.seats)
        ratings = (f"{bold(one.name)} · {standing.figures(chase, one)}" for one in chase.running())
        crews = [
            Card(lines(bold(one.name), standing.crew(chase, one, Waiting(), voice, everyone=True)))
            for one in chase.running()
            if standing.is_crowded(chase) and len(one.crew) > 1
        ]
        return Card(paragraphs(lines(*ratings), odds_card(ctx).text), then=crews)
