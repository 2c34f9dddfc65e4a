"""Fill a board's open cells so that it is colorable, or show that nothing does.

Rows and columns are *lines*: row r is line r, and column c is line `rows + c`. A board is colorable
when its lines can take signs so that N stands where the two signs are equal and Z where they are
not. So each clue ties a row's sign to a column's.
"""

from collections import deque
from dataclasses import dataclass
from itertools import pairwise

from .model import OPEN, Board, Place, board_of_signs

Ties = list[list[tuple[int, bool]]]  # for each line: a line that it crosses at a clue, and whether that is Z


@dataclass(frozen=True)
class Completion:
    board: Board  # the first in dictionary order
    free_choices: int  # there are 2 ** free_choices


@dataclass(frozen=True)
class OddCycle:
    """Clues in a loop, linked by a row and a column in turn, with an odd number of N."""

    cells: tuple[Place, ...]


def complete(board: Board) -> Completion | OddCycle:
    ties = _ties(board)
    signs: dict[int, int] = {}
    _spread_sign(0, 0, ties, signs)
    free_choices = 0
    # Dictionary order asks for N wherever there is a choice. All of the choices fall in the first
    # row, which settles the columns, and then in the first column, which settles rows with no clue.
    for line in (*range(board.rows, len(ties)), *range(board.rows)):
        if line not in signs:
            _spread_sign(line, signs[0 if line >= board.rows else board.rows], ties, signs)
            free_choices += 1
    for row in range(board.rows):
        for line, differs in ties[row]:
            if signs[row] ^ signs[line] != differs:
                return OddCycle(_cycle_through(row, line, ties, signs, board.rows))
    ordered = [signs[line] for line in range(len(ties))]
    return Completion(board_of_signs(ordered[: board.rows], ordered[board.rows :]), free_choices)


def _ties(board: Board) -> Ties:
    def of(letters: "str | tuple[str, ...]", first: int) -> list[tuple[int, bool]]:
        return [(line, letter == "Z") for line, letter in enumerate(letters, first) if letter != OPEN]

    columns = zip(*board.cells, strict=True)
    return [of(row, board.rows) for row in board.cells] + [of(column, 0) for column in columns]


def _spread_sign(first: int, sign: int, ties: Ties, signs: dict[int, int]) -> None:
    signs[first] = sign
    queue = deque([first])
    while queue:
        line = queue.popleft()
        for other, differs in ties[line]:
            if other not in signs:
                signs[other] = signs[line] ^ differs
                queue.append(other)


def _cycle_through(row: int, column: int, ties: Ties, signs: dict[int, int], rows: int) -> tuple[Place, ...]:
    """The clue where these lines cross breaks the signs. Close it by the fewest clues that keep them."""
    came_from = {row: row}
    queue = deque([row])
    while column not in came_from:
        line = queue.popleft()
        for other, differs in ties[line]:
            if other not in came_from and signs[line] ^ signs[other] == differs:
                came_from[other] = line
                queue.append(other)
    lines = [row, column]
    while lines[-1] != row:
        lines.append(came_from[lines[-1]])
    return tuple((min(pair), max(pair) - rows) for pair in pairwise(lines))
