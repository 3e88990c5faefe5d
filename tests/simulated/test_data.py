"""Export, erasure, and what happens when a server removes the bot."""

import json
import re
import zipfile
import zlib
from contextlib import suppress
from io import BytesIO

import discord
import pytest

from bot.core.play import archive
from bot.core.store import erasures
from bot.core.store.packing import PHRASES, pack
from tests.support.game import words

DAY = 86_400


async def played(game):
    await game.do(game.ann, "vehicle add", name="Bess", base="rover")
    await game.do(game.ann, "character set", name="Kit")
    await game.do(game.bo, "character set", name="Max")
    await game.start("bess")
    await game.do(game.ann, "chase orders", floor=0, say="my secret")


async def stored(game):
    return "\n".join(await game.dump())


async def test_export_needs_manage_server(game):
    await played(game)
    assert "Manage Server" in await game.refused(game.gm, "redline export")
    zipped = zipfile.ZipFile(BytesIO(await game.file(await game.do(game.admin, "redline export"))))
    read = {name: json.loads(zipped.read(name)) for name in zipped.namelist()}
    assert {row["name"] for row in read["records.json"]} == {"Bess", "Kit", "Max"}
    assert read["channels.json"][0]["state"]["chase"]["bids"] == [[0, 2]]
    assert len(read["history.json"]) == 2


async def test_forgetting_a_member(game):
    await played(game)
    assert "Manage Server" in await game.refused(game.bo, "redline forget", member=game.ann)
    question = await game.do(game.ann, "redline forget")
    assert str(game.ann.id) in await stored(game)
    await game.press(game.ann, "Delete", question)
    assert not [trace for trace in (str(game.ann.id), "'Ann'", "my secret") if trace in await stored(game)]
    assert "Max" in words(await game.do(game.bo, "character show"))
    await game.do(game.bo, "chase pass")
    assert "a former player" in game.text
    await game.do(game.gm, "chase gm end")


async def test_the_gm_is_called_when_an_awaited_player_is_forgotten(game):
    await game.start()
    await game.press(game.ann, "Delete", await game.do(game.ann, "redline forget"))
    await game.env.advance_time(60)
    assert game.pinged == {game.gm.id}


async def test_forgetting_a_server(game):
    await played(game)
    assert "Manage Server" in await game.refused(game.gm, "redline forget", everything=True)
    await game.press(game.admin, "Delete", await game.do(game.admin, "redline forget", everything=True))
    assert not [trace for trace in (str(game.guild.id), str(game.channel.id), "Bess") if trace in await stored(game)]
    assert "has passed" in await game.press_refused(game.bo, "Pass")
    await game.start()


async def gateway(game, event, **payload):
    game.env.backend.emit(event, {"id": str(game.guild.id), **payload})
    await game.env.settle()


async def test_data_goes_30_days_after_the_bot_is_removed(game):
    await played(game)
    await gateway(game, "GUILD_DELETE")
    await game.env.advance_time(29 * DAY)
    assert "Bess" in await stored(game)
    await game.env.advance_time(DAY)
    assert "Bess" not in await stored(game)


async def test_an_outage_is_not_a_removal(game):
    await played(game)
    await gateway(game, "GUILD_DELETE", unavailable=True)
    await game.env.advance_time(60 * DAY)
    assert "Bess" in await stored(game)


async def test_a_server_that_takes_the_bot_back_keeps_its_data(game):
    await played(game)
    await gateway(game, "GUILD_DELETE")
    await game.restart(down_for=40 * DAY)
    await game.env.advance_time(40 * DAY)
    assert "Bess" in await stored(game)


def traces_on_disk(game, *traces):
    stored = b"".join(file.read_bytes() for file in game.path.parent.iterdir() if not file.name.endswith("lock"))
    for found in re.finditer(re.escape(pack("")[:6]), stored):
        with suppress(zlib.error):
            stored += zlib.decompressobj(zdict=PHRASES).decompress(stored[found.start() : found.start() + 4096])
    return [trace for trace in traces if (trace if isinstance(trace, bytes) else trace.encode()) in stored]


