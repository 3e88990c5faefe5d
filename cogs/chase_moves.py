"""/chase: the players' moves."""

from typing import Literal

import discord
from discord.app_commands import Choice, Range, choices, describe

from bot.core.play.options import GameOptions, TypedDeed
from bot.core.rules.scene import Side
from bot.core.ui import party, suggestions
from bot.core.ui.game import party_cards
from bot.games.foresight.play import moves
from bot.games.foresight.play import options as foresight
from bot.games.foresight.rules.chase.maneuvers import MANEUVERS
from bot.games.foresight.rules.hits import Aimed
from bot.games.foresight.ui import chase_controls, my_move
from bot.games.foresight.ui import suggestions as foresight_suggestions
from bot.games.nanochrome.play import chases as verdicts
from bot.games.nanochrome.ui import suggestions as nanochrome_suggestions
from cogs.chase import WHICH, chase, own_vehicle
from cogs.common import ROLL, Interaction, by_game, completing, serve, who

KINDS = [Choice(name=kind, value=kind) for kind in MANEUVERS]
SAY = "Your own narration"
AT = "A harder shot, at one part"
TERMS_FIRST = "For a Trick or a stunt: see the GM's terms before it goes ahead"
with_target = completing(vehicle=suggestions.in_chase, target=suggestions.in_chase)


@chase.command(description="Choose what you do aboard this turn; with no options, see your choices")
@describe(
    action="What you do",
    target="The nearest opponent, unless you say; or whom to patch",
    say="Your own words; Hinder and a stunt need them",
    skill="ForeSight: for Hinder or a stunt; Throwing, unless you say",
    at=AT,
    standing="Keep this for every turn",
    terms_first=TERMS_FIRST,
    vehicle=WHICH,
    player="GM: whom to choose for",
)
@completing(
    target=by_game("chase", foresight=foresight_suggestions.targets, nanochrome=nanochrome_suggestions.targets),
    skill=foresight_suggestions.skills,
    vehicle=suggestions.in_chase,
)
async def act(
    interaction: Interaction,
    action: Literal["fire", "guide", "hinder", "patch", "stunt", "sit-tight", "shoot", "ram", "evade", "avoid"]
    | None = None,
    target: str | None = None,
    say: str | None = None,
    skill: str | None = None,
    at: Aimed | None = None,
    standing: bool = False,
    terms_first: bool = False,
    vehicle: str | None = None,
    player: discord.Member | None = None,
) -> None:
    typed = TypedDeed(action, target, say, standing)
    options = GameOptions(foresight.ActionDetails(at=at, skill=skill, terms_first=terms_first or None))
    await serve(interaction, lambda ctx: party_cards(ctx, options).act(ctx, typed, options, vehicle, who(player)))


@chase.command(description="Take the GM's terms for your Trick or stunt, or leave them")
@describe(go_ahead="False to think again")
async def accept(interaction: Interaction, go_ahead: bool = True) -> None:
    await serve(interaction, lambda ctx: moves.accept(ctx, goes_ahead=go_ahead))


@chase.command(description="Bid an ease factor, lower than the last")
@describe(ef="From 2 down to -10", vehicle=WHICH)
@own_vehicle
async def bid(interaction: Interaction, ef: int, vehicle: str | None = None) -> None:
    await serve(interaction, lambda ctx: moves.bid(ctx, ef=ef, vehicle=vehicle))


@chase.command(name="pass", description="Let the bid stand")
@describe(vehicle=WHICH)
@own_vehicle
async def pass_(interaction: Interaction, vehicle: str | None = None) -> None:
    await serve(interaction, lambda ctx: moves.pass_(ctx, vehicle=vehicle))


@chase.command(description="With the initiative, say who moves first")
@describe(first="The side that moves first")
async def order(interaction: Interaction, first: Side) -> None:
    await serve(interaction, lambda ctx: moves.order(ctx, first=first))


