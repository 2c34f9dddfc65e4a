"""Longitude and latitude: the seam at 180°, and flattening for pictures."""

from collections.abc import Callable, Sequence

import numpy as np

from .features import Polygon, Ring

Projection = Callable[[Ring], Ring]

JUMP = 300  # degrees; a longer step goes the short way, across the seam
POLAR = 60


def is_geographic(polygons: Sequence[Polygon]) -> bool:
    reach = np.abs(np.concatenate([polygon[0] for polygon in polygons])).max(axis=0)
    return bool(reach[0] <= 190 and reach[1] <= 90.1)


def unwrapped(polygon: Polygon) -> Polygon:
    """In one piece, even if it must then reach past 180°."""
    rings = [_unwrapped(ring) for ring in polygon]
    west = rings[0][:, 0].min()
    return [rings[0], *(hole + np.array([360, 0]) if hole[0, 0] < west - 1 else hole for hole in rings[1:])]


def _unwrapped(ring: Ring) -> Ring:
    steps = np.diff(ring[:, 0])
    turns = np.where(np.abs(steps) > JUMP, -np.sign(steps), 0)
    if not turns.any():
        return ring
    if not turns.sum():
        laps = np.concatenate([[0], turns.cumsum()])
        whole: Ring = ring + np.outer(laps - laps.min(), [360, 0])
        return whole if np.ptp(whole[:, 0]) > 1e-6 else ring  # with no width, it was a band round the world
    last = int(np.flatnonzero(turns)[0])
    if np.count_nonzero(turns) > 1 or abs(ring[last, 1]) < POLAR:
        return ring
    pole = np.copysign(90, ring[last, 1])  # it goes round one, as Antarctica does
    return np.insert(ring, last + 1, [[ring[last, 0], pole], [ring[last + 1, 0], pole]], axis=0)


def flattened(polygons: Sequence[Polygon]) -> list[Polygon]:
    """Unwrapped polygons, with their areas in true proportion and north up."""
    spans = np.array([(polygon[0][:, 0].min(), polygon[0][:, 0].max()) for polygon in polygons])
    by_west = spans[np.argsort(spans[:, 0])]
    reach = np.maximum.accumulate(by_west[:, 1])
    gaps = np.append(by_west[1:, 0], by_west[0, 0] + 360) - reach
    widest = int(gaps.argmax())
    if gaps[widest] < 170:
        project: Projection = equal_earth
    else:
        west = reach[widest] + gaps[widest]
        middle = west + np.median((spans.mean(axis=1) - west) % 360)  # far islands do not tilt the rest
        project = azimuthal(middle, np.median([polygon[0][:, 1].mean() for polygon in polygons]))
    return [[project(ring) for ring in polygon] for polygon in polygons]


def equal_earth(ring: Ring) -> Ring:
    """Of Šavrič, Patterson and Jenny (2018)."""
    longitude, latitude = np.radians(ring).T
    a1, a2, a3, a4 = 1.340264, -0.081106, 0.000893, 0.003796
    t = np.arcsin(np.sqrt(3) / 2 * np.sin(latitude))
    slope = a1 + 3 * a2 * t**2 + 7 * a3 * t**6 + 9 * a4 * t**8
    x = 2 * longitude * np.cos(t) / (np.sqrt(3) * slope)
    return np.column_stack([x, a1 * t + a2 * t**3 + a3 * t**7 + a4 * t**9])


def azimuthal(middle_longitude: float, middle_latitude: float) -> Projection:
    """Lambert's azimuthal equal-area projection."""
    sine, cosine = np.sin(np.radians(middle_latitude)), np.cos(np.radians(middle_latitude))

    def project(ring: Ring) -> Ring:
        east, north = np.radians(ring[:, 0] - middle_longitude), np.radians(ring[:, 1])
        toward = np.cos(north) * np.cos(east)
        scale = np.sqrt(2 / np.maximum(1 + sine * np.sin(north) + cosine * toward, 1e-9))
        return np.column_stack(
            [scale * np.cos(north) * np.sin(east), scale * (cosine * np.sin(north) - sine * toward)]
        )

    return project
