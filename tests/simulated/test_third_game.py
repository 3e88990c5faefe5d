"""A toy game, to show that the core needs no edit for a new one: the first sled to get 10 along wins."""

from types import SimpleNamespace
from typing import Literal

from bot.core.play import loans, scenes
from bot.core.play.permissions import acting_for, opened
from bot.core.play.waiting import Waiting
from bot.core.rules.base import Event, Who
from bot.core.rules.events import Began
from bot.core.rules.game import Games
from bot.core.rules.scene import Record, Scene, VehicleInPlay, VehicleSheet
from bot.core.ui.boards import Board
from bot.core.ui.cards import Button, Card
from bot.core.ui.controls import Control
from bot.core.ui.game import Game
from bot.games import GAMES
from tests.support.dice import Loaded
from tests.support.game import playing, words


class Sled(VehicleInPlay):
    seat: int | None = None
    along: int = 0

    @property
    def people(self):
        return [Who("", self.seat)]

    def repaired(self):
        return self

    with_character = without_sheets = lambda self, *_: self


class SledSheet(VehicleSheet):
    system = "sleds"

    @classmethod
    def catalogue(cls):
        return {name: cls(name=name) for name in ("Red", "Blue")}

    def parked(self):
        return Sled(name=self.name)

    def after(self, vehicle):
        return self

    refitted = given_to = lambda self, vehicle, *_: vehicle
    of = classmethod(lambda cls, vehicle: cls(name=vehicle.name))


class Musher(Record):
    system = "sleds"


class Race(Scene):
    slot = "chase"

    system: Literal["sleds"] = "sleds"
    sleds: tuple[Sled, ...] = ()
    pushes: int = 0

    @property
    def vehicles(self):
        return self.sleds

    @property
    def moment(self):
        return str(self.pushes)

    @property
    def next(self):
        return self.sleds[self.pushes % 2]

    def with_vehicle(self, sled):
        return self.with_each(lambda one: sled if one.name == sled.name else one)

    def with_each(self, change):
        return self.but(sleds=tuple(map(change, self.sleds)))


class Pushed(Event):
    sled: str
    die: int


class Push(Control):
    tag = "push"

    edition: str
    moment: str

    def press(self, ctx, answers):
        race = scenes.still_at(ctx, "chase", self.edition, self.moment)
        via, die = acting_for(ctx, race, race.next.seat, "its musher"), ctx.dice.roll(6)
        sled = race.next.but(along=race.next.along + die)
        race = race.with_vehicle(sled).but(pushes=race.pushes + 1, over=sled.along >= 10)
        ctx.play(race, [Pushed(sled=sled.name, die=die)], via)


def start(ctx, *, quarry, pursuer, quarry_driver, pursuer_driver, options):
    entries = ((quarry, quarry_driver), (pursuer, pursuer_driver))
    sleds = [loans.borrow(ctx, SledSheet, Sled, name).but(seat=ctx.channel.seat(driver)) for name, driver in entries]
    ctx.play(opened(ctx, Race(sleds=sleds)), [Began(slot="chase")])


def board(race, view, voice, only):
    standing = ", ".join(f"{sled.name} {sled.along}" for sled in race.sleds)
    return Board(standing, rows=[] if race.over else [[Button("Push", Push(edition=view.edition, moment=race.moment))]])


SLEDS = Game(
    key="sleds",
    title="Sleds",
    sheet=SledSheet,
    character=Musher,
    scenes=[Race],
    events=[Pushed],
    chase_setup=SimpleNamespace(start=start),
    chases=SimpleNamespace(
        waiting=lambda ctx, race: Waiting(frozenset([race.next.seat]), turn=race.pushes),
        carry_on=lambda ctx, race, events: ctx.play(race, events),
        undone=lambda ctx: None,
    ),
    wording=lambda event, voice: f"{event.sled} slides {event.die}.",
    boards={"chase": board},
    controls=[Push],
    cards=SimpleNamespace(vehicle_card=lambda ctx, name, options: Card(name)),
    help="Push.",
    entries=dict,
)


async def test_a_third_game_plays_a_scene_with_the_garage_undo_and_the_log(tmp_path):
    async with playing(tmp_path / "redline.sqlite3", Loaded(usual=6), Games(SLEDS, *GAMES)) as game:
        await game.do(game.ann, "vehicle add", name="Rosebud", base="red")
        assert "belongs to ForeSight" in await game.refused(
            game.gm, "chase start", quarry="red", pursuer="blue", range=1
        )
        await game.start("Rosebud", "blue")
        await game.press(game.ann, "Push")
        assert game.pinged == {game.bo.id}
        await game.restart()
        await game.press(game.bo, "Push")
        await game.press(game.gm, "Undo")
        await game.press_refused(game.ann, "Push")
        for member in (game.bo, game.ann):
            await game.press(member, "Push")
        assert "Rosebud slides 6.\n\nRosebud 12, Blue 6" in game.text
        assert (await game.file(await game.press(game.cy, "Log"))).count(b"slides 6") == 5
        assert "no rules for journeys" in words(await game.ann.slash(game.channel, "travel rest"))
