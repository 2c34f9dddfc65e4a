"""A colored map as a file."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

from ..errors import InputError
from ..text import as_cell
from .drawing import draw
from .figure import figures
from .files.pairs import EXPORT_HEADING
from .files.reading import is_json
from .links import ROOM
from .model import MAX_DRAWN, Placed
from .opening import Opened
from .paints import paint

Span = tuple[int, int]

_SPACE = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


def files(opened: Opened, colors: Placed, as_graph: bool = False) -> dict[str, Callable[[], bytes]]:
    """By their endings."""
    found = {"svg": lambda: picture(opened, colors, as_graph).encode(), "csv": lambda: table(opened, colors)}
    if is_json(opened.text):
        ending = "topojson" if opened.map.land.layers else "geojson"
        found[ending] = found["json"] = lambda: with_colors(opened, colors).encode()
    return found


def picture(opened: Opened, colors: Placed, as_graph: bool) -> str:
    map, givens = opened.map, opened.givens
    if len(map.graph.names) > MAX_DRAWN and not map.land.outlines:
        raise InputError(f"A graph of more than {MAX_DRAWN:,} regions cannot be drawn.")
    views = figures(map)
    work = {region: color for region, color in colors.items() if region not in givens}
    code = opened.showing and replace(opened.showing.puzzle, work=work).code()
    link = {"data_link": f"/{ROOM}/{code}"} if code else {}
    title = f"{map.land.title}. {map.land.credit}".strip()
    return draw(
        map,
        views["graph" if as_graph else next(iter(views))],
        colors,
        givens,
        title=title,
        role="img",
        **link,
    )


def table(opened: Opened, colors: Placed) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(EXPORT_HEADING)
    for region, name in enumerate(opened.map.graph.names):
        color = colors.get(region)
        painted = ["", "", ""] if color is None else [paint(color).name, color + 1, paint(color).fill]
        writer.writerow([region + 1, as_cell(name), *painted])
    return file.getvalue().encode("utf-8-sig")  # the mark makes Excel read it as UTF-8


def with_colors(opened: Opened, colors: Placed) -> str:
    """The file with one property put into each feature. It is spliced in, so every other character stays."""
    text, map = opened.text, opened.map
    fills = defaultdict(list)
    for region, country in enumerate(map.countries):
        fills[country].append(paint(colors[region]).fill if region in colors else None)
    features = [(start, dict(_inside(text, start))) for start in _features(text, map.land.layers)]
    held = [members.get("properties") for _, members in features]
    taken = {key for span in held if span and text[span[0]] == "{" for key, _ in _inside(text, span[0])}
    key = next(
        name for n in range(1, len(taken) + 2) if (name := f"color_{n}" if n > 1 else "color") not in taken
    )
    parts, done = [], 0
    for country, ((start, members), span) in enumerate(zip(features, held, strict=True)):
        entry = f'"{key}": {json.dumps(fills[country] if map.rules.pieces == "many" else fills[country][0])}'
        if span is None:
            cut, new = (start + 1, start + 1), f'"properties": {{{entry}}}' + ", " * bool(members)
        elif text[span[0]] == "{":
            last = span[0] + len(text[span[0] : span[1] - 1].rstrip())
            cut, new = (last, last), ", " * (last > span[0] + 1) + entry
        else:
            cut, new = span, f"{{{entry}}}"
        parts += [text[done : cut[0]], new]
        done = cut[1]
    return "".join([*parts, text[done:]])


def _features(text: str, layers: tuple[str, ...]) -> list[int]:
    """Where each begins. They are the ones that files/features.py reads."""
    start = _skip(text, 0)
    for key in ("objects", layers[0]) if layers else ():
        start = dict(_inside(text, start))[key][0]
    if text[start] == "{":
        members = dict(_inside(text, start))
        listing = members.get("geometries") or (None if layers else members.get("features"))
        if not listing:
            return [start]
        start = listing[0]
    return [span[0] for _, span in _inside(text, start)]


def _inside(text: str, start: int) -> Iterator[tuple[str, Span]]:
    """The members of the object or array that begins here, in JSON that is known to be sound."""
    at = _skip(text, start + 1)
    while text[at] not in "]}":
        key = ""
        if text[start] == "{":
            key, at = _DECODER.raw_decode(text, at)
            at = _skip(text, at)
        end = _DECODER.raw_decode(text, at)[1]
        yield key, (at, end)
        at = _skip(text, end)


def _skip(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at
