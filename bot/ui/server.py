"""Settings, the to-do list, and a server's data."""

from bot.play import server
from bot.play.table import Member, Table
from bot.rules.base import Refusal
from bot.rules.scene import TITLES
from bot.ui.cards import Card, File, lines, note, paragraphs, route
from bot.ui.presses import Press, pressed
from bot.ui.questions import confirmation
from bot.ui.text import bold, clip, timestamp

MAX_FILE = 10 * 2**20
MAX_TODO = 25


def settings(table: Table, changed: bool) -> Card:
    rules, own = table.settings
    on = {True: "on", False: "off"}
    return Card(
        paragraphs(
            "**Settings saved.** Scenes under way keep their system." if changed else "**Settings**",
            lines(
                f"System: **{TITLES[rules.system]}**",
                f"In this channel: **{TITLES[own]}**" if own else None,
                f"Players may type their own rolls: **{on[rules.typed_rolls]}**",
            ),
            lines(
                "ForeSight",
                f"Crashes hurt more at low bids: **{on[rules.switches.speed_kills]}**",
                f"A failed Pursue, Flee or Climb costs no ground: **{on[rules.switches.gentle_failure]}**",
            ),
            f"NanoChrome\nDice: **{rules.dice}**",
        )
    )


def todo(table: Table) -> Card:
    waiting = server.todo(table)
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
    lent = [f"{bold(clip(name, 30))} is in play in <#{channel_id}>." for name, channel_id in server.lent_out(table)[:8]]
    text = lines("**Waiting for you**", *entries, more) if entries else "**Nothing** here is waiting for you."
    return Card(paragraphs(text, lines(*lent)))


def export(table: Table) -> Card:
    if len(archive := server.export(table)) > MAX_FILE:
        raise Refusal("This server's data is over Discord's 10 MiB limit. Ask whoever hosts the bot for a copy.")
    text = "This server's settings, vehicles, characters and histories. Sealed orders are left out."
    return Card(text, layout="note", file=File("redline-export.zip", archive))


def ask_to_forget(table: Table, member: Member | None) -> Card:
    server.check_forget(table, member)
    question = (
        f"Delete the characters, garage vehicles and orders of <@{member.id}> in this server, and unlink them "
        "from every scene and log? The moves that they made stay, as a former player's."
        if member
        else "Delete **all** of this server's data: every scene, log, vehicle, character and setting?"
    )
    return confirmation(f"{question} This cannot be undone.", "Delete", route("forget", member.id if member else 0))


@pressed("forget")
def _forget(table: Table, press: Press) -> Card:
    member_id = int(press.args[0])
    server.forget(table, Member(member_id, "") if member_id else None)
    return note("Deleted.", replaces=True)
