"""From what a user brings, a file or a link, to a map under some rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..errors import InputError
from ..garbage import uncollected
from ..links import links_in
from .files.dimacs import is_dimacs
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
        text = showing.source.layer_and_text[1]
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
    codes = _codes_in(text)
    if len(codes) > 1:
        raise InputError(f"There are {len(codes)} links to maps here. Open one at a time.")
    return open_link(read_code(codes[0]), layer, rules) if codes else _open_text(text, layer, Rules(**rules))


def _codes_in(text: str) -> list[str]:
    """Of links to maps, but not of a web address that a file happens to cite."""
    if is_json(text) or is_dimacs(text):
        return []
    codes = [code for _, code in links_in(text, [ROOM, DRAWING_ROOM])]
    return [code for code in codes if re.match(r"v[0-9]+-[0-9]+x", code) or "\n" not in text.strip()]


def open_link(showing: Showing, layer: str | None, rules: Mapping[str, Any]) -> Opened:
    wanted = replace(showing.rules, **rules)
    own_layer, text = showing.source.layer_and_text
    if layer and layer != own_layer:
        return _open_text(text, layer, wanted)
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


@uncollected()
def _open_text(text: str, layer: str | None, rules: Rules) -> Opened:
    map = Map.of(read_land(text, layer, rules.corners), rules) if is_json(text) or not layer else None
    if not map or (layer and not map.land.layers):
        raise InputError("Only a TopoJSON file has layers to choose from, and this is not one.")
    used_layer = map.land.layers[0] if map.land.layers else ""
    source = Source.file(text, used_layer) if is_json(text) else Source.listed(map.land)
    showing = Showing(source, rules, len(map.graph.names)) if source else None
    return Opened(map, showing if showing and showing.code() else None, text)
