"""The built-in maps. `build` writes the JSON files here.

Links name these maps and number their regions, so a released map's regions and borders never change.
"""

import json
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ..model import Land, Outlines, Spot
from ..sketch import Sketch
from ..tracing import sketch_land
from . import sketches


class Entry(NamedTuple):
    title: str
    shelf: str
    sketch: Callable[[], Sketch] | None = None  # otherwise it is in the file of its name


PLACES, GRAPHS, SURFACES = "Real places", "Famous graphs", "Maps that wrap around"
ATLAS = {
    "usa": Entry("The United States", PLACES),
    "world": Entry("The world", PLACES),
    "europe": Entry("Europe", PLACES),
    "africa": Entry("Africa", PLACES),
    "southamerica": Entry("South America", PLACES),
    "fritsch": Entry("The Fritsch graph", GRAPHS),
    "soifer": Entry("The Soifer graph", GRAPHS),
    "poussin": Entry("The Poussin graph", GRAPHS),
    "errera": Entry("The Errera graph", GRAPHS),
    "kittell": Entry("The Kittell graph", GRAPHS),
    "heawood": Entry("Heawood’s graph", GRAPHS),
    "birkhoff": Entry("The Birkhoff diamond", GRAPHS),
    "mcgregor": Entry("McGregor’s map", GRAPHS, sketches.mcgregor),
    "torus": Entry("A torus", SURFACES, sketches.torus),
    "klein": Entry("A Klein bottle", SURFACES, sketches.klein),
}


@cache
def built_in(name: str, corners: bool) -> Land:
    entry = ATLAS[name]
    if entry.sketch:
        return sketch_land(entry.sketch(), corners, entry.title, square=name == "mcgregor")
    stored = json.loads((files(__name__) / f"{name}.json").read_text(encoding="utf-8"))
    outlines = Outlines(
        stored["size"][0], stored["size"][1], stored["paths"], [Spot(*spot) for spot in stored["spots"]]
    )
    touching = [(a, b) for a, b in stored["borders"] + stored["corners"] * corners]
    return Land(
        stored["names"],
        stored["owners"],
        touching,
        stored["coast"],
        lambda: outlines,
        title=entry.title,
        credit=stored["credit"],
    )
