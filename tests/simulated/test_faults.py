"""Discord and the disk misbehaving."""

import asyncio
import re
import sqlite3
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from bot.core.play import retention
from bot.core.rules.base import Event
from bot.core.ui import scenes
from bot.games.foresight.play import moves
from tests.support.game import is_refusal, words

CALLBACK, SEND, EDIT = (
    ("POST", "/interactions/*/callback"),
    ("POST", "/channels/*/messages"),
    ("PATCH", "/channels/*/messages/*"),
)


def sends(game):
    return [one for one in game.env.http_requests if one.method == "POST" and one.path.endswith("/messages")]


def deny(game, permission):
    overwrites = {game.guild.me: discord.PermissionOverwrite(**{permission: False})}
    game.channel = game.guild.create_text_channel("restricted", overwrites=overwrites)


@pytest.mark.parametrize(("status", "code"), [(500, 0), (429, 0), (404, 10062), (401, 50027)])
async def test_when_the_reply_fails_the_card_goes_to_the_channel(game, status, code):
    await game.start()
    game.env.inject_error(*CALLBACK, status=status, code=code)
    await game.ann.slash(game.channel, "chase bid", ef=1)
    assert ("the bid drops to 1" in game.text, game.pinged, len(game.cards)) == (True, {game.bo.id}, 2)


async def test_an_owed_card_is_tried_again_with_the_same_nonce(game):
    await game.start()
    game.env.inject_error(*SEND, times=2)
    sealed = await game.do(game.ann, "chase orders", floor=2)
    assert "That counted" in words(sealed.followups[0])
    await game.env.advance_time(121)
    assert ("opens at 2" in game.text, len(game.cards)) == (True, 2)
    assert [one.json["nonce"] for one in sends(game)] == [sends(game)[0].json["nonce"]] * 3


async def test_an_owed_card_is_posted_after_a_restart(game):
    await game.start()
    game.env.inject_error(*SEND)
    await game.do(game.ann, "chase orders", floor=2)
    await game.restart()
    assert ("opens at 2" in game.text, game.pinged) == (True, {game.bo.id})


async def test_a_locked_thread_is_not_hammered_and_the_next_card_tells_all(game):
    await game.start()
    game.env.inject_error(*SEND, status=403, code=160005)
    sealed = await game.do(game.ann, "chase orders", floor=2)
    assert "locked" in words(sealed.followups[0])
    await game.env.advance_time(86_400)
    assert len(sends(game)) == 1
    await game.do(game.bo, "chase bid", ef=1)
    # Each step is told as its own card would have told it.
    assert game.text.index("Old Rover opens at 2") < game.text.index("Ranger raises the stakes: the bid drops to 1")


@pytest.mark.parametrize(("status", "code"), [(429, 30046), (400, 50083), (404, 10008), (500, 0)])
async def test_an_old_card_that_cannot_be_edited_just_goes_stale(game, status, code):
    await game.start()
    old = game.card
    game.env.inject_error(*EDIT, status=status, code=code, times=None)
    await game.do(game.bo, "chase orders", floor=2)
    await game.press(game.ann, "Bid 2")
    assert "has passed" in await game.press_refused(game.ann, "Bid 2", old)


async def test_without_attach_files_play_goes_on_in_words(game):
    deny(game, "attach_files")
    await game.start()
    assert ("leads by 50 m" in game.text, game.card.attachments) == (True, [])
    assert "Attach Files" in words(await game.ann.slash(game.channel, "chase log"))
    await game.do(game.bo, "chase orders", floor=2)
    game.env.inject_error(*SEND, status=403, code=50013)
    await game.do(game.ann, "chase orders", floor=2)
    assert ("Turn 2" in game.text, game.card.attachments) == (True, [])


async def test_a_missing_permission_is_named(game):
    deny(game, "send_messages")
    await game.start()
    assert "Send Messages" in await game.refused(game.gm, "chase gm pace", hours=1)
    sealed = await game.do(game.ann, "chase orders", floor=2)
    assert "I need the Send Messages" in words(sealed.followups[0])


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_channel_gives_its_vehicles_back(game, while_down):
    await game.do(game.gm, "vehicle add", name="Bess", base="rover")
    await game.start("bess")
    await game.do(game.gm, "chase gm pace", hours=1)
    if while_down:
        game.env.bot.on_guild_channel_delete = AsyncMock()
    with game.env.time_context():
        await game.env.bot.get_channel(game.channel.id).delete()
    await game.env.settle()
    game.channel = game.guild.create_text_channel("new")
    if while_down:
        assert "back in the garage" in words(
            await game.gm.slash(game.channel, "chase start", quarry="bess", pursuer="horse")
        )
    await game.start("bess")
    await game.env.advance_time(7200)
    assert not sends(game)


async def test_a_player_who_has_left_the_server(game):
    await game.start()
    game.guild.remove_member(game.ann)
    await game.do(game.gm, "chase bid", ef=2)
    await game.do(game.gm, "chase gm set", vehicle="old rover", npc="steady")
    assert "steady NPC" in await game.status()


async def test_a_stalled_database_is_acknowledged_privately_in_time(game):
    await game.start()
    database, run = game.env.bot.database, game.env.bot.database.run

    async def stalled(*args, **options):
        del database.run
        await asyncio.sleep(4)
        return await run(*args, **options)

    database.run = stalled
    slow = await game.ann.slash(game.channel, "chase bid", ef=1)
    assert (slow.ephemeral, words(slow), slow.followups) == (True, "Done. The card is in the channel.", [])
    assert ("the bid drops to 1" in game.text, game.pinged) == (True, {game.bo.id})


