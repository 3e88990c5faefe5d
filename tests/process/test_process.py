"""The real process, against a loopback Discord."""

import asyncio
import logging
import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest
from discord.app_commands import Group

from benchmarks import worlds
from benchmarks.soak import soak
from benchmarks.tour import Tour
from bot.host import Redacting
from cogs import COMMANDS
from tests.support.browser import REDLINE
from tests.support.loopback import TOKEN, loopback

START = {"quarry": "rover", "pursuer": "ranger", "npcs": "manual"}
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture
async def discord():
    async with loopback() as discord:
        yield discord


@pytest.fixture
def database(tmp_path):
    return tmp_path / "redline.sqlite3"


def redline(*args, database):
    environment = os.environ | {"REDLINE_DATABASE": str(database), "DISCORD_TOKEN": ""}
    return subprocess.run([REDLINE, *args], env=environment, cwd=database.parent, capture_output=True, text=True)


async def test_nothing_is_lost_to_sigkill(tmp_path):
    assert (await soak(tmp_path, kills=4)).answered


async def test_sigterm_finishes_what_is_in_flight_and_a_stall_is_acknowledged_in_time(discord, database):
    async with discord.bot(database) as bot:
        await discord.send(discord.slash(1, "chase start", START))
        with closing(sqlite3.connect(database, timeout=10)) as blocker:
            blocker.execute("BEGIN IMMEDIATE")
            stalled = asyncio.create_task(asyncio.sleep(4))
            acknowledgement = await discord.first_response(discord.slash(1, "chase bid", {"ef": 1}), timeout=3)
            bot.send_signal(signal.SIGTERM)
            await stalled
        assert await asyncio.wait_for(bot.wait(), 15) == 0
    assert acknowledgement.private
    assert "the bid drops to 1" in discord.cards[1][-1].text
    log = database.with_name("bot.log").read_text()
    assert ("oauth2/authorize?client_id=10" in log, TOKEN in log, "Traceback" in log) == (True, False, False)


@pytest.mark.parametrize("status", [429, 500])
async def test_a_passing_failure_is_retried(discord, database, status):
    async with discord.bot(database):
        discord.fail_next.append(status)
        assert "Turn 1" in (await discord.send(discord.slash(1, "chase start", START))).text


async def test_a_rationed_edit_does_not_hold_up_play(discord, database):
    async with discord.bot(database):
        await discord.send(discord.slash(1, "chase start", START))
        discord.rationing_edits = True
        await discord.send(discord.slash(1, "chase orders", {"vehicle": "ranger", "floor": 2}))
        assert not (await discord.send(discord.slash(1, "chase bid", {"ef": 2}))).private


async def test_a_second_process_is_refused_and_a_live_backup_restores(discord, database, tmp_path):
    copy = tmp_path / "copy.sqlite3"
    async with discord.bot(database, "steady"):
        await discord.send(discord.slash(1, "chase start", START))
        second = await discord.spawn(database, **PIPES)
        refusal = (await second.communicate())[1].decode()
        assert ("Another Redline is using" in refusal, "Traceback" in refusal) == (True, False)
        assert (await asyncio.to_thread(redline, "backup", copy, database=database)).returncode == 0
        await discord.send(discord.slash(1, "chase gm end", {}))
        assert {file.stat().st_mode & 0o777 for file in tmp_path.glob("*.sqlite3*")} == {0o600}
    assert "already exists" in redline("backup", copy, database=database).stderr
    async with discord.bot(copy):
        assert "opens at 2" in (await discord.send(discord.slash(1, "chase bid", {"ef": 2}))).text


async def test_a_missing_or_rejected_token_gets_two_lines(discord, database):
    for token, problem in (("", "is not set"), ("wrong", "rejected the token")):
        process = await discord.spawn(database, token=token, **PIPES)
        lines = [line for line in (await process.communicate())[1].decode().splitlines() if " INFO " not in line]
        assert (process.returncode, len(lines), problem in lines[0], ".env" in lines[1]) == (1, 2, True, True)


