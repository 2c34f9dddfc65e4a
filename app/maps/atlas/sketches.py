"""Built-in maps that are drawn on a grid."""

from ..sketch import Sketch


def mcgregor() -> Sketch:
    """William McGregor's map of 110 regions, from Martin Gardner's column of April 1975.

    Two triangles of bricks meet at their tips, and the end bricks of the lower one reach up to the upper.
    """
    brick: dict[tuple[int, int], tuple[int, int]] = {}  # at each row and column
    for row in range(10):
        brick |= {(row + 1, x + 1): (row, (x + row) // 2) for x in range(row, 20 - row)}
    for row in range(2, 11):
        brick |= {(row + 9, x + 1): (row, (x - 10 + row) // 2) for x in range(10 - row, 10 + row)}
        for y in range(12 - row, row + 9):
            brick |= {(y, 11 - row): (row, 0), (y, 10 + row): (row, row - 1)}
    brick |= {(20, x): (0, 0) if x < 12 else (1, 0) for x in range(21)}
    brick |= {(y, 0): (0, 0) for y in range(1, 21)}
    names = [brick.get((y, x), (10, 9)) for y in range(21) for x in range(22)]
    return Sketch.of(21, 22, [10 * row + place + 1 for row, place in names])


def torus() -> Sketch:
    """Seven slanted hexagons: each cell goes to the nearest of the points k·(1, 3)/7."""
    side = 28

    def distance(x: float, y: float, k: int) -> float:
        offsets = [
            (x - (4 * k) % side + i * side, y - (12 * k) % side + j * side)
            for i in (-1, 0, 1)
            for j in (-1, 0, 1)
        ]
        return min(a * a - a * b + b * b for a, b in offsets)

    cells = [
        1 + min(range(7), key=lambda k: distance(x + 0.4, y + 0.3, k))
        for y in range(side)
        for x in range(side)
    ]
    return Sketch.of(side, side, cells, "torus")


def klein() -> Sketch:
    """Six regions that all touch, as in Philip Franklin's map of 1934."""
    return Sketch.spelled(
        "aaaaaabccccc daaaaabbbcdd dddaabbbbbdd ddddbbbbbbdd ddddebbbbbbd dddeeebbbbff "
        "fdeeeeefffff fceeeeeeffff ccceeeeeffff ccceeeeeffac cccceeeeaaac ccccceeaaaac",
        "klein",
    )
