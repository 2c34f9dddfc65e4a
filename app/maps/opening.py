"""From what a user brings, a file or a link, to a map under some rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..errors import InputError
from ..links import links_in
from .files.reading import is_json, map_text, read_land
from .links import DRAWING_ROOM, ROOM, Showing, Source, read_code
from .model import Map, Placed, Rules
from .words import clash


@dataclass(frozen=True)
class Opened:
    map: Map
    showing: Showing | None  # None if the map is too large for a link
    text: str = ""  # of its file
    work: Placed = field(default_factory=dict)

    @classmethod
    def of(cls, showing: Showing) -> "Opened":
        text = showing.source.layer_and_text[1] if showing.source.name == "file" else ""
        map = showing.map
        fixed = {**showing.givens, **map.sea}
        if clashes := map.graph.clashes(fixed):
            raise InputError(f"The given colors clash. {clash(map.graph, clashes[0], fixed)}")
        return cls(map, showing, text, {r: color for r, color in showing.work.items() if r not in fixed})

    @property
    def givens(self) -> dict[int, int]:
        return {**(self.showing.givens if self.showing else {}), **self.map.sea}


def open_file(file: str | bytes, layer: str | None, rules: Mapping[str, Any]) -> Opened:
    """`rules` holds those that were asked for. A link has its own for the rest."""
    text = map_text(file)
    links = [] if is_json(text) else links_in(text, [ROOM, DRAWING_ROOM])
    if len(links) > 1:
        raise InputError(f"There are {len(links)} links to maps here. Open one at a time.")
    return (
        open_link(read_code(links[0][1]), layer, rules) if links else _open_text(text, layer, Rules(**rules))
    )


def open_link(showing: Showing, layer: str | None, rules: Mapping[str, Any]) -> Opened:
    wanted = replace(showing.rules, **rules)
    if layer and (showing.source.name != "file" or layer != showing.source.layer_and_text[0]):
        if showing.source.name != "file":
            raise InputError("Only a TopoJSON file has layers to choose from, and this is not one.")
        return _open_text(showing.source.layer_and_text[1], layer, wanted)
    if wanted == showing.rules:
        return Opened.of(showing)
    fresh = Showing.of(showing.source, wanted, showing.level)
    givens, work = (carried(colors, showing.map, fresh.map) for colors in (showing.givens, showing.work))
    return Opened.of(replace(fresh, givens=givens, work=work, hints=showing.hints, looks=showing.looks))


def carried(colors: Placed, old: Map, new: Map) -> dict[int, int]:
    """Colors moved to another map of the same land. Pieces that become one take their first color."""
    if old.countries == new.countries:
        return {region: color for region, color in colors.items() if region < len(old.countries)}
    by_country = {old.countries[r]: colors[r] for r in sorted(colors, reverse=True) if r < len(old.countries)}
    return {
        region: by_country[country] for region, country in enumerate(new.countries) if country in by_country
    }


def _open_text(text: str, layer: str | None, rules: Rules) -> Opened:
    map = Map.of(read_land(text, layer, rules.corners), rules)
    source = Source.file(text, map.land.layers[0] if map.land.layers else "")
    showing = Showing(source, rules, len(map.graph.names)) if source else None
    return Opened(map, showing if showing and showing.code() else None, text)
