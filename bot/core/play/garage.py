"""The garage, beside the catalogue."""

from typing import Generic, NamedTuple, TypeVar

from bot.core.play import records
from bot.core.play.context import ActionContext, Context, in_server
from bot.core.play.options import NO_OPTIONS, GameOptions
from bot.core.play.records import PAGE
from bot.core.rules.base import Refusal, listed
from bot.core.rules.names import LABEL, fold, is_named, tidy, unknown
from bot.core.rules.scene import VehicleSheet
from bot.core.store.record_store import StoredRecord

S = TypeVar("S", bound=VehicleSheet)


class Found(NamedTuple, Generic[S]):
    sheet: S
    stored: StoredRecord[S] | None = None
    """None for a vehicle from the catalogue."""


class Listing(NamedTuple):
    vehicles: list[Found[VehicleSheet]]
    page: int
    pages: int


def find(ctx: Context, model: type[S], text: str) -> Found[S]:
    """Outside a server there is only the catalogue."""
    server = ctx if isinstance(ctx, ActionContext) else None
    stored = records.look_up(server, model, text) if server else None
    if stored and (is_named(text, stored.record.name) or not any(is_named(text, name) for name in model.catalogue())):
        return Found(stored.record, stored)
    if sheet := model.from_catalogue(text):
        return Found(sheet)
    for other in (game.sheet for game in ctx.games):
        if other is not model and (other.from_catalogue(text) or (server and records.look_up(server, other, text))):
            name, theirs, ours = text.partition(LABEL)[0], ctx.games[other.system].title, ctx.games[model.system].title
            raise Refusal(f"{name} is a {theirs} vehicle, and this game is {ours}. See /vehicle list.")
    own = server.records(model).names() if server else []
    if 0 < len(alike := [name for name, one in model.catalogue().items() if one.matches(text)]) <= 6:
        guesses = listed([*[name for name in own if fold(text) in fold(name)][:3], *alike], "or")
        raise Refusal(f"Which vehicle is “{tidy(text)}”? Did you mean {guesses}?")
    raise unknown(text, [*own, *model.catalogue()], "vehicle", "See /vehicle list.")


def as_it_stands(ctx: Context, found: Found[S]) -> S:
    """With the damage that it has taken in any scene that it is in."""
    stored = found.stored
    if not stored or not stored.channel_id:
        return found.sheet
    for scene in in_server(ctx).elsewhere(stored.channel_id).channel.state.running:
        for vehicle in scene.vehicles:
            if vehicle.garage_id == stored.id:
                return found.sheet.after(vehicle)
    return found.sheet


def listing(ctx: Context, model: type[VehicleSheet], search: str, source: str, page: int) -> Listing:
    """A page of the garage followed by the catalogue."""
    with_garage = source == "garage" or (source != "catalogue" and isinstance(ctx, ActionContext))
    store = in_server(ctx).records(model) if with_garage else None
    stock = [Found(sheet) for sheet in model.catalogue().values() if source != "garage" and sheet.matches(search)]
    stored = store.count(search) if store else 0
    page, pages, start = records.paged(stored + len(stock), page)
    own = [Found(one.record, one) for one in store.page(search, start, PAGE)] if store and start < stored else []
    return Listing([*own, *stock[max(0, start - stored) :]][:PAGE], page, pages)


def add(ctx: ActionContext, *, name: str, base: str, options: GameOptions = NO_OPTIONS) -> Found[VehicleSheet]:
    """A new, undamaged vehicle like one in the catalogue or the garage."""
    like = find(ctx, ctx.game.sheet, base).sheet.as_new()
    typed = like.adding(records.as_typed(ctx, ctx.game.sheet, options))
    return _added(ctx, like.revised(like, {**typed, "name": name}))


def create(ctx: ActionContext, *, name: str, options: GameOptions) -> Found[VehicleSheet]:
    typed = records.as_typed(ctx, ctx.game.sheet, options)
    return _added(ctx, ctx.game.sheet.revised(None, {**typed, "name": name}))


def _added(ctx: ActionContext, sheet: VehicleSheet) -> Found[VehicleSheet]:
    return Found(sheet, records.add(ctx, sheet))
