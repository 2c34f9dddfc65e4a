"""A map with some colors given, and one way to finish it with four."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from random import Random
from typing import Self

from ... import svg
from ...errors import InputError, quoted
from ...maps.generating import settled_sketch
from ...maps.layout import dot_radius, laid_out
from ...maps.model import Graph, Pair
from ...maps.paints import paint
from ...maps.sketch import MAX_COUNTRIES, Sketch, check_grid
from ...maps.tracing import sketch_land
from ...palette import FAINT
from .. import forms, grids, squares
from ..engine.model import Label, Model, Variable
from ..puzzle import Glyph, Layout, Puzzle, Slot, Values

COLORS = range(4)
CELLS_EACH = 10


@dataclass(frozen=True)
class MapPuzzle(Puzzle):
    title = "Map puzzle"
    task = (
        "Finish the map with four colors. Regions that share a border must differ; a corner does not count."
    )
    typing = "A game ID from Map, in Simon Tatham’s puzzle collection."
    usual_size = 14, 18
    sides = 12, 25
    is_square = False
    boxes = 0

    regions: int = 0
    borders: tuple[Pair, ...] = ()
    sketch: Sketch | None = None

    @classmethod
    def read(cls, text: str) -> Self:
        if not (form := forms.read_json(text)):
            return cls._from_game_id(text)
        regions, givens = form.get("regions"), forms.json_list(form, "givens")
        if type(regions) is not int or not 1 <= regions <= MAX_COUNTRIES or len(givens) != regions:
            raise InputError(
                f"“regions” must be from 1 to {MAX_COUNTRIES}, and “givens” must have that many entries."
            )
        for region, color in enumerate(givens):
            if color is not None and (type(color) is not int or color not in COLORS):
                raise InputError(
                    f"Region {region + 1} is given {quoted(str(color))}, but the colors are 0 to 3."
                )
        pairs = forms.json_list(form, "borders")
        for pair in pairs:
            if not (isinstance(pair, list) and list(map(type, pair)) == [int, int] and pair[0] != pair[1]):
                raise InputError(f"The border {quoted(str(pair))} is not a pair of different regions.")
        borders = tuple(Graph.of([""] * regions, pairs).borders)
        return cls(
            1, regions, {r: color for r, color in enumerate(givens) if color is not None}, regions, borders
        )

    @classmethod
    def _from_game_id(cls, text: str) -> Self:
        match = re.search(
            r"([0-9]{1,4})x([0-9]{1,4})n([0-9]{1,4})[a-z]{0,3}:([a-z]*+),([0-9a-z]*+)",
            "".join(text.split()),
            re.I,
        )
        if not match:
            raise InputError("This is not a game ID of Map, which looks like 20x15n30:kabaab…,a10b23…")
        columns, rows, regions = map(int, match.groups()[:3])
        check_grid(rows, columns)
        walls: list[bool] = []
        is_wall = False
        for letter in match[4].lower():
            walls += [is_wall] * min(ord(letter) - 96, 25)
            is_wall ^= letter != "z"
        gaps = _gaps(rows, columns)
        if len(walls) - 1 != len(gaps):
            raise InputError(
                f"This game ID describes {len(walls) - 1} gaps, but its grid has {len(gaps)}. Is it whole?"
            )
        sketch = Sketch.of(
            rows,
            columns,
            _joined(rows * columns, [g for g, wall in zip(gaps, walls[1:], strict=True) if not wall]),
        )
        clues = "".join(c if c.isdigit() else "." * (ord(c) - 96) for c in match[5].lower())
        if not max(sketch.cells) == regions == len(clues) or re.search("[4-9]", clues):
            raise InputError(
                f"This game ID should have {regions} regions, each with a color from 0 to 3 or none."
            )
        return cls._drawn(sketch, {region: int(c) for region, c in enumerate(clues) if c != "."})

    @classmethod
    def _drawn(cls, sketch: Sketch, givens: Values) -> Self:
        land = sketch_land(sketch, corners=False)
        return cls(sketch.rows, sketch.columns, givens, len(land.names), tuple(sorted(land.touching)), sketch)

    @classmethod
    def draft(cls, rows: int, columns: int, level: int, rng: Random) -> Self:
        blank = cls._drawn(settled_sketch(rows, columns, rows * columns // CELLS_EACH, rng), {})
        return replace(blank, givens=grids.random_solution(blank.model, rng))

    @classmethod
    def levels(cls, rows: int, columns: int) -> Sequence[int]:
        return 0, 2, 3, 4  # no label is linked to two colors of one region, so there is no whip of length 1

    @property
    def model(self) -> Model:
        return _model(self.regions, self.borders)

    def layout(self) -> Layout:
        drawn = self.sketch and sketch_land(self.sketch, corners=False).outlines
        outlines = drawn() if drawn else laid_out(Graph([""] * self.regions, self.borders))
        spots, under = outlines.spots, []
        paths, sizes = outlines.paths, [min(max(1.7 * spot.radius, 34), 70) for spot in spots]
        if not drawn:
            r = 1.3 * dot_radius(self.regions, outlines.width, outlines.height)
            paths = [f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z" for x, y, _ in spots]
            sizes = [1.6 * r] * self.regions
            lines = "".join("M{} {}L{} {}".format(*spots[a][:2], *spots[b][:2]) for a, b in self.borders)
            under = [svg.path(lines, class_="joins", stroke=FAINT, stroke_width=2)] if lines else []
        slots = [
            Slot(f"region {n + 1}", paths[n], *spots[n][:2], sizes[n], COLORS) for n in range(self.regions)
        ]
        tags = [
            svg.text(str(n + 1), s.x, round(s.y - s.size * 0.42, 1), data_tag=n) for n, s in enumerate(slots)
        ]
        over = [svg.group(tags, class_="tags", font_size=17, aria_hidden="true", **squares.FONT)]
        glyphs = {k: Glyph(paint(k).name, paint(k).letter, paint(k).fill) for k in COLORS}
        return Layout((-8, -8, outlines.width + 16, outlines.height + 16), slots, glyphs, under, over)

    def as_text(self) -> str:
        if not self.sketch:
            return forms.compact(
                {"regions": self.regions, "borders": self.borders, "givens": self.solution(self.givens)}
            )
        cells, walls, clues = self.sketch.cells, "", ""
        for _, run in groupby([False, *(cells[a] != cells[b] for a, b in _gaps(self.rows, self.columns))]):
            full, rest = divmod(len(list(run)) - 1, 25)
            walls += "z" * full + chr(97 + rest)
        for part in re.findall(
            r"[0-3]|\.{1,26}", "".join(str(self.givens.get(r, ".")) for r in range(self.regions))
        ):
            clues += part if part.isdigit() else chr(96 + len(part))
        return f"{self.columns}x{self.rows}n{self.regions}:{walls},{clues}"

    as_line = as_text

    def solution(self, values: Values) -> object:
        return [values.get(region) for region in range(self.regions)]


def _gaps(rows: int, columns: int) -> list[Pair]:
    """Between cells, in the order of a game ID."""
    below = [(cell, cell + columns) for cell in range((rows - 1) * columns)]
    return below + [(r * columns + c, r * columns + c + 1) for c in range(columns - 1) for r in range(rows)]


def _joined(count: int, pairs: Sequence[Pair]) -> list[int]:
    """For each cell, a number from 1 that the cells joined to it share."""
    neighbors, owner = Graph([""] * count, pairs).neighbors, [0] * count
    for start in range(count):
        queue = [start]
        for cell in queue:
            if not owner[cell]:
                owner[cell] = start + 1
                queue += neighbors[cell]
    return owner


@lru_cache(maxsize=16)
def _model(regions: int, borders: tuple[Pair, ...]) -> Model:
    model = Model()
    for r in range(regions):
        labels = [
            model.label(Label(f"n{k + 1}x{r + 1}", f"region {r + 1}", paint(k).name, ((r, k),)))
            for k in COLORS
        ]
        model.variable(Variable(f"x{r + 1}", labels, f"region {r + 1}", "color"))
    for a, b in borders:
        for k in COLORS:
            model.link(4 * a + k, [4 * b + k])
    return model
