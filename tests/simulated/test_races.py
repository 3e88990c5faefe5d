"""Handlers are parked before any lock, and then let go together."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.support.game import is_refusal


@asynccontextmanager
async def at_once(game):
    dispatcher, gate = game.env.bot.dispatcher, asyncio.Event()

    def parked(handler):
        async def wait_first(*args):
            await game.env.external_wait(gate.wait(), reason="the starting gate")
            await handler(*args)

        return wait_first

    dispatcher.serve = parked(dispatcher.serve)
    yield
    del dispatcher.serve
    gate.set()
    await game.env.settle()


def accepted(results):
    return sum(not is_refusal(result) for result in results)


async def test_fifty_presses_of_one_button_act_once(game):
    await game.start()
    await game.to_maneuvers()
    card = game.card
    async with at_once(game):
        presses = [await game.click(game.ann, "Flee", card) for _ in range(50)]
    assert (accepted(presses), game.dice.thrown) == (1, [100])


@pytest.mark.parametrize("label", ["Undo", "Pass"])
async def test_the_gms_double_press_does_not_act_twice(game, label):
    await game.start()
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="horse", npc="manual")
    await game.do(game.ann, "chase bid", ef=2)
    card = game.card
    async with at_once(game):
        presses = [await game.click(game.gm, label, card) for _ in range(2)]
    assert accepted(presses) == 1


async def test_both_sides_send_orders_at_once(game):
    await game.start()
    async with at_once(game):
        sealed = [await member.slash(game.channel, "chase orders", floor=1) for member in (game.ann, game.bo)]
    assert (accepted(sealed), (await game.state()).chase.turn, game.dice.thrown) == (2, 2, [100, 100])


@pytest.mark.parametrize("undo_first", [True, False])
async def test_an_action_against_an_undo(game, undo_first):
    await game.start()
    await game.press(game.ann, "Bid 2")
    card, presses = game.card, [(game.gm, "Undo"), (game.bo, "Pass")]
    async with at_once(game):
        results = [await game.click(*press, card) for press in (presses if undo_first else reversed(presses))]
    assert accepted(results) == 1
    assert (await game.state()).chase.moment == ("1b0" if undo_first else "1o1")


async def test_an_action_against_a_deadline(game):
    await game.start()
    await game.do(game.gm, "chase gm pace", hours=1, autopilot=True)
    async with at_once(game):
        late = await game.click(game.ann, "Bid -5")
        await game.env.advance_time(3600)
    chase = (await game.state()).chase
    assert (late.acknowledged, chase.turn, chase.bids) == (False, 2, ())


async def test_the_same_interaction_delivered_twice(game):
    seen = []
    game.env.backend.subscribers.append(lambda *event: seen.append(event))
    await game.start()
    await game.do(game.gm, "chase gm add", side="pursuers", vehicle="horse")
    game.env.backend.emit(*[event for event in seen if event[0] == "INTERACTION_CREATE"][-1])
    await game.env.settle()
    assert (len((await game.state()).chase.entrants), len(game.cards)) == (3, 2)


async def test_a_roll_delivered_twice_is_shown_once(game):
    seen = []
    game.env.backend.subscribers.append(lambda *event: seen.append(event))
    await game.do(game.ann, "roll", pcs=15, ef=5)
    game.env.backend.emit(*next(event for event in seen if event[0] == "INTERACTION_CREATE"))
    await game.env.settle()
    assert len(game.cards) == 1


async def test_two_channels_claim_one_garage_vehicle(game):
    await game.do(game.gm, "vehicle add", name="Bess", base="rover")
    places = (game.channel, game.guild.create_text_channel("other"))
    async with at_once(game):
        starts = [await game.gm.slash(place, "travel start", vehicle="bess", route="9 km road") for place in places]
    assert accepted(starts) == 1


async def test_a_double_press_of_same_again_does_not_seal_next_turn_too(game):
    await game.start()
    for member in (game.ann, game.bo):
        await game.do(member, "chase orders", floor=2)
    await game.to_maneuvers()
    card = game.card
    async with at_once(game):
        presses = [await game.click(game.ann, "Same again", card) for _ in range(2)]
    assert accepted(presses) == 1
    await game.press(game.bo, "Pursue")
    assert "Waiting for Ann to open the bidding" in game.text
