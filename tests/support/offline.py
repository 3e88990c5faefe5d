"""The use cases and the store without Discord, for tests that play thousands of actions."""

import sqlite3

from bot.core.play import execution, undo
from bot.core.play.context import ActionContext, Caller, Member
from bot.core.store import channels
from bot.migrations import migrate

GM, ANN, BO, CY = (Member(number, name) for number, name in enumerate(("GM", "Ann", "Bo", "Cy"), 101))


class Offline:
    def __init__(self, dice, connection=None, guild_id=1, channel_id=1):
        self.dice, self.guild_id, self.channel_id = dice, guild_id, channel_id
        self.connection = connection or sqlite3.connect(":memory:", isolation_level=None)
        if not connection:
            migrate(self.connection)

    def ctx(self, member=GM):
        return ActionContext(self.connection, Caller(self.guild_id, self.channel_id, member), 1_700_000_000, self.dice)

    def do(self, member, use_case, /, *args, **options):
        with self.connection:
            self.connection.execute("BEGIN")
            outcome = execution.execute(self.ctx(member), lambda ctx: use_case(ctx, *args, **options))
            if outcome.owed:
                cards = {view.slot: (1, view.first_step, outcome.step, 0) for view in outcome.owed}
                channels.mark_posted(self.connection, self.channel_id, outcome.step, cards)
        return outcome

    def undo(self, slot="chase"):
        return self.do(GM, undo.undo, slot, confirmed=True)

    @property
    def state(self):
        return self.ctx().state
