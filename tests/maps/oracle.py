"""Map coloring by brute force, and maps to try it on. It shares no code with the product."""

import json
from itertools import combinations


def colorable(regions, borders, count, placed=None):
    """With at most `count` different colors, the placed ones among them."""
    placed = {region: color for region, color in (placed or {}).items() if region in regions}
    names = sorted(set(placed.values()))
    if len(names) > count:
        return False
    names += [f"new {number}" for number in range(count - len(names))]
    near = {region: [a + b - region for a, b in borders if region in (a, b)] for region in regions}
    free = sorted((region for region in regions if region not in placed), key=lambda r: -len(near[r]))

    def extend(colors, rest):
        return not rest or any(
            extend(colors | {rest[0]: name}, rest[1:])
            for name in names
            if all(colors.get(other) != name for other in near[rest[0]])
        )

    return extend(placed, free)


def fewest(regions, borders, placed=None):
    return next(count for count in range(1, regions + 1) if colorable(range(regions), borders, count, placed))


def is_proper(colors, borders):
    return all(colors[a] != colors[b] for a, b in borders)


def replay(steps, start):
    colors = dict(start)
    for step in steps:
        colors |= dict(zip(step["regions"], step["colors"], strict=True))
        colors = {region: color for region, color in colors.items() if color is not None}
        yield step, colors


def random_graph(rng, most=9):
    regions, density = rng.randint(1, most), rng.uniform(0.15, 0.8)
    return regions, [pair for pair in combinations(range(regions), 2) if rng.random() < density]


def mycielski(rounds):
    """No triangle, and yet it needs 2 + rounds colors."""
    regions, borders = 2, [(0, 1)]
    for _ in range(rounds):
        twins = [(a, regions + b) for a, b in borders] + [(b, regions + a) for a, b in borders]
        borders += twins + [(regions + r, 2 * regions) for r in range(regions)]
        regions = 2 * regions + 1
    return regions, borders


def geodesic_sphere(rounds):
    """An icosahedron with each triangle cut in four, so many times."""
    faces = []
    for i in range(5):
        up, up2, down, down2 = 1 + i, 1 + (i + 1) % 5, 6 + i, 6 + (i + 1) % 5
        faces += [(0, up, up2), (up, down, up2), (up2, down, down2), (11, down2, down)]
    regions = 12
    for _ in range(rounds):
        sides = sorted({tuple(sorted(pair)) for face in faces for pair in combinations(face, 2)})
        middle = {frozenset(side): regions + number for number, side in enumerate(sides)}
        regions, old, faces = regions + len(sides), faces, []
        for a, b, c in old:
            ab, bc, ca = (middle[frozenset(side)] for side in ((a, b), (b, c), (c, a)))
            faces += [(a, ab, ca), (b, bc, ab), (c, ca, bc), (ab, bc, ca)]
    return regions, sorted({tuple(sorted(pair)) for face in faces for pair in combinations(face, 2)})


def dimacs(regions, borders):
    return f"p edge {regions} {len(borders)}\n" + "".join(f"e {a + 1} {b + 1}\n" for a, b in borders)


def box(left, bottom, right, top):
    return [[left, bottom], [right, bottom], [right, top], [left, top], [left, bottom]]


def feature(*rings, **members):
    return {
        "type": "Feature",
        "properties": {},
        "geometry": {"type": "Polygon", "coordinates": rings},
    } | members


def pieces(*rings, **members):
    return feature(geometry={"type": "MultiPolygon", "coordinates": [[ring] for ring in rings]}, **members)


def geojson(*shapes):
    features = [feature(shape) if isinstance(shape, list) else shape for shape in shapes]
    return json.dumps({"type": "FeatureCollection", "features": features})
