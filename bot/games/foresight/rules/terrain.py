"""The terrains, and the everyday words for them."""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Literal

from bot.core.rules.base import Refusal, Value, listed
from bot.core.rules.fields import Semicolons, data_table
from bot.core.rules.names import LABEL, fold, near_miss


class Terrain(Value):
    code: str
    name: str
    ground: Literal["land", "marsh", "ice", "water", "submerged", "sky"]
    value: int

    @property
    def wet(self) -> bool:
        return self.ground in ("water", "submerged")


class Words(Value):
    part: Literal["whole", "way", "unpaved", "off-road", "contour", "density", "plants", "cover", "filler"]
    code: str
    words: Annotated[tuple[str, ...], Semicolons]


TERRAINS = {terrain.code: terrain for terrain in data_table("foresight/terrain.csv", Terrain)}
WORDS = {word: row for row in data_table("foresight/terrain_words.csv", Words) for word in row.words}
_EXAMPLE = "Try road, urban, water, sky, or a contour and a cover such as uneven light vegetation."
_PHRASES = {
    r"\b(?:off(?:[ -]the)?|no|without)[ -](?:roads?|tracks?|trails?)\b|\bcross[ -]country\b": "offroad",
    r"\b(?:beside|near|next to|alongside) the (?:road|highway)\b": "offroad",
    r"\b(?:non|not)[ -](?:paved|sealed)\b": "unpaved",
    r"\bdry (?:river|lake|sea)(?: ?bed)?\b|\bno (?:trees|plants|vegetation)\b": "barren",
    r"\bfrozen (?:river|lake|sea)\b": "ice",
    r"\b(?:along|beside) the (?:river|lake|canal|sea)\b": "",
}
"""Each means something other than its words do one at a time."""


def _words(text: str) -> list[str]:
    typed = fold(text.partition(LABEL)[0])
    for phrase, word in _PHRASES.items():
        typed = re.sub(phrase, word, typed)
    return re.findall(r"[^\W_]+", typed)


def terrain_in(text: str) -> str | None:
    """The terrain, if the text is one and says nothing else."""
    with suppress(Refusal):
        return read_terrain(text) if all(word in WORDS for word in _words(text)) else None
    return None


def read_terrain(text: str) -> str:
    """The code of the terrain that the words describe (R38). A word that says nothing of terrain is set aside."""
    words = _words(text)
    said: dict[str, set[str]] = defaultdict(set)
    for word in filter(WORDS.__contains__, words):
        said[WORDS[word].part].add(WORDS[word].code)
    try:
        return _paved(said) or _open_country(text, said)
    except Refusal:
        slips = (near_miss(word, WORDS, 75) for word in words if word not in WORDS and len(word) > 3)
        if meant := next(filter(None, slips), None):
            raise Refusal(f"“{text[:60]}” is not a terrain that I know. Did you mean {meant}?") from None
        raise


def _paved(said: Mapping[str, set[str]]) -> str | None:
    """A road is a road whatever it runs through, except that a town's streets are the town."""
    if not said["way"] or said["unpaved"] or said["off-road"]:
        return None
    return max(said["whole"] & {"SU", "UR"}, default="road")


def _open_country(text: str, said: Mapping[str, set[str]]) -> str:
    # "Sparse forest" is light vegetation, whatever a forest usually is, but "heavy snow" is only snow.
    growth = said["density"] or said["plants"]
    covers = (said["cover"] - {"BN"}) or said["unpaved"] or (growth if said["plants"] else said["cover"] or growth)
    contours, wholes = said["contour"], said["whole"]
    if len(wholes) == 1 and not (said["cover"] or said["plants"] or said["unpaved"]):
        return wholes.pop()
    if (wholes and not said["unpaved"]) or len(covers) > 1 or len(contours) > 1:
        raise Refusal(f"“{text[:60]}” names more than one terrain. Which is it? {_EXAMPLE}")
    if not (covers := covers or said["off-road"]) and not contours:
        raise Refusal(f"What is the terrain? {_EXAMPLE}")
    contour = contours.pop() if contours else "FL"
    code = f"{contour}/{covers.pop() if covers else '?'}"
    if code not in TERRAINS:
        options = [terrain.name for terrain in TERRAINS.values() if terrain.code.startswith(contour)]
        raise Refusal(f"“{text[:60]}” is not one of the book's terrains. Is it {listed(options, 'or')}?")
    return code
