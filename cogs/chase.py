"""/chase: starting one, and the players' moves."""

from typing import Literal

import discord
from discord.app_commands import Choice, Group, Range, choices, describe

from bot.core.play import pace
from bot.core.play.game import game_for
from bot.core.play.options import GameOptions
from bot.core.rules.scene import Side
from bot.core.ui import log as logs
from bot.core.ui import scenes, suggestions
from bot.games.foresight.play import moves
from bot.games.foresight.play import options as foresight
from bot.games.foresight.rules.chase.maneuvers import MANEUVERS
from bot.games.foresight.rules.chase.state import Style
from bot.games.foresight.rules.hits import Aimed
from bot.games.foresight.ui import chase_controls, joining, my_move
from bot.games.foresight.ui import suggestions as foresight_suggestions
from bot.games.foresight.ui.odds_card import odds_card
from bot.games.nanochrome.play import chases as verdicts
from bot.games.nanochrome.play import options as nanochrome
from cogs.common import IN_SERVERS, ROLL, Interaction, Pcs, Traffic, completing, serve, who

chase = Group(name="chase", description="Run a chase", allowed_contexts=IN_SERVERS)

KINDS = [Choice(name=kind, value=kind) for kind in MANEUVERS]
WHICH = "Which vehicle, if you play several"
SAY = "Your own narration"
NAME = "ForeSight: a name for it in this chase"
PLACES = "ForeSight: one a turn, like High Street: urban; Market: urban, hazard -1; Coast: road"
AT = "A harder shot, at one part"
TERMS_FIRST = "For a Trick or a stunt: see the GM's terms before it goes ahead"
own_vehicle = completing(vehicle=suggestions.in_chase)
with_target = completing(vehicle=suggestions.in_chase, target=suggestions.in_chase)


@chase.command(description="Start a chase, with you as its GM")
@describe(
    quarry="The vehicle that flees, such as old rover",
    pursuer="The vehicle that chases it",
    quarry_driver="Leave out for an NPC",
    pursuer_driver="Leave out for an NPC",
    terrain="ForeSight: road, unless you say",
    range="ForeSight: 2, unless you say",
    quarry_skill="ForeSight: the driver's PCS",
    pursuer_skill="ForeSight: the driver's PCS",
    pursuer_terrain="ForeSight: if it differs from the quarry's",
    npcs="ForeSight: how NPCs drive; manual leaves them to you",
    places=PLACES,
    title="ForeSight: a title for the chase",
    about="ForeSight: a line that sets the scene",
    quarry_name=NAME,
    pursuer_name=NAME,
    traffic="NanoChrome: the most speed that traffic allows",
    tight_streets="NanoChrome: the smaller vehicle wins",
    loaded="NanoChrome: who has a heavy load",
)
@completing(
    quarry=suggestions.vehicles,
    pursuer=suggestions.vehicles,
    terrain=foresight_suggestions.terrains,
    pursuer_terrain=foresight_suggestions.terrains,
)
async def start(
    interaction: Interaction,
    quarry: str,
    pursuer: str,
    quarry_driver: discord.Member | None = None,
    pursuer_driver: discord.Member | None = None,
    terrain: str | None = None,
    range: Range[int, 0, 5] | None = None,
    quarry_skill: Pcs | None = None,
    pursuer_skill: Pcs | None = None,
    pursuer_terrain: str | None = None,
    npcs: Style | None = None,
    places: str | None = None,
    title: Range[str, 1, 80] | None = None,
    about: Range[str, 1, 200] | None = None,
    quarry_name: str | None = None,
    pursuer_name: str | None = None,
    traffic: Traffic | None = None,
    tight_streets: bool | None = None,
    loaded: Literal["quarry", "pursuers", "both"] | None = None,
) -> None:
    options = GameOptions(
        foresight.ChaseStart(
            terrain=terrain,
            pursuer_terrain=pursuer_terrain,
            range=range,
            quarry_skill=quarry_skill,
            pursuer_skill=pursuer_skill,
            npcs=npcs,
            places=places,
            title=title,
            about=about,
            quarry_name=quarry_name,
            pursuer_name=pursuer_name,
        ),
        nanochrome.ChaseStart(traffic=traffic, tight_streets=tight_streets, loaded=loaded),
    )
    await serve(
        interaction,
        lambda ctx: game_for(ctx, options).chase_setup.start(
            ctx,
            quarry=quarry,
            pursuer=pursuer,
            quarry_driver=who(quarry_driver),
            pursuer_driver=who(pursuer_driver),
            options=options,
        ),
    )


