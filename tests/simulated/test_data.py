"""Export, erasure, and what happens when a server removes the bot."""

import json
import zipfile
from io import BytesIO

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
    archive = zipfile.ZipFile(BytesIO(await game.file(await game.do(game.admin, "redline export"))))
    read = {name: json.loads(archive.read(name)) for name in archive.namelist()}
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
