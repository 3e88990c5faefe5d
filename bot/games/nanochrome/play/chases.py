"""Keeping a chase moving: rounds when all have chosen, then the verdict, and the rolls that settle a tie."""

from collections.abc import Collection

from bot.core.play import sealed, seating
from bot.core.play.context import ActionContext
from bot.core.play.options import one_vehicle
from bot.core.play.permissions import acting_for, allow_typed, as_gm
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Event, Refusal, Seat, Via
from bot.games.nanochrome.play import choices
from bot.games.nanochrome.play.choices import Sealed
from bot.games.nanochrome.rules.chase import Chase, Entrant, VerdictGiven, break_tie
from bot.games.nanochrome.rules.journey import Journey
from bot.games.nanochrome.rules.people import DiceSetting
from bot.games.nanochrome.rules.riggers import may_take_wound
from bot.games.nanochrome.rules.rounds import actors, play_round, relieve_drivers

MAX_UNATTENDED_ROUNDS = 3


def could_save(chase: Chase) -> list[Seat]:
    """Riggers who could keep the rounds going, by taking the wound that has just wrecked their vehicle."""
    wrecks = (one for one in chase.entrants if one.out_of_service and may_take_wound(one))
    open_to_it = chase.rounds and not chase.over and not chase.in_rounds
    return [one.driver.seat for one in wrecks if one.driver.seat] if open_to_it else []


def waiting(ctx: ActionContext, chase: Chase) -> Waiting:
    if not chase.in_rounds:
        rolling = frozenset(chase.player(entrant.driver.seat) for entrant in chase.to_roll())
        return Waiting(rolling | frozenset(could_save(chase)), turn=chase.verdict + chase.turn)
    found = choices.load(ctx, chase)
    asked = {person.id: chase.player(person.seat) for person in choices.undecided(chase, found)}
    ready = sealed.covered(chase, found) - asked.keys()
    return Waiting(
        # With nobody to ask, the chase waits for Go or Continue.
        now=frozenset([chase.gm] if chase.lobby or not asked else asked.values()),
        soon=frozenset(asked.values()),
        turn=chase.verdict + chase.turn,
        sealed=ready,
        repeatable=any(one.orders and id_ in asked for id_, one in found.items()),
        stood_in_for=frozenset(id_ for id_ in ready if not found[id_].covers(chase.turn)),
    )


def carry_on(ctx: ActionContext, chase: Chase, events: list[Event], via: Via = "") -> None:
    """Tell a change, and play a round only if the change has answered for the last who was awaited."""
    old = ctx.channel.earlier(chase)
    chase, relieved = relieve_drivers(chase.numbered())
    if chase.lobby and not chase.prepared and any(one.driver.seat for one in chase.entrants):
        chase = chase.but(lobby=False)
    ctx.play(chase, [*events, *relieved], via)
    resting = old is not None and old.in_rounds and not choices.undecided(old, choices.load(ctx, old))
    advance(ctx, chase, 0 if resting else MAX_UNATTENDED_ROUNDS)


def advance(ctx: ActionContext, chase: Chase, most: int = MAX_UNATTENDED_ROUNDS) -> None:
    for _ in range(most):
        found = choices.load(ctx, chase)
        if chase.lobby or not chase.in_rounds or choices.undecided(chase, found):
            break
        moves = {one.id: choices.move_of(chase, entrant, one, found.get(one.id)) for entrant, one in actors(chase)}
        chosen = {id_: move for id_, move in moves.items() if move}
        chase, events = play_round(chase, chosen, ctx.settings_of(DiceSetting).dice, ctx.dice)
        ctx.play(chase, events)
    if not chase.in_rounds:
        chase = _give_verdict(ctx, chase)
    _update_journey(ctx, chase)


def _give_verdict(ctx: ActionContext, chase: Chase) -> Chase:
    """NPCs roll at once, and the verdict is told whenever it is new. After rounds, it ends the chase."""
    for entrant in chase.to_roll():
        if entrant.driver.seat is None:
            chase, rolled = break_tie(chase, entrant, ctx.settings_of(DiceSetting).dice, ctx.dice)
            ctx.play(chase, [rolled], "npc")
    if chase.to_roll() or chase.over:
        return chase
    old = ctx.channel.earlier(chase)
    if not old or old.in_rounds or (old.verdict, old.verdicts()) != (chase.verdict, chase.verdicts()):
        ctx.output.tell(chase, [VerdictGiven(verdicts=chase.verdicts())])
    if chase.rounds and not could_save(chase):
        ctx.play(chase := chase.but(over=True), [])
    return chase


def _update_journey(ctx: ActionContext, chase: Chase) -> None:
    """A vehicle that was taken from this channel's journey goes back with its damage and its people."""
    journey = ctx.channel.state.journey
    lent = next((one.as_vehicle() for one in chase.entrants if one.from_journey), None)
    if isinstance(journey, Journey) and not journey.over and lent and lent.name == journey.party.name:
        back = lent.with_crew(lambda one: one.but(initiative=None, lost=0))
        if back != journey.party:
            ctx.channel.put(journey.but(party=back, moves=journey.moves + 1))
        if chase.over:
            ctx.output.tell(journey)


def continue_(ctx: ActionContext) -> None:
    advance(ctx, seating.set_off(ctx, ctx.running(Chase)))
    if not ctx.output.news:
        raise Refusal("The chase is not waiting for that. See /chase status.")


def stand_in(ctx: ActionContext, seats: Collection[Seat]) -> None:
    chase = ctx.running(Chase)
    if chase.in_rounds and (late := [one.id for _, one in actors(chase) if one.seat in seats]):
        sealed.to_autopilot(ctx, chase, Sealed, late)
        advance(ctx, chase)
    elif not chase.to_roll() and set(could_save(chase)) & set(seats):
        ctx.play(chase := chase.but(over=True), [])
        _update_journey(ctx, chase)
    for entrant in chase.to_roll():
        if entrant.driver.seat in seats:
            _roll(ctx, entrant, None, "autopilot")


def undone(ctx: ActionContext) -> None:
    sealed.hold_all(ctx, Sealed)


def redone(ctx: ActionContext) -> None:
    sealed.release_all(ctx, Sealed)


def verdict_again(ctx: ActionContext) -> None:
    """During the rounds, it cuts them short."""
    chase = as_gm(ctx, ctx.running(Chase))
    carry_on(ctx, chase.afresh().but(rounds=min(chase.rounds, chase.turn - 1), lobby=False), [])


def roll(ctx: ActionContext, vehicle: str | None = None, roll: int | None = None) -> None:
    chase = ctx.running(Chase)
    allow_typed(ctx, roll, chase)
    pending = [entrant for entrant in chase.to_roll() if not vehicle or entrant == chase.named(vehicle)]
    if not pending:
        raise Refusal("No tie is waiting for that roll. For an obstacle, use /vehicle drive.")
    mine = [entrant for entrant in pending if entrant.driver.seat == ctx.my_seat] or pending
    via = acting_for(ctx, chase, mine[0].driver.seat, f"the driver of {mine[0].name}")
    one_vehicle(one.name for one in mine)
    _roll(ctx, mine[0], roll, via)


def _roll(ctx: ActionContext, entrant: Entrant, typed: int | None, via: Via) -> None:
    chase, rolled = break_tie(ctx.running(Chase), entrant, ctx.settings_of(DiceSetting).dice, ctx.dice, typed)
    carry_on(ctx, chase, [rolled], via)
