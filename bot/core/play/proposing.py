"""Holding something until the member who asked for it says yes."""

from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.store import proposals


def propose(ctx: ActionContext, content: bytes) -> int:
    """Returns the id that the answer must quote."""
    caller = ctx.caller
    proposal_id = caller.interaction_id or 0
    proposals.keep(ctx.tx, caller.guild_id, caller.member.id, proposal_id, content)
    return proposal_id


def proposed(ctx: ActionContext, proposal_id: int) -> bytes:
    """What this member was asked to confirm."""
    content = proposals.read(ctx.tx, ctx.caller.guild_id, ctx.member.id, proposal_id)
    if content is None:
        raise Refusal("That question was already answered, or replaced by a newer one. Use the command again.")
    return content


def answered(ctx: ActionContext, proposal_id: int) -> bytes:
    """Take the proposal, which can be answered only once."""
    content = proposed(ctx, proposal_id)
    proposals.discard(ctx.tx, ctx.caller.guild_id, ctx.member.id, proposal_id)
    return content