@chase.command(description="Make your maneuver")
@describe(
    kind="The maneuver",
    target="For Force or a Trick",
    say=f"{SAY}; a Trick needs it",
    roll=ROLL,
    terms_first=TERMS_FIRST,
    vehicle=WHICH,
)
@choices(kind=KINDS)
@with_target
async def maneuver(
    interaction: Interaction,
    kind: str,
    target: str | None = None,
    say: str | None = None,
    roll: int | None = None,
    terms_first: bool = False,
    vehicle: str | None = None,
) -> None:
    await serve(
        interaction,
        lambda ctx: moves.maneuver(
            ctx, kind=kind, target=target, say=say, roll=roll, terms_first=terms_first, vehicle=vehicle
        ),
    )


@chase.command(description="Shoot, or hold fire")
@describe(target="If more than one is in reach", at=AT, hold="Hold fire", say=SAY, roll=ROLL, vehicle=WHICH)
@with_target
async def fire(
    interaction: Interaction,
    target: str | None = None,
    at: Aimed | None = None,
    hold: bool = False,
    say: str | None = None,
    roll: int | None = None,
    vehicle: str | None = None,
) -> None:
    shot = foresight.TypedShot(target=target, at=at, hold=hold, say=say, roll=roll)
    await serve(interaction, lambda ctx: my_move.fire(ctx, shot=shot, vehicle=vehicle))


@chase.command(name="quit", description="Break off, or surrender")
@describe(vehicle=WHICH)
@own_vehicle
async def quit_(interaction: Interaction, vehicle: str | None = None) -> None:
    await serve(interaction, lambda ctx: chase_controls.quit_(ctx, vehicle=vehicle))


@chase.command(description="Change your vehicle's way of moving")
@describe(mode="Such as crawl", vehicle=WHICH)
@completing(mode=foresight_suggestions.modes, vehicle=suggestions.in_chase)
async def mode(interaction: Interaction, mode: str, vehicle: str | None = None) -> None:
    await serve(interaction, lambda ctx: moves.change_mode(ctx, mode=mode, vehicle=vehicle))


@chase.command(description="Seal secret orders for your turn; with no options, open a panel")
@describe(
    floor="The lowest bid you will make",
    open="A bid to jump to at your first chance",
    first="Who moves first if you win the bid",
    kind="Your maneuver",
    close_kind="Your maneuver at Range 0",
    target="The nearest, unless you say",
    bail="Give up rather than face more than this % chance of crashing",
    fire="Whether to fire",
    at=AT,
    say=SAY,
    standing="Keep these for every turn",
    action="Repeat your last orders, or withdraw them",
    vehicle=WHICH,
    player="GM: whose orders to replace",
)
@choices(kind=KINDS, close_kind=KINDS)
@with_target
async def orders(
    interaction: Interaction,
    floor: int | None = None,
    open: int | None = None,
    first: Side | None = None,
    kind: str | None = None,
    close_kind: str | None = None,
    target: str | None = None,
    bail: Range[int, 0, 99] | None = None,
    fire: bool | None = None,
    at: Aimed | None = None,
    say: str | None = None,
    standing: bool | None = None,
    action: Literal["same-again", "withdraw"] | None = None,
    vehicle: str | None = None,
    player: discord.Member | None = None,
) -> None:
    typed = foresight.TypedOrders(
        floor=floor,
        open=open,
        first=first,
        kind=kind,
        close_kind=close_kind,
        target=target,
        bail=bail,
        fire=fire,
        at=at,
        say=say,
        standing=standing,
    )
    options = GameOptions(typed)
    await serve(interaction, lambda ctx: party_cards(ctx, options).orders(ctx, action, options, vehicle, who(player)))


@chase.command(name="continue", description="Set the chase off, or play on when nobody needs asking")
async def continue_(interaction: Interaction) -> None:
    await serve(interaction, party.continue_)


@chase.command(description="NanoChrome: make the driving roll that settles a tie")
@describe(vehicle=WHICH, roll="The dice's total, thrown at the table")
@own_vehicle
async def roll(interaction: Interaction, vehicle: str | None = None, roll: int | None = None) -> None:
    await serve(interaction, lambda ctx: verdicts.roll(ctx, vehicle=vehicle, roll=roll))
