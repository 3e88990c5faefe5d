"""Cards and forms as discord.py's arguments, cut to Discord's limits."""

import asyncio
import io
from collections.abc import Sequence
from typing import Any, TypeVar

import discord
from discord import ui

from bot.ui.cards import Card, Form, Menu, Option, Row
from bot.ui.text import clip

V = TypeVar("V", ui.View, ui.LayoutView, ui.Modal)


def _inert(view: V) -> V:
    """Every control is handled by its id alone, so discord.py need not keep the view."""
    view.stop()
    return view


def _spaced(text: str, most: int) -> str:
    """Some clients close up a blank line unless it holds a zero-width space."""
    return clip(text.replace("\n\n", "\n\u200b\n"), most)


def _options(options: list[Option]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(label=clip(label, 100), value=value, description=clip(detail, 100) or None, default=chosen)
        for label, value, detail, chosen in options[:25]
    ]


def _items(row: Row) -> list[ui.Item[Any]]:
    if isinstance(row, Menu):
        return [ui.Select(custom_id=row.id, placeholder=clip(row.prompt, 150), options=_options(list(row.options)))]
    return [
        ui.Button(label=clip(label, 80), custom_id=id_, style=discord.ButtonStyle[style]) for label, id_, style in row
    ]


def buttons(rows: Sequence[Row]) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in _items(row):
            item.row = number
            view.add_item(item)
    return _inert(view)


def _panel(card: Card) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None).add_item(ui.TextDisplay(_spaced(card.text, 4000)))
    for row in card.rows:
        view.add_item(ui.ActionRow(*_items(row)))
    return _inert(view)


async def message(card: Card, attach: bool = True) -> dict[str, Any]:
    """The arguments for sending a card. Without `attach` it is words alone."""
    users = [discord.Object(member_id) for member_id in card.pings]
    sent: dict[str, Any] = {"allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=users)}
    if card.layout == "panel":
        return sent | {"view": _panel(card)}

    files = [discord.File(io.BytesIO(card.file.content), card.file.name)] if card.file and attach else []
    if card.layout == "note":
        sent["content"] = clip(card.text, 2000)
    else:
        embed = sent["embed"] = discord.Embed(description=_spaced(card.text, 4096), colour=card.colour)
        sent["content"] = clip(card.caption, 2000) or None
        if card.picture and attach:
            png = await asyncio.to_thread(card.picture.png)
            files.append(discord.File(io.BytesIO(png), "picture.png", description=clip(card.picture.alt, 1024)))
            embed.set_image(url="attachment://picture.png")
    if files:
        sent["files"] = files
    if card.rows:
        sent["view"] = buttons(card.rows)
    return sent


def as_edit(sent: dict[str, Any]) -> dict[str, Any]:
    """The same arguments, for replacing all of an existing message."""
    if isinstance(sent.get("view"), ui.LayoutView):
        return sent
    edit = {"embed": None, "view": None, "attachments": sent.get("files", [])} | sent
    edit.pop("files", None)
    return edit


def modal(form: Form) -> ui.Modal:
    built = ui.Modal(title=clip(form.title, 45), custom_id=form.id, timeout=None)
    for field in form.fields:
        component: ui.Item[Any]
        if field.options:
            component = ui.Select(custom_id=field.id, options=_options(list(field.options)), required=True)
        else:
            style = discord.TextStyle.paragraph if field.most > 100 else discord.TextStyle.short
            component = ui.TextInput(
                custom_id=field.id,
                style=style,
                placeholder=field.hint or None,
                required=field.required,
                max_length=field.most,
            )
        built.add_item(ui.Label(text=clip(field.label, 45), component=component))
    return _inert(built)
