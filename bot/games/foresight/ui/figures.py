"""The figures that look-up entries quote, taken from the rules so that the two cannot disagree."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from bot.core.rules.base import listed
from bot.core.ui.cards import pairs
from bot.core.ui.text import duration, metres, signed
from bot.games.foresight.rules import damage, hits, people, ratings, rolls, scales, skills, specs, terrain, weapons
from bot.games.foresight.rules.catalogue import BOOK, SUGGESTED, VEHICLES
from bot.games.foresight.rules.chase import crew, ending, firing, maneuvers, places, safety
from bot.games.foresight.rules.chase import state as chase
from bot.games.foresight.rules.journey import legs
from bot.games.foresight.rules.journey import state as journey
from bot.games.foresight.ui.terms import LEG_RESULTS, ease


def _slashed(values: Iterable[object]) -> str:
    return " / ".join(map(str, values))


def _faces(qrs: Iterable[int]) -> str:
    """Runs of a die's faces that give one QR."""
    runs = ((qr, [face for face, _ in run]) for qr, run in groupby(enumerate(qrs, 1), lambda pair: pair[1]))
    return pairs((faces[0] if len(faces) == 1 else f"{faces[0]}-{faces[-1]}", f"QR{qr}") for qr, faces in runs)


def _changes(changes: tuple[int, int, int]) -> str:
    return ", ".join(f"{name} {signed(change)}" for name, change in zip(("Pur", "Man", "Red"), changes, strict=True))


def _modification(mod: specs.Modification) -> str:
    added = {"Pur": mod.pur, "Man": mod.man, "Red": mod.red, "Siz": mod.siz}
    factors = {"speed": mod.speed, "DT": mod.dt, "cargo": mod.cargo, "passengers": mod.passengers, "price": mod.price}
    changes = [f"{name} {signed(value)}" for name, value in added.items() if value]
    return ", ".join(changes + [f"{name} x{value}" for name, value in factors.items() if value != 1])


def _terrains() -> str:
    contours = groupby(terrain.TERRAINS.values(), lambda one: one.name.split()[0] if "/" in one.code else "")
    return "\n".join(
        (f"**{contour.capitalize()}**: " if contour else "")
        + ", ".join(f"{one.name.removeprefix(contour).strip()} {one.value}" for one in group)
        for contour, group in contours
    )


def _type(kind: ratings.VehicleType) -> str:
    cells = (kind.land, kind.marsh, kind.water, kind.ice)
    return f"{_slashed('no' if cell is None else signed(cell) for cell in cells)}, limit {kind.limit}"


def _track(track: damage.Track) -> tuple[str, str]:
    cells = (damage.thresholds(track).get(status, "-") for status in damage.STATUSES[1:])
    return f"DT {track}", _slashed(cell or "S" for cell in cells)


def _mishap(qr: int) -> str:
    return legs.MISHAP_DAMAGE[qr] + (f"; each occupant takes DC {legs.MISHAP_DC[qr]}" if qr in legs.MISHAP_DC else "")


def _skills() -> str:
    by_formula: dict[str, list[str]] = {}
    for name, formula in skills.SKILLS.items():
        by_formula.setdefault(str(formula), []).append(name)
    return pairs((f"**{formula}**", ", ".join(names)) for formula, names in sorted(by_formula.items()))


def _tables() -> dict[str, Any]:
    person, all_scales = people.Person(), scales.SCALES.values()
    ranges = [(f"Range {n}", _slashed(metres(scale.metres[n]) for scale in all_scales)) for n in range(scales.LOST)]
    turns = _slashed(f"{s.seconds} s" if s.seconds < 60 else duration(s.seconds / 3600) for s in all_scales)
    everyday = [row for row in {row.words: row for row in terrain.WORDS.values()}.values() if row.part == "plants"]
    return {
        "ease_factors": pairs(
            (sum_, f"EF {ease(rolls.ease_factor(n))}")
            for sum_, n in (("Above 10", 11), ("0", 0), ("-1", -1), ("-2 or less", -2))
        ),
        "quality_example": _faces(rolls.quality(75, die) for die in range(1, 76)),
        "random_qr": _faces(rolls.RANDOM_QR),
        "befs": _skills(),
        "penalties": pairs(damage.PENALTY.items()),
        "discounts": pairs((f"{later} TL later", f"{share:.0%}") for later, share in sorted(specs.DISCOUNTS.items())),
        "vehicles": ", ".join(BOOK),
        "everyday": ", ".join(SUGGESTED),
        "modifications": pairs((f"**{name}**", _modification(mod)) for name, mod in specs.MODIFICATIONS.items()),
        "terrains": _terrains(),
        "terrain_words": pairs(
            (", ".join(row.words[:4]), terrain.TERRAINS[f"FL/{row.code}"].name.removeprefix("flat "))
            for row in everyday
        ),
        "types": pairs((name, _type(kind)) for name, kind in ratings.TYPES.items()),
        "yields": pairs((f"QR{qr}", f"{float(share):.0%}") for qr, share in damage.YIELD.items()),
        "tracks": pairs(_track(track) for track in (*damage.LETTERED, *range(1, 8))),
        "person_track": _track(damage.PERSON)[1],
        "dt_shares": pairs(hits.DT_SHARE.items()),
        "locations": pairs((f"{faces[0]}-{faces[-1]}", place) for place, faces in hits.LOCATIONS.items()),
        "sturdy": listed(name for name, vehicle in VEHICLES.items() if vehicle.sturdy),
        "normal_travel": pairs((f"QR{qr}", normal) for qr, (normal, _) in LEG_RESULTS.items()),
        "hasty_travel": pairs((f"QR{qr}", hasty) for qr, (_, hasty) in LEG_RESULTS.items()),
        "mishaps": pairs((f"QR{qr}", _mishap(qr)) for qr in legs.MISHAP_DAMAGE),
        "paces": pairs(
            (f"{p.name}, {p.speed} km/h", _slashed((p.unladen, p.laden, p.burdened))) for p in ratings.PACES.values()
        ),
        "turn_fatigue": pairs(ending.FATIGUE_A_TURN.items()),
        "ranges": pairs([*ranges, (f"Range {scales.LOST}", "contact lost"), ("A turn", turns)]),
        "water_handicap": _changes(chase.WATER_HANDICAP),
        "air_advantage": _changes(chase.AIR_ADVANTAGE),
        "ground": pairs((f"QR{qr}", signed(maneuvers.ground_gained(chase.Switches(), qr))) for qr in rolls.QRS),
        "countdown": listed(map(str, maneuvers.COUNTDOWN)),
        "distance_steps": listed(map(metres, weapons.DISTANCE_STEPS)),
        "weapons": ", ".join(weapons.WEAPONS),
        "custom_weapon": weapons.CUSTOM_EXAMPLE,
        "default_traits": (
            f"PCS {skills.DEFAULT_PCS}, environment {person.environment}, gravity {person.gravity}, "
            f"WP {person.willpower}, {person.fatigue} fatigue and {person.load}"
        ),
    }


def figures() -> dict[str, Any]:
    """By the names that the entries use. A module stands for all of its constants."""
    modules = {
        "chase": chase,
        "hits": hits,
        "journey": journey,
        "legs": legs,
        "maneuvers": maneuvers,
        "people": people,
        "places": places,
        "crew": crew,
        "firing": firing,
        "skills": skills,
        "ratings": ratings,
        "safety": safety,
        "scales": scales,
    }
    return modules | _tables()
