"""The use cases and the store without Discord, for tests that play thousands of actions."""

import sqlite3

from bot.core.play import execution, undo
from bot.core.play.callers import Caller, Member
from bot.core.play.context import ActionContext
from bot.core.play.options import GameOptions
from bot.core.store import channels
from bot.core.store.files import migrate
from bot.games import GAMES
from bot.games.foresight.play import setup
from bot.games.foresight.play.options import ChaseAdd, ChaseStart
from bot.migrations import MIGRATIONS

GM, ANN, BO, CY = (Member(number, name) for number, name in enumerate(("GM", "Ann", "Bo", "Cy"), 101))


class Offline:
    def __init__(self, dice, connection=None, guild_id=1, channel_id=1):
        self.dice, self.guild_id, self.channel_id = dice, guild_id, channel_id
        self.connection = connection or sqlite3.connect(":memory:", isolation_level=None)
        if not connection:
            migrate(self.connection, MIGRATIONS)

    def ctx(self, member=GM):
        caller = Caller(self.guild_id, self.channel_id, member)
        return ActionContext(GAMES, self.dice, self.connection, caller, 1_700_000_000)

    def do(self, member, use_case, /, *args, **options):
        with self.connection:
            self.connection.execute("BEGIN")
            outcome = execution.execute(self.ctx(member), lambda ctx: use_case(ctx, *args, **options))
            if outcome.owed:
                cards = {view.slot: (1, view.first_step, outcome.step) for view in outcome.owed}
                channels.mark_posted(self.connection, self.channel_id, outcome.step, cards)
        return outcome

    def start(self, quarry, pursuer, quarry_driver=None, pursuer_driver=None, **own):
        drivers = {"quarry_driver": quarry_driver, "pursuer_driver": pursuer_driver}
        return self.do(
            GM, setup.start, quarry=quarry, pursuer=pursuer, **drivers, options=GameOptions(ChaseStart(**own))
        )

    def add(self, side, vehicle, driver=None, **own):
        return self.do(GM, setup.add, side=side, vehicle=vehicle, driver=driver, options=GameOptions(ChaseAdd(**own)))

    def undo(self, slot="chase", by=GM):
        return self.do(by, undo.undo, slot, confirmed=True)

    @property
    def state(self):
        return self.ctx().channel.state
