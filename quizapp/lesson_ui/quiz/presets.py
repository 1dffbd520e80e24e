"""The State Quiz's ready-made choices of what to ask. Teachers' words, so they stay in English."""

from collections.abc import Collection
from dataclasses import dataclass

from quizapp.lessons.kinds.registry import POSITION


@dataclass(frozen=True)
class Preset:
    label: str
    hint: str
    picture: str
    facts: frozenset[str]


PRESETS = {
    "both": Preset(
        "Places and capitals",
        "Half of each. Good for a weekly quiz.",
        "capitol",
        frozenset({POSITION, "capital"}),
    ),
    "places": Preset(
        "Where the states are",
        "Just the map. Good for a new region.",
        "map",
        frozenset({POSITION}),
    ),
    "abbreviations": Preset(
        "Abbreviations",
        "Texas to TX, and OH to Ohio.",
        "nametag",
        frozenset({"abbreviations"}),
    ),
    "fun": Preset(
        "Fun facts",
        "Nicknames, big cities, birds, flowers and trees.",
        "light-bulb",
        # Not products: their wrong choices come from other regions, which gives one region away.
        frozenset({"nickname", "largest_city", "symbols"}),
    ),
    "land": Preset(
        "Land and landmarks",
        "Famous places, rivers, lakes and mountains.",
        "mountain",
        frozenset({"landmarks", "features"}),
    ),
}
DEFAULT = "both"


def matching(facts: Collection[str]) -> str | None:
    """Return the key of the preset that asks exactly these facts."""
    return next((key for key, preset in PRESETS.items() if preset.facts == set(facts)), None)
