"""Version 1's events, whose English becomes keys and typed values."""

import re
from fractions import Fraction
from typing import Any

Json = Any

_SHARED = {
    "ActedFor", "Arrived", "Away", "Began", "Ended", "HandedOver", "Joined", "OrderFellBack", "OrdersHeld",
    "OrdersStopped", "Overdue", "PaceSet", "Paused", "Reminded", "Repaired", "Rested", "Seated", "Swapped",
    "Travelled", "TurnOpened", "Undone",
}  # fmt: skip
_CAUSES = {"Siz, DT and Pur": "force", "modifier": "extra", "wired in": "wired"}
_SPEEDS = ("stationary", "very slow", "slow", "average", "fast", "ultra-fast")
_TERRAINS = {
    "suburban": "SU",
    "urban": "UR",
    "water surface": "SF",
    "submerged": "SB",
    "open sky": "sky",
    "road": "road",
}
_CONTOURS = {"flat": "FL", "uneven": "UN", "broken": "BR"}
_COVERS = {"barren": "BN", "light": "LV", "medium": "MV", "heavy": "HV", "marsh": "MA", "ice": "IC"}
_BARRIERS = {
    "water": "SF", "marsh": "FL/MA", "ice": "FL/IC", "land": "road",
    "3": "UN/MV", "4": "FL/HV", "5": "BR/MV", "6": "UN/HV", "8": "BR/HV",
}  # fmt: skip
"""A terrain that stops a landing for the same reason."""


def converted(events: list[Json], system: str) -> list[Json]:
    _mark_fragile_hits(events)
    found = []
    for name, fields in events:
        if name == "Adjusted":
            name, typed = _adjustment(fields["setting"], fields["subject"], fields["value"], system)
            fields = typed | {"via": fields["via"]}
        else:
            _convert_fields(name, fields)
        found.append([name if name in _SHARED else f"{system}.{name}", fields])
    return found


def _mark_fragile_hits(events: list[Json]) -> None:
    """A hit did not say whether the hull took it, but any damage was told next, after any injury."""
    for place, (name, event) in enumerate(events):
        if name == "Hit":
            following = [later for later, _ in events[place + 1 : place + 3] if later != "Injured"]
            event["fragile"] = event["location"] != "motive systems" and following[:1] == ["Damaged"]


def _convert_fields(name: str, fields: Json) -> None:
    for check in fields.get("checks") or ([fields["check"]] if "check" in fields else []):
        check[0][3] = [[_cause(words), value] for words, value in check[0][3]]
    if "roll" in fields:
        modifiers = fields["roll"][3]
        fields["roll"][3] = [[_cause(words), value, words.startswith("default")] for words, value in modifiers]
    if name == "ShotAt":
        fields["speed"] = _SPEEDS.index(fields["defence"][0][0])
        fields["defence"][0][0] = "speed"
    if name == "CannotLand":
        why = fields.pop("why")
        (fields["type"],) = re.findall(r"the (\S+) (?:type|limit)", why)
        fields["terrain"] = _BARRIERS[re.findall(r"(?:go on|value is) (\w+)", why)[0]]


def _cause(words: str) -> str:
    if words.startswith("Red"):
        return "red"
    if words.endswith((" wounds", " damage")) or words.startswith("default "):
        return words.split()[-1].lower()
    return _CAUSES.get(words, words.lower().replace(" ", "_"))


def _terrain(name: str) -> str:
    if name in _TERRAINS:
        return _TERRAINS[name]
    contour, cover, *_ = name.split()
    return f"{_CONTOURS[contour]}/{_COVERS[cover]}"


def _hours(text: str) -> str:
    return str(Fraction(text.removesuffix(" h")))


def _adjustment(setting: str, subject: str, value: str, system: str) -> tuple[str, Json]:
    """The event that now stands for one of the GM's overrides."""
    vehicle, yes = {"vehicle": subject or None}, value == "yes"
    match setting:
        case "range":
            return "RangeSet", {"vehicles": subject.split(" and ") if subject else [], "to": int(value)}
        case "terrain":
            return "TerrainSet", vehicle | {"terrain": _terrain(value)}
        case "somewhere to turn":
            return "TurningSet", {"turning": yes}
        case "damage":
            return "DamageSet", vehicle | {"status": value}
        case "modifier" | "modifier to hit":
            return "ModifierSet", vehicle | {"on": "driving" if setting == "modifier" else "shots", "value": int(value)}
        case "NPC style":
            return "StyleSet", vehicle | {"style": value}
        case "muscle power":
            return "MuscleSet", vehicle | {"muscle_powered": yes}
        case "driver's PCS":
            return "SkillSet", vehicle | {"pcs": int(value)}
        case "route ahead":
            return "Rerouted", {"stretches": int(value.split()[0])} if system == "foresight" else {"typed": value}
        case "vehicle":
            return "Swapped", {"vehicle": value}
        case "country":
            return "CountrySet", {"familiar": value == "familiar"}
        case "last delay":
            return "DelayResized", {"hours": _hours(value)}
        case "delays from now on":
            return "DelaysFixed", {"hours": None if value == "a D5" else _hours(value)}
        case "pace":
            return "PaceChosen", vehicle | {"pace": value}
        case "traffic cap":
            return "TrafficSet", {"speed": None if value == "none" else _SPEEDS.index(value)}
        case "tight streets":
            return "StreetsSet", {"tight": yes}
        case "heavy load":
            return "LoadSet", vehicle | {"loaded": yes}
        case "speed limit":
            return "LimitSet", {"kmh": None if value == "none" else int(value.split()[0])}
        case "delay":
            return "Delayed", {"hours": _hours(value)}
        case _:
            raise ValueError(f"version 1 had no setting called {setting}")
