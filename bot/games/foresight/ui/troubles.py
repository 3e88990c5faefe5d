"""What went wrong on the road. It is colour only: each line is true of every vehicle of its kind."""

from collections.abc import Mapping, Sequence

from bot.games.foresight.rules.journey.events import Kind

DELAYS: Mapping[Kind, Sequence[str]] = {
    "wheels": ("a wheel works loose", "it bogs down in soft ground", "the brakes start to bind", "the way is blocked"),
    "tracks": ("the running gear jams with grit", "it bellies on a ridge", "the steering locks to one side"),
    "hover": ("the skirt tears", "an intake clogs", "a lift fan runs hot"),
    "animal": ("it picks up a stone and goes lame", "the girth gives way", "it takes fright and has to be caught"),
    "foot": ("a boot gives out", "the path peters out", "a turned ankle has to be strapped"),
    "swimmer": ("cramp sets in", "a current runs the wrong way", "the cold forces a halt"),
    "boat": ("weed fouls the steering", "a leak has to be found and stopped", "a current sets it off course"),
    "submarine": ("the trim will not hold", "a seal starts to weep", "a net fouls it"),
    "air": ("foul weather forces a detour", "an instrument starts to lie", "a headwind rises"),
}
MISHAPS: Mapping[Kind, Sequence[str]] = {
    "wheels": ("it hits a hole at speed", "it skids on a bend", "a wheel clips a rock"),
    "tracks": ("the ground gives way beneath it", "it slews sideways down a bank", "it rams a hidden boulder"),
    "hover": ("a gust gets under the skirt", "the cushion collapses", "it slides wide into an obstacle"),
    "animal": ("it puts a foot in a hole", "it shies at full stretch", "it stumbles on loose ground"),
    "foot": ("the ground gives way",),
    "swimmer": ("an undertow takes hold",),
    "boat": ("it strikes something just under the surface", "a wave catches it side-on", "it drives its bow under"),
    "submarine": ("it grazes a rock", "it plunges out of trim", "a wreck looms up ahead"),
    "air": ("it drops in a violent downdraught", "the controls snatch", "it loses power"),
}
