"""Every stated limit at once. The harness checks each request against Discord's own limits."""

from inspect import isabstract
from typing import get_args

import pytest

from bot.app import create_bot
from bot.core.rules.base import Event
from bot.core.rules.events import CoreEvent
from bot.core.store.record_store import RecordStore
from bot.core.ui.controls import Control
from bot.core.ui.pressing import Controls
from bot.games import GAMES
from bot.games.foresight.rules.people import Character
from bot.settings import Settings
from cogs import COMMANDS
from tests.support.game import offers, words


def longest(number):
    return f"{number:04}" + "*_😀|" * 14


def characters(definition):
    own = sum(len(str(definition.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(characters, [*definition.get("options", ()), *definition.get("choices", ())]))


def levels(definition):
    yield definition
    for option in definition.get("options", ()):
        yield from levels(option)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
def test_command_definitions_fit(command, tmp_path):
    definition = command.to_dict(create_bot(Settings(database=tmp_path / "unused")).tree)
    assert characters(definition) <= 8000
    portable = command.name in ("rules", "roll", "vehicle", "travel")
    assert (definition["integration_types"], definition["contexts"]) == (
        ([0, 1], [0, 1, 2]) if portable else ([0], [0])
    )
    for level in levels(definition):
        assert 1 < len(level["description"]) <= 100
        assert max(len(level.get("options", ())), len(level.get("choices", ()))) <= 25


def subclasses(kind):
    return {one for child in kind.__subclasses__() for one in (child, *subclasses(child))}


def test_every_event_and_control_is_on_a_list():
    def ours(kinds):
        return {kind for kind in kinds if kind.__module__.startswith("bot.")}

    assert ours(subclasses(Event)) == {*get_args(CoreEvent), *(kind for game in GAMES for kind in game.events)}
    assert {kind for kind in ours(subclasses(Control)) if not isabstract(kind)} == set(Controls(GAMES).kinds)


async def full_garage(game, base):
    rows = "".join(f"{longest(number)},{base}\n" for number in range(1000))
    await game.press(
        game.gm, "Import", await game.do(game.gm, "vehicle import", file=("all.csv", f"name,base\n{rows}".encode()))
    )


async def test_a_chase_at_every_limit(game):
    await full_garage(game, "Crawler")
    assert "1,000 vehicles" in await game.refused(game.gm, "vehicle add", name="One more", base="rover")
    await game.press(game.gm, "Previous", await game.do(game.gm, "vehicle list", search="*_😀|" * 14, page=60))
    assert len(await game.gm.autocomplete(game.channel, "chase start", "quarry", "")) == 25

    await game.start(longest(0), longest(1), range=0)
    for number in range(2, 8):
        side = ("quarry", "pursuers")[number % 2]
        await game.do(game.gm, "chase gm add", side=side, vehicle=longest(number), range=0, npc="manual")
    assert "8 vehicles" in await game.refused(game.gm, "chase gm add", side="quarry", vehicle="horse")
    for number in range(88):
        rider = game.member(f"{number:03}" + "_" * 29)
        await game.do(rider, "character set", name=longest(number), weapon="Heavy Sandblaster")
        await game.do(game.gm, "chase gm seat", vehicle=longest(number % 8), member=rider, role="gunner")
    assert "12 named people" in await game.refused(game.gm, "chase gm seat", vehicle=longest(0), npc="One more")
    await game.do(game.gm, "character list", page=2)
    await game.do(game.gm, "chase odds")
    await game.press(game.gm, longest(2)[:20], await game.press(game.gm, "My move"))

    for number in range(8):
        await game.do(game.gm, "chase orders", vehicle=longest(number), kind="force", say="*" * 500)
    assert "Waiting for" in game.text
    await game.press(rider, "Details")
    assert "Fire at" in "".join(offers(await game.press(rider, "My move")))
    await game.do(game.gm, "chase gm undo")
    await game.do(game.gm, "chase gm pace", hours=1, autopilot=True)
    await game.env.advance_time(3600)
    assert (await game.state()).chase.turn == 2
    assert "Deadline" in game.text
    await game.do(game.gm, "chase gm end")
    await game.do(game.gm, "chase log")


async def test_the_character_limit(game):
    def fill(tx):
        store = RecordStore(tx, game.guild.id, Character)
        for number in range(1000):
            store.add(Character(name=longest(number)), game.gm.id)

    await game.env.bot.database.run(fill)
    assert "1,000 characters" in await game.refused(game.ann, "character set", name="One more")


async def test_a_journey_at_every_limit(game):
    await game.do(game.gm, "vehicle add", name=longest(0), base="Crawler")
    route = ", ".join(["19999.9 km broken medium vegetation", "20,000.1 km uneven light vegetation"] * 25)
    estimate = await game.do(game.gm, "travel estimate", vehicle=longest(0), route=route)
    assert "serious mishap" in words(estimate)
    await game.do(game.gm, "travel start", vehicle=longest(0), route=route)
    for number in range(11):
        await game.do(game.gm, "travel gm seat", npc=longest(number))
    await game.do(game.gm, "travel gm quarry", vehicle="crawler", lead="500000 km")
    await game.do(game.gm, "travel gm delay", hours=1000)
    assert "Waiting for" in game.text
    assert "50 stretches" in await game.refused(game.gm, "travel gm route", route="1 km road;" * 51)


async def test_nanochrome_at_every_limit(nano):
    await full_garage(nano, "Van")
    await nano.start(longest(0), longest(1))
    for number in range(2, 8):
        side = ("quarry", "pursuers")[number % 2]
        await nano.do(nano.gm, "chase gm add", side=side, vehicle=longest(number), driver=nano.cy)
    await nano.do(
        nano.gm, "vehicle shoot", name=longest(0), calibre="firearm", aboard=True, damage="100d1000", modifier=9
    )
    assert "Waiting for" in nano.text
    assert "100 dice" in await nano.refused(nano.gm, "vehicle shoot", name="van", calibre="firearm", damage="101d6")
