"""Futoshiki: a Latin square with signs between some cells."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from ... import svg
from ...errors import InputError, quoted
from ...palette import INK
from .. import forms, grids, squares, tables
from ..engine.model import Model
from ..grids import Cell
from ..puzzle import Layout, Puzzle, Slot, Values
from ..squares import CELL
from .futoshiki_slopes import Sign, supports

GAP = 24
_UP, _DOWN = "^∧Λ", "vV\N{LOGICAL OR}"


@dataclass(frozen=True)
class Futoshiki(Puzzle):
    title = "Futoshiki"
    task = "Put each digit once in each row and column. A sign points at the smaller of its two cells."
    typing = (
        "Digits or dots, with < and > between them, and ^ and v on the lines between. "
        "A game ID from Unequal, in Simon Tatham’s collection, will do too."
    )
    usual_size = 5, 5
    sides = 4, 9
    boxes = 2

    signs: tuple[Sign, ...] = ()

    @classmethod
    def read(cls, text: str) -> Self:
        if form := forms.read_json(text):
            grid, signs = forms.json_grid(form, square=True), []
            for sign in forms.json_list(form, "less_than", []):
                if not isinstance(sign, list) or len(sign) != 2:
                    raise InputError(f"The sign {quoted(str(sign))} is not [smaller cell, larger cell].")
                signs.append(
                    (
                        forms.json_cell(sign[0], len(grid), len(grid)),
                        forms.json_cell(sign[1], len(grid), len(grid)),
                    )
                )
        else:
            grid, signs = _from_game_id(text) or _from_picture(text)
        tables.check_rectangle(grid, square=True)
        size = len(grid)
        tables.check_size(cls.title, size, size, 2, 9)
        for a, b in signs:
            if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1 or not 0 <= min(*a, *b) <= max(*a, *b) < size:
                raise InputError(
                    f"There is a sign between {grids.placed(a)} and {grids.placed(b)}, which do not touch."
                )
        return cls(size, size, tables.white_cells(grid, size)[1], tuple(sorted(set(signs))))

    @classmethod
    def draft(cls, rows: int, columns: int, level: int, rng: Random) -> Self:
        values = grids.random_solution(grids.latin_square(rows)[0], rng)
        pairs = [
            ((r, c), (r + d, c + 1 - d))
            for r, c in grids.all_cells(rows, rows)
            for d in (0, 1)
            if (r, c)[1 - d] < rows - 1
        ]
        signs = [
            (a, b) if values[a[0] * rows + a[1]] < values[b[0] * rows + b[1]] else (b, a) for a, b in pairs
        ]
        return cls(rows, rows, values, tuple(sorted(signs)))

    @classmethod
    def levels(cls, rows: int, columns: int) -> Sequence[int]:
        return (0, 1, 2, 3, 4) if rows > 4 else (0, 1, 2, 3)

    def clues(self, rng: Random) -> list[Hashable]:
        """Most digits go before any sign does, as in a newspaper."""
        clues: list[Hashable] = [*self.givens, *self.signs]
        return sorted(clues, key=lambda clue: rng.random() + 0.6 * (not isinstance(clue, int)))

    def without(self, clues: set[Hashable]) -> Self:
        return replace(super().without(clues), signs=tuple(sign for sign in self.signs if sign not in clues))

    @cached_property
    def model(self) -> Model:
        latin, labels = grids.latin_square(self.rows)
        model = replace(latin, other_links=list(latin.other_links))
        for small, large in self.signs:
            for n in range(1, self.rows + 1):
                model.link(labels[small, n], (labels[large, m] for m in range(1, n + 1)))
        model.supports = list(supports(self.signs, self.rows))
        return model

    def layout(self) -> Layout:
        outline = ""
        for (r, c), (y, x) in self.signs:
            middle = complex(c + x, r + y) * (CELL + GAP) / 2 + complex(CELL, CELL) / 2
            tips = [middle + complex(x - c, y - r) * tip for tip in (5 + 9j, -5, 5 - 9j)]
            outline += "M" + "L".join(f"{tip.real:g} {tip.imag:g}" for tip in tips)
        cells = grids.all_cells(self.rows, self.rows)
        over = [svg.path(outline, class_="sign", fill="none", stroke=INK, stroke_width=3)] if outline else []
        layout = squares.grid_layout(
            self.rows, self.rows, cells, squares.numerals(range(1, self.rows + 1)), over, GAP
        )
        return replace(
            layout, slots=[self._told(slot, cell) for slot, cell in zip(layout.slots, cells, strict=True)]
        )

    def _told(self, slot: Slot, cell: Cell) -> Slot:
        about = [
            f"less than {grids.called(b)}" if a == cell else f"more than {grids.called(a)}"
            for a, b in self.signs
            if cell in (a, b)
        ]
        return slot._replace(about=", ".join(about))

    def as_text(self) -> str:
        if any(sign[::-1] in self.signs for sign in self.signs):
            return self.as_line()
        lines = [[" "] * (2 * self.rows - 1) for _ in range(2 * self.rows - 1)]
        for slot, (r, c) in enumerate(grids.all_cells(self.rows, self.rows)):
            lines[2 * r][2 * c] = str(self.givens.get(slot, "."))
        for (r, c), (y, x) in self.signs:
            lines[r + y][c + x] = "<" if c < x else ">" if c > x else "^" if r < y else "v"
        return "\n".join("".join(line).rstrip() for line in lines)

    def as_line(self) -> str:
        return forms.compact({"grid": self.solution(self.givens), "less_than": self.signs})

    def solution(self, values: Values) -> object:
        return grids.as_grid(self.rows, self.rows, grids.all_cells(self.rows, self.rows), values)


def _from_game_id(text: str) -> tuple[tables.Grid, list[Sign]] | None:
    """Each cell is its digit or 0, and then the sides on which it is the larger."""
    if not (
        match := re.search(r"([0-9]{1,2})([a-z]{0,3}):((?:[0-9]{1,2}+[URDL]*+,?)++)", "".join(text.split()))
    ):
        return None
    size, cells = int(match[1]), re.findall("([0-9]+)([URDL]*)", match[3])
    if match[2].startswith("a"):
        raise InputError("This is a game of Adjacent. Only Unequal’s games with signs can be opened.")
    if len(cells) != size * size:
        raise InputError(f"This game ID has {len(cells)} cells, but its grid has {size * size}. Is it whole?")
    ways = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
    places = zip(grids.all_cells(size, size), cells, strict=True)
    signs = [
        ((r + ways[side][0], c + ways[side][1]), (r, c)) for (r, c), (_, sides) in places for side in sides
    ]
    return [[int(digit) for digit, _ in cells[r * size : (r + 1) * size]] for r in range(size)], signs


def _from_picture(text: str) -> tuple[tables.Grid, list[Sign]]:
    """A sign between two lines belongs to the column that is nearest to it."""
    lines = [line for line in tables.lines_of(text) if not re.search(r"[^\W\d_vVΛ]{2}", line)]  # less a title
    if fields := tables.fields_of(lines):
        width = max(map(len, fields))
        padded = ((r, row + [""] * (width - len(row))) for r, row in enumerate(fields[:width]))
        lines = [
            " ".join(field or (" " if r % 2 or c % 2 else ".") for c, field in enumerate(row))
            for r, row in padded
        ]
    grid: tables.Grid = []
    signs: list[Sign] = []
    spots: list[int] = []
    for number, line in enumerate(lines, 1):
        if strange := re.search(f"[^\\s0-9._<>|{_UP}{_DOWN}]", line):
            raise InputError(
                f"There is {quoted(strange[0])} on line {number}, which is no digit, dot or sign."
            )
        r = len(grid)
        if cells := list(re.finditer("[0-9._]", line)):
            spots = [cell.start() for cell in cells]
            grid.append([int(cell[0]) if cell[0].isdigit() else 0 for cell in cells])
        for sign in re.finditer(f"[<>{_UP}{_DOWN}]", line):
            if bool(cells) != (sign[0] in "<>") or not spots:
                raise InputError(f"The {sign[0]} on line {number} is not between two cells.")
            left = sum(spot < sign.start() for spot in spots) - 1
            c = min(range(len(spots)), key=lambda c: abs(spots[c] - sign.start()))
            pair = ((r, left), (r, left + 1)) if cells else ((r - 1, c), (r, c))
            signs.append(pair if sign[0] in "<" + _UP else (pair[1], pair[0]))
    return grid, signs