@pytest.mark.logs_errors
async def test_a_full_disk_refuses_the_action_and_corrupts_nothing(game):
    await game.start()
    for _ in range(4):
        await game.do(game.gm, "chase gm add", side="pursuers", vehicle="horse")
    database = game.env.bot.database
    await database.run(lambda tx: tx.execute("CREATE TABLE filler AS SELECT zeroblob(200000)"))
    await database.run(lambda tx: tx.execute("PRAGMA max_page_count = 1").fetchall())
    # The last page of the history still has room for a few steps.
    for _ in range(20):
        before = await game.dump()
        if is_refusal(result := await game.gm.slash(game.channel, "chase gm set", vehicle="horse", modifier=1)):
            break
    assert re.search("could not write.*did not count", words(result))
    assert await game.dump() == before
    await database.run(lambda tx: tx.execute("PRAGMA max_page_count = 100000").fetchall())
    assert await database.run(lambda tx: tx.execute("PRAGMA integrity_check").fetchall()) == [("ok",)]
    await game.do(game.ann, "chase bid", ef=2)


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("module", "name", "error", "told"),
    [
        (moves, "act", KeyError, "did not count"),
        (moves, "act", StopIteration, "did not count"),
        (scenes, "card", KeyError, "did count"),
    ],
)
async def test_an_unexpected_error_gets_an_id_and_says_whether_the_action_counted(
    game, monkeypatch, caplog, module, name, error, told
):
    def broken(*args):
        raise error

    await game.start()
    monkeypatch.setattr(module, name, broken)
    reply = await game.click(game.ann, "Bid 2")
    assert (reply.ephemeral, told in words(reply)) == (True, True)
    assert re.search(r"`(\w+)`", words(reply))[1] in caplog.text
    assert bool((await game.state()).chase.bids) == (told == "did count")


async def pursuit_chase(game):
    await game.do(game.gm, "travel start", vehicle="rover", route="900 km road")
    await game.do(game.gm, "travel gm quarry", vehicle="ranger", lead="1 km", driver=game.ann)
    await game.do(game.gm, "travel contact")


async def test_two_cards_need_no_permission_to_post(game):
    deny(game, "send_messages")
    await pursuit_chase(game)
    await game.do(game.gm, "chase gm end")
    assert "Ranger is still running" in game.text


async def test_when_the_second_card_fails_the_first_is_not_posted_again(game):
    await pursuit_chase(game)
    game.env.inject_error("POST", "/webhooks/*")
    game.env.inject_error(*SEND)
    await game.do(game.gm, "chase gm end")
    await game.env.advance_time(61)
    assert ["ends the chase" in words(card) for card in game.cards[-3:]] == [False, True, False]
    assert "Ranger is still running" in game.text


async def test_a_repeat_while_the_bot_is_thinking_does_not_act_twice(game):
    await game.start()
    await game.to_maneuvers()
    database, run, gate = game.env.bot.database, game.env.bot.database.run, asyncio.Event()

    async def stalled(*args, **options):
        del database.run
        await game.env.external_wait(gate.wait(), reason="a slow disk")
        return await run(*args, **options)

    database.run = stalled
    await game.gm.slash(game.channel, "chase gm undo")
    await game.env.advance_time(2.5)
    assert "still working" in words(await game.gm.slash(game.channel, "chase gm undo"))
    gate.set()
    await game.env.settle()
    assert (await game.state()).chase.phase == "order"


async def test_a_repeat_of_what_discord_reported_as_failed_does_not_act_twice(game):
    await game.start()
    await game.to_maneuvers()
    game.env.inject_error(*CALLBACK, status=404, code=10062, times=2)
    await game.gm.slash(game.channel, "chase gm undo")
    assert "it did count" in await game.refused(game.gm, "chase gm undo")


async def test_a_private_thread_is_told_how_to_let_the_bot_in(game):
    with game.env.time_context():
        thread = await game.env.bot.get_channel(game.channel.id).create_thread(name="Secret")
        await thread.add_user(discord.Object(game.gm.id))
        await thread.leave()
    (game.channel,) = game.channel.threads
    everyone = game.env.backend.get_guild(game.guild.id).roles
    for role in everyone.values():
        role.permissions &= ~discord.Permissions(manage_threads=True, administrator=True).value
    started = await game.start()
    assert "@mentions me" in words(started.followups[0])
    assert "@mentions me" in await game.refused(game.gm, "chase gm pace", hours=1)
    game.env.backend.add_thread_member(thread.id, game.env.bot.user.id)
    await game.do(game.gm, "chase gm pace", hours=1)


@pytest.mark.logs_errors
async def test_a_failed_write_at_start_up_does_not_stop_the_timer(game, monkeypatch):
    await game.start()
    await game.do(game.gm, "chase gm pace", hours=1)
    with monkeypatch.context() as patch:
        patch.setattr(retention, "take_roll", Mock(side_effect=sqlite3.OperationalError("disk is full")))
        await game.restart()
    await game.env.advance_time(3700)
    assert "deadline has passed" in game.text


async def test_a_button_from_before_the_upgrade_gets_a_working_card(game):
    await game.start()
    with game.env.time_context():
        view = discord.ui.View().add_item(discord.ui.Button(label="Bid 2", custom_id="move:1:1b0:1:Bid.2"))
        view.stop()
        old = await game.card.edit(view=view)
    await game.press(game.ann, "Bid 2", await game.press(game.ann, "Bid 2", old))
    assert "opens at 2" in game.text


@pytest.mark.logs_errors
async def test_an_event_that_could_never_be_read_is_not_stored(game, monkeypatch):
    class Stray(Event):
        pass

    await game.start()
    monkeypatch.setattr(moves, "act", lambda ctx, action: ctx.output.tell(ctx.channel.state.chase, [Stray()]))
    assert "did not count" in await game.press_refused(game.ann, "Bid 2")
