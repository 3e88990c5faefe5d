import sqlite3
from unittest.mock import Mock

import pytest

from bot.core.store.history import History
from tests.support.game import words

HOUR = 3600


def deadline(game, hours):
    return f": <t:{int(game.env.now().timestamp()) + hours * HOUR}:f>"


async def paced(game, **options):
    await game.start()
    await game.do(game.gm, "chase gm pace", hours=24, **options)


async def test_by_default_the_bot_never_acts_for_a_player(game):
    await game.start()
    await game.env.advance_time(100 * 24 * HOUR)
    assert (len(game.cards), "Deadline" in game.text) == (1, False)


async def test_one_reminder_and_then_the_gm_is_told_once_across_a_restart(game):
    await paced(game)
    assert deadline(game, 24) in game.text
    await game.env.advance_time(10 * HOUR)
    await game.do(game.ann, "chase orders", floor=2)
    assert deadline(game, 14) in game.text
    await game.restart()
    await game.env.advance_time(8 * HOUR)
    assert ("Reminder for Bo" in game.text, game.pinged) == (True, {game.bo.id})
    await game.restart()
    await game.env.advance_time(6 * HOUR)
    assert ("deadline has passed for Bo" in game.text, game.pinged) == (True, {game.gm.id})
    cards = len(game.cards)
    await game.env.advance_time(500 * HOUR)
    await game.restart()
    assert (len(game.cards), (await game.state()).chase.turn) == (cards, 1)


async def test_the_autopilot_plays_one_turn_and_says_so(game):
    await paced(game, autopilot=True)
    await game.do(game.ann, "chase orders", standing=True)
    await game.env.advance_time(24 * HOUR)
    assert ". *(autopilot)*\n-# Pursue: " in game.text
    assert "Waiting for Bo" in game.text
    assert deadline(game, 24) in game.text
    assert (await game.state()).chase.turn == 2


async def test_an_outage_never_costs_a_turn(game):
    await paced(game, autopilot=True)
    await game.restart(down_for=72 * HOUR)
    assert "you have more time" in game.text
    assert deadline(game, 24) in game.text
    assert (game.pinged, len(game.cards), (await game.state()).chase.bids) == ({game.ann.id, game.bo.id}, 3, ())


async def test_no_deadline_falls_while_the_gateway_is_down(game):
    await paced(game, autopilot=True)
    await game.env.bot.on_shard_disconnect(0)
    await game.env.advance_time(30 * HOUR)
    game.env.backend.emit("RESUMED", {"__shard_id__": 0})
    await game.env.settle()
    assert "you have more time" in game.text


async def test_someone_needed_again_gets_fresh_time_and_so_does_undo(game):
    await paced(game)
    await game.do(game.ann, "chase bid", ef=2)
    await game.env.advance_time(10 * HOUR)
    await game.do(game.bo, "chase bid", ef=1)
    assert deadline(game, 24) in game.text
    await game.env.advance_time(10 * HOUR)
    await game.do(game.gm, "chase gm undo")
    assert deadline(game, 24) in game.text


@pytest.mark.parametrize("until", ["2026-01-10", "10 Jan", "January 10th", "10 days"])
async def test_a_player_can_be_away(game, until):
    await paced(game, autopilot=True)
    await game.do(game.bo, "chase away", until=until)
    await game.env.advance_time(10 * 24 * HOUR)
    assert "Away: Bo" in game.text
    await game.env.advance_time(24 * HOUR)
    assert "autopilot" in game.text


async def test_an_unclear_date_is_asked_about(game):
    await paced(game)
    assert "Write it like" in await game.refused(game.bo, "chase away", until="01/02")
    assert "between now and" in await game.refused(game.bo, "chase away", until="2020-01-01")


async def test_one_absence_covers_every_scene_in_the_server(game):
    await paced(game, autopilot=True)
    lounge, later = (game.guild.create_text_channel(name) for name in ("lounge", "later"))
    assert "in every scene" in words(await game.do(game.bo, "chase away", lounge, until="two weeks"))
    await game.env.advance_time(10 * 24 * HOUR)
    assert ("Away: Bo" in game.text, "autopilot plays" in game.text) == (True, False)
    card = await game.do(game.gm, "chase start", later, quarry="van", pursuer="van", quarry_driver=game.bo)
    assert "Away: Bo" in words(card)


async def test_the_gm_can_pause(game):
    await paced(game, autopilot=True)
    await game.do(game.gm, "chase gm pause")
    await game.env.advance_time(200 * HOUR)
    assert "Paused." in game.text
    await game.do(game.gm, "chase gm resume")
    assert deadline(game, 24) in game.text


async def test_todo_links_the_scenes_that_await_the_caller(game):
    road = game.guild.create_text_channel("road")
    await game.start()
    await game.do(game.ann, "travel start", road, vehicle="rover", route="9 km road")
    todo = words(await game.do(game.ann, "redline todo"))
    assert game.channel.mention in todo
    assert road.mention in todo
    assert game.channel.mention in words(await game.do(game.bo, "redline todo"))
    await game.do(game.bo, "chase orders", floor=2)
    assert "Nothing" in words(await game.do(game.bo, "redline todo"))


async def test_an_outage_that_ends_before_the_deadline_is_given_back(game):
    await paced(game, autopilot=True)
    await game.env.advance_time(18 * HOUR)
    await game.restart(down_for=5 * HOUR)
    await game.env.advance_time(HOUR)
    assert (deadline(game, 5) in game.text, game.pinged) == (True, {game.ann.id, game.bo.id})
    await game.env.advance_time(5 * HOUR)
    assert "autopilot plays" in game.text


@pytest.mark.logs_errors
async def test_time_in_which_moves_could_not_be_saved_is_given_back(game, monkeypatch):
    await paced(game, autopilot=True)
    await game.env.advance_time(20 * HOUR)
    with monkeypatch.context() as patch:
        patch.setattr(History, "append", Mock(side_effect=sqlite3.OperationalError("disk is full")))
        await game.refused(game.ann, "chase bid", ef=2)
        await game.env.advance_time(3 * HOUR)
    await game.env.advance_time(HOUR)
    assert (deadline(game, 4) in game.text, (await game.state()).chase.bids) == (True, ())


async def test_the_clock_stops_while_nobody_can_see_the_cards(game):
    await paced(game, autopilot=True)
    game.env.inject_error("POST", "/channels/*/messages", status=403, code=160005, times=None)
    await game.env.advance_time(120 * HOUR)
    assert (await game.state()).chase.bids == ()
    await game.do(game.ann, "chase bid", ef=2)
    assert deadline(game, 24) in game.text


async def test_going_away_and_coming_back_gains_only_the_time_away(game):
    await paced(game)
    await game.env.advance_time(10 * HOUR)
    await game.do(game.bo, "chase away", until="5 days")
    await game.env.advance_time(2 * HOUR)
    await game.do(game.bo, "chase away", until="back")
    assert deadline(game, 14) in game.text


async def test_going_away_and_coming_back_after_the_reminder_renews_nothing(game):
    await paced(game)
    await game.env.advance_time(20 * HOUR)
    for until in ("5 days", "back"):
        await game.do(game.bo, "chase away", until=until)
    await game.env.advance_time(HOUR)
    assert deadline(game, 3) in game.text
