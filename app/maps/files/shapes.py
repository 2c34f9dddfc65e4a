"""A land from a file of shapes."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from ...errors import quoted
from ...text import counted
from ..model import HEIGHT, WIDTH, Land, Outlines, Spot
from . import globe
from .borders import TOLERANCE, Array, Survey, as_shapes, survey
from .features import Features, Polygon, read_features

DETAIL = 0.15  # units of the drawing; finer wiggles do not show, even zoomed in


def read_shapes(text: str, layer: str | None, corners: bool) -> Land:
    found = read_features(text, layer)
    geographic = globe.is_geographic(found.polygons)
    polygons = [globe.unwrapped(polygon) for polygon in found.polygons] if geographic else found.polygons
    crossing = (o for o, a, b in zip(found.owners, found.polygons, polygons, strict=True) if a[0] is not b[0])
    if (owner := next(crossing, None)) is not None:
        name = quoted(found.names[owner])
        found.warnings.append(
            f"Sides over {globe.JUMP}° long, as in {name}, were taken to cross longitude 180°."
        )
    surveyed = survey(polygons, geographic, corners)
    return Land(
        found.names,
        found.owners,
        surveyed.touching,
        surveyed.coast,
        lambda: outlines(as_shapes(globe.flattened(polygons) if geographic else polygons)),
        (*found.warnings, *_mendings(found, surveyed)),
        layers=found.layers,
    )


def _mendings(found: Features, surveyed: Survey) -> Iterator[str]:
    def regions(pairs: set[tuple[int, int]]) -> set[tuple[int, int]]:
        owned = ((found.owners[a], found.owners[b]) for a, b in pairs)
        return {(min(pair), max(pair)) for pair in owned if pair[0] != pair[1]}

    mended = {
        "the two sides do not have the same points (a T-junction)": surveyed.junctions,
        f"there is a gap or sliver under {TOLERANCE:.1%} of the smaller shape’s size": surveyed.gaps,
        "the two shapes overlap": surveyed.overlaps,
        "longitudes 180° and −180° meet": surveyed.seamed,
    }
    for cause, pairs in mended.items():
        if borders := regions(pairs):
            example = " and ".join(quoted(found.names[region]) for region in min(borders))
            yield f"Counted {counted(len(borders), 'border')} where {cause}, as between {example}."
    if len(set(found.owners)) > 1 and not surveyed.touching:
        yield f"No two shapes share a border. Gaps over {TOLERANCE:.1%} of a shape’s size keep them apart."


def outlines(shapes: Array, detail: float = DETAIL) -> Outlines:
    """Scaled to the drawing, with y turned downward."""
    left, bottom, right, top = shapely.total_bounds(shapes)
    scale = 1 / (max((right - left) / WIDTH, (top - bottom) / HEIGHT) or 1)
    shapes = shapely.transform(
        shapes, lambda points: (points - np.array([left, top])) * np.array([scale, -scale])
    )
    shapes = shapely.simplify(shapes, detail)
    paths = [_path([shapely.get_coordinates(ring) for ring in shapely.get_rings(shape)]) for shape in shapes]
    return Outlines(round((right - left) * scale, 1), round((top - bottom) * scale, 1), paths, _spots(shapes))


def _path(polygon: Polygon) -> str:
    parts = []
    for ring in polygon:
        tenths = np.rint(ring[:-1] * 10).astype(int)
        steps = " ".join(f"{x / 10:g} {y / 10:g}" for x, y in np.diff(tenths, axis=0).tolist() if x or y)
        parts.append(f"M{tenths[0, 0] / 10:g} {tenths[0, 1] / 10:g}{'l' * bool(steps)}{steps}z")
    return "".join(parts).replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")


def _spots(shapes: Array) -> Sequence[Spot]:
    sound = shapely.make_valid(shapes, method="structure", keep_collapsed=False)
    solid = shapely.area(sound) > 1
    box = shapely.bounds(shapes)
    spots = np.column_stack([(box[:, :2] + box[:, 2:]) / 2, np.zeros(len(shapes))])
    radii = shapely.maximum_inscribed_circle(sound[solid], 0.5)
    spots[solid] = np.column_stack([shapely.get_coordinates(radii)[::2], shapely.length(radii)])
    return [Spot(*row) for row in spots.round(1).tolist()]
