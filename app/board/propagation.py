"""Spread three colors over a full board, one triangle at a time.

For speed, things are numbers here. A point is `row * (columns + 1) + column`, and a cell has the
number of its top-left point. A triangle is `4 * cell + shape`, where the shape is the corner of
the cell that holds the right angle.

Both orders take a cell only after its neighbors on the way back to the start. So a cell that is in
neither the start's row nor its column completes exactly one block, and clashes if that block is
odd. No other cell can clash. That is why the steps always end inside an odd block.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, islice

from .model import Board, Place

TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = range(4)  # divmod(corner, 2) is its offset in the cell
OPPOSITE = 3  # corner ^ OPPOSITE is across the cell; shape ^ OPPOSITE is the cell's other triangle
CORNERS = tuple(tuple(corner for corner in range(4) if corner != shape ^ OPPOSITE) for shape in range(4))

# What a step does: 0, 1 or 2 forces that one of the triangle's points. Or else:
CHECK, BEGIN, CLASH = 3, 4, 5

# The shape of the triangle that holds each side of a cell.
_TOP = {"N": TOP_RIGHT, "Z": TOP_LEFT}
_BOTTOM = {"N": BOTTOM_LEFT, "Z": BOTTOM_RIGHT}
_LEFT = {"N": BOTTOM_LEFT, "Z": TOP_LEFT}
_RIGHT = {"N": TOP_RIGHT, "Z": BOTTOM_RIGHT}
_AROUND = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))


@dataclass(frozen=True)
class Clash:
    block: Place
    points: tuple[Place, Place]  # joined, and forced alike
    ring: tuple[Place, ...]  # the neighbors of the block's center, from one of `points` round to the other

    @property
    def center(self) -> Place:
        return self.block[0] + 1, self.block[1] + 1


@dataclass(frozen=True)
class Spread:
    """The record of a propagation: a triangle and a move for each step, and where they led."""

    board: Board
    triangles: list[int]
    moves: list[int]
    paint: list[int | None]  # a color for each point that was reached
    clash: Clash | None

    def color(self, point: Place) -> int:
        color = self.paint[point[0] * (self.board.columns + 1) + point[1]]
        assert color is not None, "the point was never reached"
        return color

    def color_rows(self) -> tuple[tuple[int, ...], ...]:
        """Of a board that is colorable."""
        colors = [color for color in self.paint if color is not None]
        stride = self.board.columns + 1
        return tuple(tuple(colors[first : first + stride]) for first in range(0, len(colors), stride))


def point_offsets(board: Board) -> list[tuple[int, ...]]:
    """For each shape, what to add to a cell's number to get the triangle's three points."""
    offsets = (0, 1, board.columns + 1, board.columns + 2)
    return [tuple(offsets[corner] for corner in corners) for corners in CORNERS]


def propagate(board: Board, start: Place | None = None) -> Spread:
    """Row by row, or with `start` as a wave from that cell."""
    cells = board.places() if start is None else _by_wave(board, start)
    triangles = list(_triangles(board, cells, start or (0, 0)))
    offsets = point_offsets(board)
    paint: list[int | None] = [None] * ((board.rows + 1) * (board.columns + 1))
    for color, offset in enumerate(offsets[triangles[0] & 3]):
        paint[(triangles[0] >> 2) + offset] = color
    moves = [BEGIN]
    for triangle in islice(triangles, 1, None):
        cell = triangle >> 2
        i, j, k = offsets[triangle & 3]
        a, b, c = paint[cell + i], paint[cell + j], paint[cell + k]
        # A side is painted already, so at most one is None. The three colors add up to 3.
        if c is None:
            paint[cell + k] = 3 - a - b  # type: ignore[operator]
            moves.append(2)
        elif b is None:
            paint[cell + j] = 3 - a - c  # type: ignore[operator]
            moves.append(1)
        elif a is None:
            paint[cell + i] = 3 - b - c
            moves.append(0)
        elif a != b != c != a:
            moves.append(CHECK)
        else:
            moves.append(CLASH)
            clash = _clash(board, triangle, (a, b, c), start or (0, 0))
            return Spread(board, triangles[: len(moves)], moves, paint, clash)
    return Spread(board, triangles, moves, paint, None)


def _by_wave(board: Board, start: Place) -> Iterable[Place]:
    """Nearest first, so the wave is round. Ties go in reading order."""
    top, left = start
    return sorted(board.places(), key=lambda cell: (cell[0] - top) ** 2 + (cell[1] - left) ** 2)


def _triangles(board: Board, cells: Iterable[Place], start: Place) -> Iterator[int]:
    """Both triangles of each cell, first the one whose side faces the start."""
    top, left = start
    letters, stride = board.cells, board.columns + 1
    for r, c in cells:
        side = _TOP if r > top else _BOTTOM if r < top else _LEFT if c >= left else _RIGHT
        first = 4 * (r * stride + c) + side[letters[r][c]]
        yield first
        yield first ^ OPPOSITE


def _clash(board: Board, triangle: int, colors: tuple[int, int, int], start: Place) -> Clash:
    r, c = divmod(triangle >> 2, board.columns + 1)
    points = [(r + corner // 2, c + corner % 2) for corner in CORNERS[triangle & 3]]
    alike = next((points[i], points[j]) for i, j in combinations(range(3), 2) if colors[i] == colors[j])
    block = (r - (r > start[0]), c - (c > start[1]))
    ring = ring_of(board, block)
    first = max(alike, key=lambda point: ring[ring.index(point) - 1] in alike)
    turn = ring.index(first)
    return Clash(block, alike, ring[turn:] + ring[:turn])


def ring_of(board: Board, block: Place) -> tuple[Place, ...]:
    """The points joined to the center of a block, clockwise."""
    r, c = block[0] + 1, block[1] + 1
    return tuple(
        (r + down, c + right)
        for down, right in _AROUND
        if down * right == 0 or board[r + min(down, 0), c + min(right, 0)] == ("N" if down == right else "Z")
    )
