"""The terrains, and the everyday words for them."""

import re
from typing import Annotated, Literal

from bot.core.rules.base import Refusal, Value, listed
from bot.core.rules.fields import Semicolons, data_table
from bot.core.rules.names import LABEL, fold, unknown


class Terrain(Value):
    code: str
    name: str
    ground: Literal["land", "marsh", "ice", "water", "submerged", "sky"]
    value: int

    @property
    def wet(self) -> bool:
        return self.ground in ("water", "submerged")


class Words(Value):
    part: Literal["whole", "contour", "density", "plants", "cover", "filler"]
    code: str
    words: Annotated[tuple[str, ...], Semicolons]


TERRAINS = {terrain.code: terrain for terrain in data_table("foresight/terrain.csv", Terrain)}
WORDS = {word: row for row in data_table("foresight/terrain_words.csv", Words) for word in row.words}
_EXAMPLE = "Try road, urban, water, sky, or a contour and a cover such as uneven light vegetation."


def read_terrain(text: str) -> str:
    """The code of the terrain that the words describe. A cover with no contour is flat."""
    said: dict[str, set[str]] = {part: set() for part in ("whole", "contour", "density", "plants", "cover")}
    for word in re.findall(r"[^\W_]+", fold(text.partition(LABEL)[0])):
        if word not in WORDS:
            raise unknown(word, (known for known in WORDS if len(known) > 3), "terrain", _EXAMPLE)
        said.get(WORDS[word].part, set()).add(WORDS[word].code)

    # "Sparse forest" is light vegetation, whatever a forest usually is.
    covers = said["cover"] | (said["density"] or said["plants"])
    contours, wholes = said["contour"], said["whole"]
    if len(wholes) == 1 and not covers and contours <= {"FL"}:
        return wholes.pop()
    if wholes or len(covers) > 1 or len(contours) > 1:
        raise Refusal(f"“{text[:60]}” names more than one terrain. Which is it? {_EXAMPLE}")
    if not covers and not contours:
        raise Refusal(f"What is the terrain? {_EXAMPLE}")
    contour = contours.pop() if contours else "FL"
    code = f"{contour}/{covers.pop() if covers else '?'}"
    if code not in TERRAINS:
        options = [terrain.name for terrain in TERRAINS.values() if terrain.code.startswith(contour)]
        raise Refusal(f"“{text[:60]}” is not one of the book's terrains. Is it {listed(options, 'or')}?")
    return code
