"""Paint any full board with four colors, using the fourth sparingly (though not provably least).

The points are painted a row at a time, each row with the fewest of the fourth color that the row above
allows. This never gets stuck: a point may take one color, plus one for each of its two cells whose
diagonal misses it, and that is always enough along a path. Ties follow the three-coloring of the repaired
board. The best sweep from the four sides is then improved by swapping Kempe chains.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from .graph import Neighbors, neighbors_of
from .model import FLIPPED, Board, Place
from .propagation import propagate
from .repair import repair

FOURTH = 3

T = TypeVar("T")
Table = list[list[T]]
Way = tuple[
    int, int, "Way | None"
]  # of painting the start of a row: its cost, its last color, the way before


@lru_cache(maxsize=4)  # the picture and its words both ask
def four_colors(board: Board) -> tuple[int, ...]:
    """A color for each point, in reading order."""
    flips = repair(board).flips
    guide = [list(row) for row in propagate(board.flipped(flips)).color_rows()]
    if not flips:
        return tuple(color for row in guide for color in row)
    cells = [list(row) for row in board.cells]
    sweeps = [
        _down(cells, guide),
        _up(cells, guide),
        *(_transposed(sweep(_transposed(cells), _transposed(guide))) for sweep in (_down, _up)),
    ]
    best = min(sweeps, key=lambda rows: sum(row.count(FOURTH) for row in rows))
    colors = {(r, c): color for r, row in enumerate(best) for c, color in enumerate(row)}
    neighbors = neighbors_of(board)
    while sum(_swap_chains(colors, neighbors, other) for other in range(FOURTH)):
        pass
    return tuple(colors.values())


def _transposed(table: Table[T]) -> Table[T]:
    return [list(column) for column in zip(*table, strict=True)]


def _up(cells: Table[str], guide: Table[int]) -> Table[int]:
    mirrored = [[letter.translate(FLIPPED) for letter in row] for row in reversed(cells)]
    return _down(mirrored, guide[::-1])[::-1]


def _down(cells: Table[str], guide: Table[int]) -> Table[int]:
    rows = [guide[0]]
    for letters, wanted in zip(cells, guide[1:], strict=True):
        rows.append(_next_row(rows[-1], letters, wanted))
    return rows


def _next_row(above: list[int], letters: Sequence[str], wanted: list[int]) -> list[int]:
    """Dynamic programming along the row. `ways` holds the cheapest for each last color, cheapest first."""
    ways: list[Way] = [(0, -1, None)]
    for c, hoped in enumerate(wanted):
        falling = above[c - 1] if c and letters[c - 1] == "N" else -1
        rising = above[c + 1] if c < len(letters) and letters[c] == "Z" else -1
        extended: list[Way] = []
        for color in range(4):
            before = ways[0] if ways[0][1] != color else ways[1] if len(ways) > 1 else None
            if before and color not in (above[c], falling, rising):
                extended.append(
                    (before[0] + (len(wanted) + 1 if color == FOURTH else color != hoped), color, before)
                )
        ways = sorted(extended)
    row, way = [], ways[0]
    while way[2]:
        row.append(way[1])
        way = way[2]
    return row[::-1]


def _swap_chains(colors: dict[Place, int], neighbors: Neighbors, other: int) -> int:
    """Swap each chain of the fourth color and `other` that holds more of the fourth. Returns how many."""
    seen: set[Place] = set()
    swaps = 0
    for first in colors:
        if colors[first] != FOURTH or first in seen:
            continue
        chain = [first]
        seen.add(first)
        for point in chain:
            joining = [
                near for near in neighbors[point] if colors[near] in (FOURTH, other) and near not in seen
            ]
            seen.update(joining)
            chain += joining
        if 2 * sum(colors[point] == FOURTH for point in chain) > len(chain):
            swaps += 1
            for point in chain:
                colors[point] = FOURTH + other - colors[point]
    return swaps