@chase.command(description="Take a free seat")
@describe(vehicle="The party's, unless you say", drive="Take the wheel")
@own_vehicle
async def join(interaction: Interaction, vehicle: str | None = None, drive: bool = False) -> None:
    await serve(interaction, lambda ctx: joining.join(ctx, vehicle=vehicle, wheel=drive))


@chase.command(description="Choose what you do aboard this turn; with no options, see your choices")
@describe(
    action="What you do",
    target="The nearest opponent, unless you say; or whom to patch",
    say="Your own words; Hinder and a stunt need them",
    skill="For Hinder or a stunt: Throwing, unless you say",
    at=AT,
    standing="Keep this for every turn",
    terms_first=TERMS_FIRST,
    vehicle=WHICH,
    player="GM: whom to choose for",
)
@completing(target=foresight_suggestions.targets, skill=foresight_suggestions.skills, vehicle=suggestions.in_chase)
async def act(
    interaction: Interaction,
    action: Literal["fire", "guide", "hinder", "patch", "stunt", "sit-tight"] | None = None,
    target: str | None = None,
    say: str | None = None,
    skill: str | None = None,
    at: Aimed | None = None,
    standing: bool = False,
    terms_first: bool = False,
    vehicle: str | None = None,
    player: discord.Member | None = None,
) -> None:
    typed = foresight.TypedAction(
        action=action, target=target, at=at, skill=skill, say=say, standing=standing, terms_first=terms_first
    )
    await serve(interaction, lambda ctx: my_move.act(ctx, typed=typed, vehicle=vehicle, player=who(player)))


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
    await serve(
        interaction,
        lambda ctx: my_move.orders(ctx, typed=typed, action=action, vehicle=vehicle, player=who(player)),
    )


@chase.command(name="continue", description="Set the chase off, or play on when nobody needs asking")
async def continue_(interaction: Interaction) -> None:
    await serve(interaction, moves.continue_)


@chase.command(description="NanoChrome: make the driving roll that settles a tie")
@describe(vehicle=WHICH, roll="The dice's total, thrown at the table")
@own_vehicle
async def roll(interaction: Interaction, vehicle: str | None = None, roll: int | None = None) -> None:
    await serve(interaction, lambda ctx: verdicts.roll(ctx, vehicle=vehicle, roll=roll))


@chase.command(description="Say that you are away, so that no deadline falls on you")
@describe(until="Such as 24 Dec or 5 days; or back")
async def away(interaction: Interaction, until: str) -> None:
    await serve(interaction, lambda ctx: pace.away(ctx, until=until))


@chase.command(description="See how the chase stands, privately")
@describe(repost="Post the card again for everyone")
async def status(interaction: Interaction, repost: bool = False) -> None:
    await serve(interaction, lambda ctx: scenes.status_or_repost(ctx, slot="chase", repost=repost))


@chase.command(description="See the exact odds of each bid, privately")
@describe(vehicle="Yours, unless you say")
@own_vehicle
async def odds(interaction: Interaction, vehicle: str | None = None) -> None:
    await serve(interaction, lambda ctx: odds_card(ctx, vehicle=vehicle))


@chase.command(description="Get the whole chase as a Markdown file")
async def log(interaction: Interaction) -> None:
    await serve(interaction, lambda ctx: logs.log(ctx, "chase"))
