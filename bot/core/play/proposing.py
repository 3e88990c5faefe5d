"""Holding something until the member who asked for it says yes."""

from bot.core.play.table import Table
from bot.core.rules.base import Refusal
from bot.core.store import proposals


def propose(table: Table, content: bytes) -> int:
    """Returns the id that the answer must quote."""
    caller = table.caller
    proposal_id = caller.interaction_id or 0
    proposals.keep(table.tx, caller.guild_id, caller.member.id, proposal_id, content)
    return proposal_id


def proposed(table: Table, proposal_id: int) -> bytes:
    content = proposals.read(table.tx, table.caller.guild_id, table.caller.member.id, proposal_id)
    if content is None:
        raise Refusal("That question was already answered, or replaced by a newer one. Use the command again.")
    return content


def answered(table: Table, proposal_id: int) -> bytes:
    """Take the proposal, which can be answered only once."""
    content = proposed(table, proposal_id)
    proposals.discard(table.tx, table.caller.guild_id, table.caller.member.id, proposal_id)
    return content
