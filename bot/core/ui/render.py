"""Cards and forms as discord.py's arguments, cut to Discord's limits.

Nothing uses an embed, which is hidden from anyone who turns link previews off.
"""

import io
from collections.abc import Sequence
from typing import Any, TypeVar

import discord
from discord import ui

from bot.core.ui.cards import Card, Form, Menu, Option, Row
from bot.core.ui.text import clip, label_of

V = TypeVar("V", ui.View, ui.LayoutView, ui.Modal)
NOTE_LIMIT = 2000
FRAME_LIMIT = 4000
RED = 0xE5484D


def _inert(view: V) -> V:
    """Every control is handled by its id alone, so discord.py need not keep the view."""
    view.stop()
    return view


def _spaced(text: str, most: int) -> str:
    """Some clients close up a blank line unless it holds a zero-width space."""
    return clip(text.replace("\n\n", "\n\u200b\n"), most)


def _options(options: list[Option]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=label_of(label, 100), value=value, description=label_of(detail, 100) or None, default=chosen
        )
        for label, value, detail, chosen in options[:25]
    ]


def _items(row: Row) -> list[ui.Item[Any]]:
    if isinstance(row, Menu):
        return [
            ui.Select(
                custom_id=row.control.id, placeholder=label_of(row.prompt, 150), options=_options(list(row.options))
            )
        ]
    return [
        ui.Button(label=label_of(label, 80), custom_id=control.id, style=discord.ButtonStyle[style])
        for label, control, style in row
    ]


def buttons(rows: Sequence[Row]) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in _items(row):
            item.row = number
            view.add_item(item)
    return _inert(view)


def _frame(card: Card, picture: discord.File | None, file: discord.File | None) -> ui.LayoutView:
    frame: ui.Container[ui.LayoutView] = ui.Container(
        ui.TextDisplay(_spaced(card.text, FRAME_LIMIT)), accent_colour=RED
    )
    if picture:
        frame.add_item(ui.MediaGallery(discord.MediaGalleryItem(picture, description=picture.description)))
    if file:
        frame.add_item(ui.File(file))
    view = ui.LayoutView(timeout=None).add_item(frame)
    for row in card.rows:
        view.add_item(ui.ActionRow(*_items(row)))
    return _inert(view)


def message(card: Card, attach: bool = True) -> dict[str, Any]:
    """The arguments for sending a card. Without `attach` it is words alone."""
    users = [discord.Object(member_id) for member_id in card.pings]
    sent: dict[str, Any] = {"allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=users)}
    file = discord.File(io.BytesIO(card.file.content), card.file.name) if card.file and attach else None
    picture = None
    if card.picture and attach:
        # It takes a millisecond or two. Under load, a thread of its own cost more than that.
        png = card.picture.png()
        picture = discord.File(io.BytesIO(png), "picture.png", description=label_of(card.picture.alt, 1024))
    if picture or file:
        sent["files"] = [one for one in (picture, file) if one]
    if card.layout == "framed":
        return sent | {"view": _frame(card, picture, file)}
    if card.rows:
        sent["view"] = buttons(card.rows)
    return sent | {"content": _spaced(card.text, NOTE_LIMIT)}


def as_edit(sent: dict[str, Any]) -> dict[str, Any]:
    """The same arguments, for replacing all of an existing message."""
    edit = {"content": None, "embed": None, "view": None, "attachments": sent.get("files", [])} | sent
    edit.pop("files", None)
    return edit


def modal(form: Form) -> ui.Modal:
    built = ui.Modal(title=label_of(form.title, 45), custom_id=form.control.id, timeout=None)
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
                default=field.value or None,
            )
        built.add_item(ui.Label(text=clip(field.label, 45), component=component))
    return _inert(built)
