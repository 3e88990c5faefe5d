"""Finding the control that was pressed."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.core.play.context import ActionContext, Context, in_server
from bot.core.rules.base import Refusal
from bot.core.rules.game import Games
from bot.core.ui import (
    characters,
    garage,
    joining,
    lists,
    party,
    questions,
    scene_list,
    scene_panel,
    scenes,
    server,
    spreadsheet,
    undo,
)
from bot.core.ui.cards import Card, paragraphs
from bot.core.ui.controls import SEPARATOR, Answers, Control, PortableControl
from bot.core.ui.game import Game
from bot.core.ui.log import Log
from bot.core.ui.lookup import cards as lookup
from bot.core.ui.work import Reply

log = logging.getLogger(__name__)

CORE_CONTROLS: tuple[type[Control], ...] = (
    characters.BringIn,
    characters.Resolve,
    garage.Remove,
    garage.Revert,
    joining.Join,
    lists.CharacterPage,
    lists.VehiclePage,
    Log,
    lookup.Related,
    lookup.Share,
    party.Continue,
    party.MyMove,
    party.SameAgain,
    party.Stand,
    party.Withdraw,
    questions.Cancel,
    questions.Discard,
    scene_list.RemoveScene,
    scene_list.StartScene,
    scene_panel.EditScene,
    scenes.End,
    scenes.MoveOn,
    scenes.Repost,
    scenes.Status,
    server.Forget,
    spreadsheet.Import,
    undo.Redo,
    undo.Undo,
)


class Controls:
    def __init__(self, games: Games[Game]) -> None:
        self.kinds = [*CORE_CONTROLS, *(kind for game in games for kind in game.controls)]
        self._by_tag = {kind.tag: kind for kind in self.kinds}
        if len(self._by_tag) < len(self.kinds):
            raise TypeError("two controls have the same tag")

    def handle(self, ctx: Context, data: Mapping[str, Any]) -> Reply:
        id_ = data["custom_id"]
        try:
            control = self._by_tag[id_.partition(SEPARATOR)[0]].read(id_)
        except (KeyError, ValueError):
            log.warning("No control can read an id with the tag %r", id_.partition(SEPARATOR)[0])
            return _fresh_cards(ctx)
        if isinstance(control, PortableControl):
            return control.press(ctx, Answers.given(data))
        return control.press(in_server(ctx), Answers.given(data))


def _fresh_cards(ctx: Context) -> Card:
    """For a control from before an upgrade: the player's own copy of each scene here."""
    shown = (ctx.channel.state.running or ctx.channel.state.scenes) if isinstance(ctx, ActionContext) else []
    if not shown:
        raise Refusal("That control is from before the bot was upgraded. Use its slash command again.")
    first, *rest = (scenes.status(in_server(ctx), scene.slot) for scene in shown)
    notice = "That card is from before the bot was upgraded, so nothing was done. Use this one."
    return replace(first, text=paragraphs(notice, first.text), then=rest)
