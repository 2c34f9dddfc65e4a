"""The fewest flips that make a board colorable. This is the Gale–Berlekamp switching game.

A colorable board is a sign for each row and column. Once one side's signs are chosen, as the bits of a
*pattern*, each line across them takes whichever sign needs fewer flips. Open cells cost nothing.
"""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from sys import byteorder
from typing import NamedTuple

from .completion import Completion, complete
from .model import OPEN, Board, Place, board_of_signs

EXACT_SIDE = 16

_PLUS_ONE = bytes([*range(1, 256), 0])


class Line(NamedTuple):
    zs: int  # a bit for each cell
    known: int


@dataclass(frozen=True)
class Repair:
    flips: tuple[Place, ...]
    minimal: bool  # proved so


@lru_cache(maxsize=128)  # a puzzle asks for its par after every move
def repair(board: Board) -> Repair:
    if isinstance(complete(board), Completion):
        return Repair((), True)
    rows, columns = _lines(board.cells), _lines(zip(*board.cells, strict=True))
    shorter = min(board.rows, board.columns)
    if shorter > EXACT_SIDE:
        pattern = _good_pattern(rows, columns)
    elif board.columns == shorter:
        pattern = _best_pattern(rows, shorter)
    else:
        pattern, _ = _signs(columns, _best_pattern(columns, shorter))
    signs, _ = _signs(rows, pattern)
    target = board_of_signs(_bits(signs, board.rows), _bits(pattern, board.columns))
    flips = tuple(place for place in board.places() if board[place] not in (OPEN, target[place]))
    # Two colorable boards differ in a whole line at least, so none can be nearer than one within half a line.
    return Repair(flips, shorter <= EXACT_SIDE or (board.is_full and 2 * len(flips) <= shorter))


def flips_trusting_an_edge(board: Board) -> int:
    """The flips needed if the first row, or else the first column, is taken to be right."""
    both = _lines(board.cells), _lines(zip(*board.cells, strict=True))
    return min(_signs(lines, lines[0].zs)[1] for lines in both)


def _lines(texts: Iterable[Sequence[str]]) -> list[Line]:
    def where(text: Sequence[str], letters: str) -> int:
        return sum(1 << index for index, letter in enumerate(text) if letter in letters)

    return [Line(where(text, "Z"), where(text, "NZ")) for text in texts]


def _bits(number: int, count: int) -> list[int]:
    return [number >> index & 1 for index in range(count)]


def _signs(lines: list[Line], pattern: int) -> tuple[int, int]:
    """Each line's better sign against a pattern, as bits, and the flips that they need in all."""
    signs = flips = 0
    for index, (zs, known) in enumerate(lines):
        as_copy = ((zs ^ pattern) & known).bit_count()
        as_opposite = known.bit_count() - as_copy
        signs |= (as_opposite < as_copy) << index
        flips += min(as_copy, as_opposite)
    return signs, flips


def _best_pattern(lines: list[Line], width: int) -> int:
    """Try them all, at the speed of C: a table has a byte for each pattern, and doubles with each bit.

    The top bit stays 0, since a pattern and its opposite are worth the same.
    """
    count = 1 << (width - 1)
    total = 0  # a 16-bit sum for each pattern, side by side in one integer
    for zs, known in lines:
        differences = bytes([zs >> (width - 1)])
        for index in range(width - 1):
            more = differences.translate(_PLUS_ONE) if known >> index & 1 else differences
            differences = more + differences if zs >> index & 1 else differences + more
        better = bytes(min(some, abs(known.bit_count() - some)) for some in range(256))
        wide = bytearray(2 * count)
        wide[byteorder == "big" :: 2] = differences.translate(better)
        total += int.from_bytes(wide, byteorder)
    sums = array("H", total.to_bytes(2 * count, byteorder))
    return sums.index(min(sums))


def _good_pattern(rows: list[Line], columns: list[Line]) -> int:
    """Take each row and column in turn to be right, then let rows and columns improve on each other."""

    def improved(pattern: int) -> tuple[int, int]:
        while True:
            signs, flips = _signs(rows, pattern)
            better, fewer = _signs(columns, signs)
            if fewer >= flips:
                return flips, pattern
            pattern = better

    starts = {row.zs for row in rows} | {_signs(columns, column.zs)[0] for column in columns}
    return min(map(improved, starts))[1]