@pytest.mark.parametrize("everything", [False, True])
async def test_nothing_forgotten_stays_in_the_files(game, everything):
    ann = game.member("Annabelle")
    await game.do(ann, "character set", name="Kit", weapon="Widowmaker: DC 9, short 5, long 6-7", skills="Scan 23")
    await game.do(ann, "vehicle add", name="Bess", base="rover")
    await game.do(ann, "vehicle edit", name="Bess", price=424242, weapons="Hailstorm: DC 9, short 5, long 6-7")
    await game.start("Bess", quarry_driver=ann)
    await game.do(ann, "chase orders", floor=0, say="my secret")
    traces = ["Annabelle", "my secret", "Widowmaker", "Hailstorm", "424242", '"pcs":23', ann.id.to_bytes(8)]
    assert traces_on_disk(game, *traces) == traces

    asker, options = (game.admin, {"everything": True}) if everything else (ann, {})
    await game.press(asker, "Delete", await game.do(asker, "redline forget", **options))
    assert traces_on_disk(game, *traces) == []
    if not everything:
        await game.do(game.bo, "chase pass")
        await game.do(game.gm, "chase gm undo")


async def test_a_forgotten_rigger_leaves_no_figures_in_anothers_vehicle(nano):
    await nano.do(nano.admin, "vehicle add", name="Wasp", base="van")
    await nano.do(nano.ann, "character set", name="Kit", rigger=True, dexterity=17)
    await nano.do(nano.admin, "vehicle transfer", name="Wasp", character="Kit")
    await nano.press(nano.ann, "Delete", await nano.do(nano.ann, "redline forget"))
    assert traces_on_disk(nano, '"dexterity":17') == []


async def test_an_erasure_that_a_crash_interrupted_is_finished(game):
    await played(game)
    await game.env.bot.database.run(lambda tx: erasures.begin_server(tx, game.guild.id))
    assert "being deleted" in await game.refused(game.bo, "chase pass")
    await game.restart()
    assert traces_on_disk(game, "Bess") == []


async def test_an_export_leaves_out_channels_that_the_manager_cannot_view(game):
    hidden = {game.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    den = game.guild.create_text_channel(
        "den", overwrites=hidden | {game.cy: discord.PermissionOverwrite(view_channel=True)}
    )
    await game.do(game.cy, "travel start", den, vehicle="tractor", route="9 km road")
    await game.start()
    reply = await game.do(game.admin, "redline export")
    zipped = zipfile.ZipFile(BytesIO(await game.file(reply)))
    exported = b"".join(map(zipped.read, zipped.namelist()))
    assert (b"Ranger" in exported, b"Tractor" in exported, "1 channel" in words(reply)) == (True, False, True)
    assert game.env.http_requests[-1].path.endswith("@original")


async def test_a_large_export_comes_in_parts(game, monkeypatch):
    await played(game)
    monkeypatch.setattr(archive, "PART_BYTES", 600)
    reply = await game.do(game.admin, "redline export")
    with game.env.time_context():
        parts = [BytesIO(await one.attachments[0].read()) for one in (reply.response, *reply.followups)]
    rows = [(name, json.loads(part.read(name))) for part in map(zipfile.ZipFile, parts) for name in part.namelist()]
    assert len(parts) > 1
    assert sum(len(found) for name, found in rows if name == "history.json") == 2


@pytest.mark.parametrize("how", ["left", "forgotten"])
async def test_players_can_pass_on_a_scene_whose_gm_is_gone(game, how):
    await game.start()
    assert "If they have left the server" in await game.refused(game.ann, "chase gm handover")
    if how == "left":
        game.guild.remove_member(game.gm)
    else:
        await game.press(game.gm, "Delete", await game.do(game.gm, "redline forget"))
        await game.env.advance_time(1)
        assert "Any player can take over with `/chase gm handover`" in game.text
    await game.refused(game.cy, "chase gm handover")
    await game.do(game.ann, "chase gm handover", to=game.bo)
    await game.do(game.bo, "chase gm end")