async def test_the_benchmarks_tour_of_every_command_is_answered(discord, database):
    async with discord.bot(worlds.build(database, [worlds.SMALL], chases=1, seed=1), "steady"):
        tour = Tour(discord, worlds.SMALL, 1, between_actions=lambda: asyncio.sleep(0))
        await tour.round()
    toured = {label.removeprefix("NanoChrome ") for label, _ in tour.samples}
    leaves = [one for top in COMMANDS for one in (top.walk_commands() if isinstance(top, Group) else [top])]
    assert {f"/{one.qualified_name}" for one in leaves if not isinstance(one, Group)} <= toured


def test_the_token_is_kept_out_of_the_log():
    record = logging.makeLogRecord(
        {"msg": "header %s", "args": (TOKEN,), "exc_info": (ValueError, ValueError(TOKEN), None)}
    )
    assert TOKEN not in Redacting(TOKEN).format(record)


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.02)


async def test_a_global_rate_limit_on_an_edit_does_not_freeze_later_posts(discord, database):
    async with discord.bot(database):
        await discord.send(discord.slash(1, "chase start", START))
        discord.limit_next_edit = 3.5
        await discord.send(discord.slash(1, "chase bid", {"ef": 2}))
        await until(lambda: not discord.limit_next_edit)
        await discord.send(discord.slash(1, "chase orders", {"vehicle": "ranger", "floor": 2}))
        await until(lambda: "lets the bid stand" in discord.cards[1][-1].text)


async def test_a_hung_send_holds_up_no_command_and_sigterm_loses_no_action(discord, database):
    async with discord.bot(database) as bot:
        await discord.send(discord.slash(1, "chase start", START))
        discord.hanging.add(1)
        await discord.send(discord.slash(1, "chase orders", {"vehicle": "rover", "floor": 2}))
        assert "Range" in (await discord.send(discord.slash(1, "rules", {"topic": "range"}))).text
        assert "will follow" in (await discord.send(discord.slash(1, "chase bid", {"ef": 1}))).text
        bot.send_signal(signal.SIGTERM)
        assert await asyncio.wait_for(bot.wait(), 20) == 0
    discord.hanging.clear()
    async with discord.bot(database):
        await until(lambda: any("the bid drops to 1" in card.text for card in discord.cards[1]))


@pytest.mark.parametrize("clock_error", [0, -600, 600])
async def test_a_late_interaction_does_not_act_whatever_the_hosts_clock_says(discord, database, clock_error):
    def sent(age, *command):
        id_ = discord.snowflake(age + clock_error)
        return discord.slash(1, *command) | {"id": str(id_), "token": f"t{id_}"}

    async with discord.bot(database):
        await discord.send(sent(0, "chase start", START))
        assert not (await discord.send(sent(0, "chase bid", {"ef": 2}))).private
        late = sent(5, "chase bid", {"ef": 0})
        discord.expired.add(int(late["id"]))
        with pytest.raises(TimeoutError):
            await discord.send(late, timeout=0.5)
        assert "the bid drops to 1" in (await discord.send(sent(0, "chase bid", {"ef": 1}))).text


@pytest.mark.parametrize("status", [400, 429])
async def test_a_refused_start_up_pauses_without_a_traceback_and_heeds_signals(discord, database, status):
    discord.fail_next += [status] * 5
    process = await discord.spawn(database, **PIPES)
    while b"Exiting in 90 s" not in (line := await asyncio.wait_for(process.stderr.readline(), 30)):
        assert line and b"Traceback" not in line
    process.send_signal(signal.SIGTERM)
    rest = (await process.communicate())[1].decode()
    assert (process.returncode, str(status) in rest, "Traceback" in rest) == (1, True, False)


def test_a_corrupt_database_is_not_backed_up(database, tmp_path):
    worlds.build(database, [worlds.SMALL], chases=1, seed=1)
    with database.open("r+b") as file:
        file.seek(4096 * 5)
        file.write(b"\xff" * 4096 * 3)
    failed = redline("backup", tmp_path / "copy", database=database)
    assert (failed.returncode, "backup failed" in failed.stderr, (tmp_path / "copy").exists()) == (1, True, False)
