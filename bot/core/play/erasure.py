"""Carrying an erasure through: no copy of a forgotten member's sheets stays in any history."""

from bot.core.rules.base import Who
from bot.core.rules.game import GameRules, Games
from bot.core.rules.scene import VehicleInPlay
from bot.core.store import channels, codec, erasures, record_store
from bot.core.store.database import Transaction
from bot.core.store.erasures import Erasure


def erase_some(tx: Transaction, games: Games[GameRules], guild_id: int | None = None) -> bool:
    """Do the next small piece of an erasure, in one server or in any. False when none is left."""
    if not (erasure := erasures.unfinished(tx, guild_id)):
        return False
    if erasure.names is None:
        erasures.delete_some(tx, erasure.guild_id)
    elif snapshots := erasures.next_snapshots(tx, erasure):
        _scrub_snapshots(tx, games, erasure, erasure.names, snapshots)
    else:
        if not erasure.channel_id:
            _scrub_garage(tx, games, erasure.guild_id, erasure.names)
        erasures.reach_next_channel(tx, erasure)
    return True


def _scrub_snapshots(
    tx: Transaction, games: Games[GameRules], erasure: Erasure, names: frozenset[str], rows: list[tuple[int, str]]
) -> None:
    vacated = {seat for seat, holder in channels.seats(tx, erasure.channel_id).items() if holder.member_id is None}

    def erased(who: Who) -> bool:
        return who.seat in vacated if who.seat else who.name in names

    def scrubbed(vehicle: VehicleInPlay) -> VehicleInPlay:
        sheet_is_gone = vehicle.garage_id is not None and not record_store.exists(tx, vehicle.garage_id)
        return vehicle.without_sheets(erased, sheet_is_gone)

    for step, text in rows:
        scenes = games.read_state(text).scenes
        if (clean := [scene.with_each(scrubbed) for scene in scenes]) != scenes:
            erasures.rewrite_snapshot(tx, erasure.channel_id, step, codec.dump_scenes(clean))
    erasures.reach_step(tx, erasure, rows[-1][0])


def _scrub_garage(tx: Transaction, games: Games[GameRules], guild_id: int, names: frozenset[str]) -> None:
    for system, text in erasures.sheets_with_people(tx, guild_id):
        sheet = games[system].sheet.model_validate_json(text)
        clean = sheet.after(sheet.parked().without_sheets(lambda who: who.name in names, own_sheet=False))
        if clean != sheet:
            erasures.rewrite_sheet(tx, guild_id, text, clean.model_dump_json())
