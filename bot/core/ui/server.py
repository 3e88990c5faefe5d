"""Settings, the to-do list, and a server's data."""

from dataclasses import replace

from bot.core.play import server
from bot.core.play.archive import archives
from bot.core.play.callers import Member
from bot.core.play.context import ActionContext
from bot.core.rules.base import Refusal
from bot.core.ui.background import Background
from bot.core.ui.cards import Card, File, lines, note, paragraphs
from bot.core.ui.controls import Answers, Control
from bot.core.ui.game import shown
from bot.core.ui.questions import confirmation
from bot.core.ui.text import bold, clip, count, switch, timestamp
from bot.core.ui.work import Later

MAX_TODO = 25


def settings(ctx: ActionContext, changed: bool) -> Card:
    chosen, own = ctx.chosen
    return Card(
        paragraphs(
            "**Settings saved.** Scenes under way keep their system." if changed else "**Settings**",
            lines(
                f"System: **{ctx.games[chosen.system or ctx.games.default.key].title}**",
                f"In this channel: **{ctx.games[own].title}**" if own else None,
                f"Players may type their own rolls: {switch(chosen.typed_rolls)}",
            ),
            *(lines(game.title, shown(game).cards.settings(ctx)) for game in ctx.games),
        )
    )


def todo(ctx: ActionContext) -> Card:
    waiting = server.todo(ctx)
    entries = []
    for channel, seat in waiting[:MAX_TODO]:
        deadline = channel.deadline
        cards = " ".join(
            f"[{slot}](https://discord.com/channels/{channel.guild_id}/{channel.channel_id}/{card.message_id})"
            for slot, card in channel.cards.items()
            if seat in channel.awaited[slot] + (channel.awaited["soon"] if slot == "chase" else [])
            and len(waiting) <= 6
        )
        entries.append(f"<#{channel.channel_id}> {cards}{f' · due {timestamp(deadline)}' if deadline else ''}")
    more = f"And {len(waiting) - MAX_TODO:,} more." if len(waiting) > MAX_TODO else None
    lent = [f"{bold(clip(name, 30))} is in play in <#{channel_id}>." for name, channel_id in server.lent_out(ctx)[:8]]
    text = lines("**Waiting for you**", *entries, more) if entries else "**Nothing** here is waiting for you."
    return Card(paragraphs(text, lines(*lent)))


def export(ctx: ActionContext) -> Later:
    channel_ids = server.channels_to_export(ctx)

    async def job(background: Background) -> Card:
        viewable = await background.viewable(channel_ids)
        parts = await background.read(lambda ctx: archives(ctx, viewable))
        hidden = len(channel_ids) - len(viewable)
        text = "This server's settings, vehicles, characters and histories. Sealed orders are left out."
        if hidden:
            text += f" So is what was played in {count(hidden, 'channel')} that you cannot view."
        if len(parts) == 1:
            return Card(text, layout="note", file=File("redline-export.zip", parts[0]))
        first, *rest = (
            Card(f"Part {number} of {len(parts)}.", layout="note", file=File(f"redline-export-{number}.zip", part))
            for number, part in enumerate(parts, 1)
        )
        return replace(first, text=f"{text} {first.text}", then=rest)

    return Later(job)


def ask_to_forget(ctx: ActionContext, *, member: Member | None, everything: bool) -> Card:
    if member and everything:
        raise Refusal("Choose one member or everything, not both.")
    member = None if everything else member or ctx.member
    server.check_forget(ctx, member)
    question = (
        "Delete the characters, garage vehicles, "
        f"prepared scenes and orders of <@{member.id}> in this server, and unlink them "
        "from every scene and log? The moves that they made stay, as a former player's."
        if member
        else "Delete **all** of this server's data: every scene, log, vehicle, character and setting?"
    )
    return confirmation(f"{question} This cannot be undone.", "Delete", Forget(member_id=member.id if member else None))


class Forget(Control):
    tag = "forget"

    member_id: int | None = None
    """None for the whole server."""

    def press(self, ctx: ActionContext, answers: Answers) -> Later:
        server.forget(ctx, Member(self.member_id, "") if self.member_id else None)
        return Later(_report_when_deleted)


async def _report_when_deleted(background: Background) -> Card:
    await background.finish_erasing()
    return note("Deleted.", replaces=True)
