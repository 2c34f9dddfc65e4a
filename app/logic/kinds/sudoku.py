"""Sudoku."""

import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from random import Random
from typing import Self

from ...errors import InputError
from .. import forms, grids, squares, tables
from ..engine.model import Model
from ..puzzle import Layout, Puzzle, Values, View
from ..squares import CELL

CELLS = grids.all_cells(9, 9)
_BLOCKS = "top-left top top-right left middle right bottom-left bottom bottom-right"


@dataclass(frozen=True)
class Sudoku(Puzzle):
    title = "Sudoku"
    task = "Put 1 to 9 once in each row, each column and each 3×3 block."
    typing = "Nine rows of nine, or all 81 on a line, with a dot or a zero for an empty cell."
    usual_size = 9, 9
    sides = 9, 9

    @classmethod
    def read(cls, text: str) -> Self:
        lines = re.findall(r"(?<![0-9.])[0-9.]{60,}+", text)
        if form := forms.read_json(text):
            grid = forms.json_grid(form)
        elif len(lines) > 1:
            raise InputError(f"There are {len(lines)} puzzles here. Solve one at a time, or rate them all.")
        elif lines and len(lines[0]) != 81:
            raise InputError(f"This line has {len(lines[0])} cells, and a Sudoku has 81.")
        else:
            rows = tables.read_table(
                lines[0] if lines else text,
                f"[0-9xX]|{tables.BLANK}",
                narrow=True,
                square=False if lines else _is_rows(text),
            )
            words = [word for row in rows for word in row]
            rows = [words[i : i + 9] for i in range(0, 81, 9)] if len(words) == 81 else rows
            grid = [[int(word) if word.isdecimal() else 0 for word in row] for row in rows]
        tables.check_size("A Sudoku", len(grid), len(grid[0]), 9, 9)
        return cls(9, 9, tables.white_cells(grid, 9)[1])

    @classmethod
    def draft(cls, rows: int, columns: int, level: int, rng: Random) -> Self:
        return cls(9, 9, grids.random_solution(_model(), rng))

    @property
    def model(self) -> Model:
        return _model()

    def layout(self) -> Layout:
        lines = "".join(f"M{at} 0v{9 * CELL}M0 {at}h{9 * CELL}" for at in range(0, 10 * CELL, 3 * CELL))
        layout = squares.grid_layout(9, 9, CELLS, squares.numerals(range(1, 10)), [squares.heavy(lines)])
        return replace(layout, views=_views())

    def as_text(self) -> str:
        return "\n".join(self.as_line()[start : start + 9] for start in range(0, 81, 9))

    def as_line(self) -> str:
        return "".join(str(self.givens.get(slot, ".")) for slot in range(81))

    def solution(self, values: Values) -> object:
        return grids.as_grid(9, 9, CELLS, values)


def _is_rows(text: str) -> bool:
    return len(text.strip().splitlines()) > 3


@cache
def _model() -> Model:
    blocks = {
        f"the {name} block": [(r, c) for r, c in CELLS if r // 3 * 3 + c // 3 == number]
        for number, name in enumerate(_BLOCKS.split())
    }
    return grids.latin_model(9, blocks)[0]


@cache
def _views() -> list[View]:
    """A hidden single is a naked one in the right view, and a fish is a naked subset."""
    labels = [((9 * r + c, n + 1), r, c, n) for r, c, n in product(range(9), repeat=3)]
    return [
        View(
            "Row and digit",
            "Down: the rows. Across: the digits. Inside: the columns where that digit can go.",
            {label: (9 * r + n, c + 1) for label, r, c, n in labels},
        ),
        View(
            "Column and digit",
            "Down: the columns. Across: the digits. Inside: the rows where that digit can go.",
            {label: (9 * c + n, r + 1) for label, r, c, n in labels},
        ),
        View(
            "Block and digit",
            "Down: the blocks. Across: the digits. Inside: the cells of the block, in reading order.",
            {label: (9 * (r // 3 * 3 + c // 3) + n, r % 3 * 3 + c % 3 + 1) for label, r, c, n in labels},
        ),
    ]
