"""The runs of a Kakuro, and random grids of them."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, groupby
from random import Random
from typing import NamedTuple

from .. import grids
from ..grids import Cell

DIGITS = range(1, 10)
LONGEST_DRAFTED = 4
EFFORT = 3000  # cells solved, in all, while digits are changed
MOST_CLIMBED = 80  # cells; a larger grid would take too long, and keeps some given digits instead


class Run(NamedTuple):
    cells: tuple[Cell, ...]
    is_down: bool
    total: int = 0  # 0 if it has no clue

    @property
    def clue(self) -> Cell:
        return self.cells[0][0] - self.is_down, self.cells[0][1] - (not self.is_down)

    @property
    def called(self) -> str:
        way = "down" if self.is_down else "across"
        return f"the {self.total or 'run'} {way} from {grids.called(self.cells[0])}"


@cache
def ways_of(length: int, total: int) -> list[tuple[int, ...]]:
    return [digits for digits in combinations(DIGITS, length) if sum(digits) == total]


@cache
def usable_in(length: int, total: int) -> frozenset[int]:
    return frozenset(n for way in ways_of(length, total) for n in way) if total else frozenset(DIGITS)


def runs_of(cells: Sequence[Cell]) -> list[Run]:
    runs = []
    for is_down in False, True:
        ordered = sorted(cells, key=lambda cell: cell[::-1] if is_down else cell)
        for _, run in groupby(
            enumerate(ordered), key=lambda item: (item[1][is_down], item[1][not is_down] - item[0])
        ):
            runs.append(Run(tuple(cell for _, cell in run), is_down))
    return runs


def pattern(rows: int, columns: int, rng: Random) -> tuple[Cell, ...]:
    """White cells that hang together, in short runs of two or more. Long runs are broken, one by one."""
    longest = min(LONGEST_DRAFTED, max(rows, columns) - 2)
    while True:
        white, stuck = {(r, c) for r in range(1, rows) for c in range(1, columns)}, 0
        while stuck < 60 and (long := [run for run in runs_of(sorted(white)) if len(run.cells) > longest]):
            rest = _without(white, rng.choice(rng.choice(long).cells))
            white, stuck = (rest, 0) if len(white) - len(rest) <= 1 + stuck // 10 else (white, stuck + 1)
        spans = len({r for r, _ in white}) == rows - 1 and len({c for _, c in white}) == columns - 1
        if spans and all(len(run.cells) <= LONGEST_DRAFTED + 1 for run in long):
            return tuple(sorted(white))


def _without(white: set[Cell], cell: Cell) -> set[Cell]:
    """With those that it leaves alone in a run; or nothing, if the rest falls apart."""
    rest = white - {cell}
    while lone := {
        (r, c)
        for r, c in rest
        if rest.isdisjoint([(r, c - 1), (r, c + 1)]) or rest.isdisjoint([(r - 1, c), (r + 1, c)])
    }:
        rest -= lone
    reached, unseen = sorted(rest)[:1], set(sorted(rest)[1:])
    for r, c in reached:
        beside = sorted(unseen.intersection([(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)]))
        reached += beside
        unseen.difference_update(beside)
    return set() if unseen else rest


def telling_digits(
    cells: Sequence[Cell], runs: Sequence[Run], in_doubt: Callable[[dict[Cell, int]], list[Cell]], rng: Random
) -> dict[Cell, int]:
    """It climbs twice: toward sums with few combinations, and then by what a solver leaves in doubt."""
    through = {cell: [run for run in runs if cell in run.cells] for cell in cells}
    digits: dict[Cell, int] = {}

    def other_digit(cell: Cell) -> int:
        taken = (digits.get(other, 0) for run in through[cell] for other in run.cells if other != cell)
        return rng.choice(sorted(set(DIGITS).difference(taken)))

    def choices_near(cell: Cell) -> int:
        near = [c for run in through[cell] for c in run.cells]
        usable = {
            r: usable_in(len(r.cells), sum(map(digits.__getitem__, r.cells)))
            for c in near
            for r in through[c]
        }
        return sum(len(usable[through[c][0]] & usable[through[c][1]]) for c in near)

    for cell in cells:
        digits[cell] = other_digit(cell)
    for cell in rng.choices(cells, k=10 * len(cells)):
        old, before = digits[cell], choices_near(cell)
        digits[cell] = other_digit(cell)
        digits[cell] = old if choices_near(cell) > before else digits[cell]
    doubts = in_doubt(digits) if len(cells) <= MOST_CLIMBED else []
    for _ in range(EFFORT // len(cells)):
        if not doubts:
            break
        changed = digits | {(cell := rng.choice(doubts)): other_digit(cell)}
        if len(fewer := in_doubt(changed)) <= len(doubts):
            digits, doubts = changed, fewer
    return digits
