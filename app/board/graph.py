"""A full board as a graph of points. Propagation does not need this; painting by hand does."""

from collections.abc import Iterator
from itertools import combinations, product

from .model import Board, Place
from .propagation import BOTTOM_LEFT, BOTTOM_RIGHT, CORNERS, TOP_LEFT, TOP_RIGHT

Neighbors = dict[Place, list[Place]]

_SHAPES = {"N": (TOP_RIGHT, BOTTOM_LEFT), "Z": (TOP_LEFT, BOTTOM_RIGHT)}


def points_of(board: Board) -> list[Place]:
    """In reading order."""
    return list(product(range(board.rows + 1), range(board.columns + 1)))


def triangles_of(board: Board) -> Iterator[tuple[int, list[Place]]]:
    """Each triangle's number, as in propagation, and its points."""
    for r, c in board.places():
        for shape in _SHAPES[board[r, c]]:
            number = 4 * (r * (board.columns + 1) + c) + shape
            yield number, [(r + corner // 2, c + corner % 2) for corner in CORNERS[shape]]


def neighbors_of(board: Board) -> Neighbors:
    neighbors: Neighbors = {point: [] for point in points_of(board)}
    for _, corners in triangles_of(board):
        for one, other in combinations(corners, 2):
            if other not in neighbors[one]:
                neighbors[one].append(other)
                neighbors[other].append(one)
    return neighbors
