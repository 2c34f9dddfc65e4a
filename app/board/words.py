"""A proof in words that a twelve-year-old can follow."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..palette import COLORS
from ..text import counted, listed
from .model import Place, block_cells
from .proof import Proof
from .propagation import BEGIN, CHECK, CLASH, CORNERS, Clash, Spread, point_offsets

CORNER_NAMES = ("top left", "top right", "bottom left", "bottom right")
BEFORE_ANY_STEP = "Nothing is painted yet. Paint one triangle, and every other color is forced."


class Verdict(NamedTuple):
    headline: str
    detail: str


def cell_name(cell: Place) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def block_name(block: Place) -> str:
    r, c = block
    return f"rows {r + 1}–{r + 2}, columns {c + 1}–{c + 2}"


def verdict(proof: Proof) -> Verdict:
    if proof.completion:
        if not proof.board.is_full:
            return Verdict("Yes, the open squares can be filled in.", _ways(proof.completion.free_choices))
        if min(proof.board.rows, proof.board.columns) == 1:
            return Verdict("Yes, three colors are enough.", "A single row or column always works.")
        return Verdict("Yes, three colors are enough.", "No 2×2 block has an odd count of Ns.")
    headline = "No, three colors are not enough." if proof.spread else "No filling of the open squares works."
    if not proof.odd_blocks:
        return Verdict(headline, "Look at the marked loop of squares.")
    block = block_name(proof.clash.block if proof.clash else proof.odd_blocks[0])
    if len(proof.odd_blocks) == 1:
        return Verdict(headline, f"Look at the odd block in {block}.")
    return Verdict(headline, f"Look at {block}. Small boxes mark all {len(proof.odd_blocks):,} odd blocks.")


def _ways(free_choices: int) -> str:
    if free_choices == 0:
        return "There is only one way, shown dotted."
    count = f"{2**free_choices:,}" if free_choices <= 30 else f"2 to the power {free_choices}"
    return f"There are {count} ways. The first is shown dotted."


def conclusion(proof: Proof) -> str:
    """Why the verdict holds, for when the last step has been seen."""
    if proof.spread and proof.spread.clash:
        return _odd_ring(proof.spread, proof.spread.clash)
    if proof.odd_cycle:
        return _odd_loop(proof, proof.odd_cycle)
    return f"All {proof.step_count:,} triangles have three different colors, so no line joins two alike."


def _odd_ring(spread: Spread, clash: Clash) -> str:
    count = [spread.board[cell] for cell in block_cells(clash.block)].count("N")
    center = COLORS[spread.color(clash.center)].name
    one, other = (COLORS[spread.color(point)].name for point in clash.ring[:2])
    size = len(clash.ring)
    return (
        f"This block has {counted(count, 'N')}, an odd number, so its center point has a ring of {size} "
        f"neighbors. The center is {center}, so {one} and {other} must take turns around the ring. "
        f"But {size} is odd: points 1 and {size} are both {one}, and they are joined. "
        "Starting with other colors would only swap the names."
    )


def _odd_loop(proof: Proof, cycle: tuple[Place, ...]) -> str:
    count = [proof.board[cell] for cell in cycle].count("N")
    return (
        f"Follow the loop through these {len(cycle)} squares, along rows and columns in turn: "
        f"{'; '.join(map(cell_name, cycle))}. It meets {counted(count, 'N')}, an odd number. "
        "On a board that works, every row copies the first row or is its opposite, "
        "and that makes the Ns on any such loop even."
    )


def sentence(row: object, column: object, phrase: str) -> str:
    """One step. The row and column count from 1, or are placeholders for the browser to fill."""
    return f"In row {row}, column {column}, {phrase}"


def phrases(spread: Spread) -> Iterator[tuple[int, tuple[int, int, int], str]]:
    """For each step: its triangle, that triangle's colors, and the part of the sentence after the place."""
    offsets, paint = point_offsets(spread.board), spread.paint
    for triangle, move in zip(spread.triangles, spread.moves, strict=True):
        cell, shape = triangle >> 2, triangle & 3
        i, j, k = offsets[shape]
        colors, phrase = _phrase(shape, move, paint[cell + i], paint[cell + j], paint[cell + k])
        yield triangle, colors, phrase


@cache  # a few hundred phrases cover every step of every board
def _phrase(shape: int, move: int, a: int, b: int, c: int) -> tuple[tuple[int, int, int], str]:
    corners = [CORNER_NAMES[corner] for corner in CORNERS[shape]]
    names = [COLORS[color].name for color in (a, b, c)]
    if move == BEGIN:
        pairs = listed([f"the {corner} {name}" for corner, name in zip(corners, names, strict=True)])
        phrase = f"start with any three different colors: make {pairs}."
    elif move == CHECK:
        phrase = f"the {listed(corners)} points are already {listed(names)}. They all differ, so it fits."
    elif move == CLASH:
        twice = max(names, key=names.count)
        alike = [corner for corner, name in zip(corners, names, strict=True) if name == twice]
        phrase = f"the {listed(alike)} points are both forced to be {twice}, but a line joins them."
    else:
        corner, name = corners.pop(move), names.pop(move)
        phrase = (
            f"the {corners[0]} point is {names[0]} and the {corners[1]} is {names[1]}, "
            f"so the {corner} must be {name}."
        )
    return (a, b, c), phrase


def description(proof: Proof) -> str:
    """The picture, for someone who cannot see it."""
    size = f"{counted(proof.board.rows, 'row')} and {counted(proof.board.columns, 'column')}"
    return f"A board of {size}. Can three colors do it? {' '.join(verdict(proof))}"
