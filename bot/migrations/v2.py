"""Version 1's rows, rewritten as version 2's."""

import json
import sqlite3

from bot.core.rules.names import name_key, squash
from bot.core.store.packing import pack
from bot.migrations import v2_events
from bot.migrations.v2_events import Json

_MODIFIED_FIGURES = ("pur", "man", "red", "siz", "cruise", "max", "dt", "cargo", "passengers", "price")


def convert(connection: sqlite3.Connection) -> None:
    for channel_id, live, cards in connection.execute("SELECT channel_id, old_live, cards FROM channels").fetchall():
        _split_history(connection, channel_id, live, json.loads(cards))
    connection.execute("DROP TABLE old_history")
    connection.execute("ALTER TABLE channels DROP COLUMN old_live")
    _rekey_records(connection)
    for guild_id, settings in connection.execute("SELECT guild_id, rules FROM guilds").fetchall():
        connection.execute("UPDATE guilds SET rules = ? WHERE guild_id = ?", (_settings(settings), guild_id))
    for table, key in (("records", "record_id"), ("old_versions", "version_id")):
        for row, body in connection.execute(f"SELECT {key}, body FROM {table}").fetchall():
            connection.execute(f"UPDATE {table} SET body = ?, version = 2 WHERE {key} = ?", (_record(body), row))


def _dump(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _split_history(connection: sqlite3.Connection, channel_id: int, live: int, cards: Json) -> None:
    """A snapshot held the chase and the journey together. Each now has its own line of undo."""
    pointers: dict[int, dict[str, int]] = {0: {}}
    systems: dict[int, str] = {}
    rows = connection.execute(
        """SELECT step.step, step.at, step.back, step.images, step.told, step.state, earlier.state
           FROM old_history AS step
           LEFT JOIN old_history AS earlier ON earlier.channel_id = step.channel_id AND earlier.step = step.back
           WHERE step.channel_id = ? ORDER BY step.step""",
        (channel_id,),
    )
    for step, at, back, images, told_text, state, earlier in rows:
        told = json.loads(told_text)
        changed = _changed_scenes(json.loads(state), json.loads(earlier or "{}"), told) if state else {}
        systems |= {scene["number"]: scene["system"] for scene in changed.values()}
        for news in told.values():
            news["events"] = v2_events.converted(news["events"], systems[news["scene"]])
        returns_to = {slot: pointers.get(back, {}).get(slot, 0) for slot in changed}
        if state:
            pointers[step] = pointers.get(back, {}) | dict.fromkeys(changed, step)
        for slot, card in cards.items():
            if slot in told and step <= card[2]:
                card[3:] = [told[slot]["scene"]]
        about = _dump({slot: news["scene"] for slot, news in told.items()})
        contents = pack(_dump(told)), pack(_dump(changed)) if changed else None
        connection.execute(
            "INSERT INTO history VALUES (?, ?, ?, 2, ?, ?, ?, ?, ?)",
            (channel_id, step, at, _dump(returns_to), images, about, *contents),
        )
    connection.execute(
        "UPDATE channels SET live = ?, cards = ? WHERE channel_id = ?",
        (_dump(pointers[live]), _dump(cards), channel_id),
    )


def _changed_scenes(state: Json, earlier: Json, told: Json) -> Json:
    """A handover changed the next snapshot's GM too, without being a change to that scene."""

    def without_gm(scene: Json) -> Json:
        return scene and scene | {"gm": 0}

    slots = [slot for slot, scene in state.items() if without_gm(scene) != without_gm(earlier.get(slot))]
    return {slot: _renamed(state[slot]) for slot in slots or told if state[slot]}


def _renamed(scene: Json) -> Json:
    """Both games now use one word for one thing."""
    if scene["system"] == "nanochrome":
        names = {"racers": "entrants", "machine": "party", "round": "verdict"}
        return _riggers_driving({names.get(name, name): value for name, value in scene.items()})
    for vehicle in scene.get("entrants") or filter(None, (scene["party"], scene["quarry"], scene["departed"])):
        vehicle["specs"] = vehicle.pop("vehicle")
    return scene


def _riggers_driving(scene: Json) -> Json:
    """A rigger's traits were rolled by the driver's player, so that player now has the rigger. Everyone gets an id."""
    vehicles = scene.get("entrants") or [scene["party"]]
    for place, vehicle in enumerate(vehicles):
        if link := vehicle["link"]:
            vehicle["driver"] = link["rigger"] | {"seat": vehicle["driver"]["seat"]}
        vehicle["driver"]["id"] = 2 * place + 1
        if "entrants" in scene:
            vehicle["id"] = scene["last_id"] = 2 * place + 2
    return scene


def _rekey_records(connection: sqlite3.Connection) -> None:
    """A new key tells apart all that the old one did, so no two records merge."""
    for record_id, name in connection.execute("SELECT record_id, name FROM records").fetchall():
        connection.execute(
            "UPDATE records SET key = ?, loose_key = ? WHERE record_id = ?", (name_key(name), squash(name), record_id)
        )


def _record(body: str) -> str:
    """With no base, modifications applied on top of the typed figures. They still do, so no vehicle changes."""
    record = json.loads(body)
    if record.get("mods") and not record["base"]:
        record["later_mods"] = {figure: record["mods"] for figure in _MODIFIED_FIGURES if record[figure] is not None}
    return _dump(record)


def _settings(text: str) -> str:
    """Each game now keeps its optional rules under its own key."""
    settings = json.loads(text)
    if settings:
        settings["games"] = {"foresight": settings.pop("switches"), "nanochrome": {"dice": settings.pop("dice")}}
    return _dump(settings)
