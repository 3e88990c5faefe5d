"""Whatever is typed or uploaded, each parser reads it or refuses it with a reason. None raises anything else."""

from contextlib import suppress
from fractions import Fraction

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.play import scene_files
from bot.core.play.dates import read_return
from bot.core.rules.base import Refusal
from bot.core.rules.fields import read_nested
from bot.core.rules.route import as_typed, read_route
from bot.core.rules.trip import read_start
from bot.games import GAMES
from bot.games.foresight.rules.chase.places import read_places
from bot.games.foresight.rules.skill_lists import read_skills
from bot.games.foresight.rules.terrain import read_terrain
from bot.games.nanochrome.rules.weapons import read_weapon
from tests.rules.test_parsers import jumbles

NOW = 1_800_000_000
quick = settings(max_examples=200)


@quick
@given(jumbles("day ", "12", "3", ":30", "pm", "am", "h", "dawn", "noon", "midnight", "at ", "٣"))
def test_a_start_is_a_whole_minute_from_day_1_on(text):
    with suppress(Refusal):
        hours = read_start(text) or Fraction()
        assert (hours >= 0, (hours * 60).denominator) == (True, 1)


@quick
@given(jumbles("12 km road", "0.5 mi ice", " to ", "Ash", "Camp 9", ", ", ". ", " then ", "light", "\n"))
def test_a_route_that_is_written_out_reads_back_the_same(text):
    try:
        route = read_route(text, read_terrain)
    except Refusal:
        return
    again = read_route(as_typed(route), read_terrain)
    assert [(one.terrain, one.to) for one in again] == [(one.terrain, one.to) for one in route]


@quick
@given(jumbles("2d", "12h", "next ", "friday", "two weeks", "2027-", "13", "sept", "CET", "<t:", "99999999999", ">"))
def test_a_return_is_never_in_the_past(text):
    with suppress(Refusal):
        assert (read_return(text, NOW) or NOW) >= NOW


@quick
@given(
    jumbles("Market", ": ", "urban", "; ", "hazard -1", "Boom", "heavy gun", "2d6+3", "Scan 12", "\t", "|", "E+4", "\n")
)
def test_places_weapons_and_pasted_skills_have_names(text):
    with suppress(Refusal):
        assert all(place.name for place in read_places(text, "road"))
    with suppress(Refusal):
        assert read_weapon(text).name
    with suppress(Refusal):
        assert all(read_skills(text))


ODD = st.sampled_from(
    ["", "x", "road", "9 km", "9 km road", "van", -1, 0, 3, 10**9, 1e308, float("nan"), True, [], [{}], {}]
)


@pytest.mark.parametrize("system", ["foresight", "nanochrome"])
@quick
@given(st.data())
def test_a_bundled_scene_with_one_odd_value_starts_or_is_refused(system, data):
    preparing = GAMES[system].preparing
    scene = data.draw(st.sampled_from(list(scene_files.bundled(preparing.MODEL).values())))
    keys = scene.model_dump(mode="json", exclude_none=True)
    part = data.draw(st.sampled_from([keys, *keys["vehicles"], *keys["places"], *keys["stops"]]))
    part[data.draw(st.sampled_from(sorted({*part, "speed", "skill", "deadline"})))] = data.draw(ODD)
    with suppress(Refusal):
        read = read_nested(preparing.MODEL, scene_files.parse(tomli_w.dumps(keys).encode(), system))
        preparing.rehearse(read)
        assert scene_files.export(read)
