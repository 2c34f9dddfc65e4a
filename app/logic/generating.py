"""Puzzles with one solution and a chosen rating: take clues away while that stays so, then put some back."""

from collections.abc import Hashable
from functools import cache
from random import Random
from typing import TypeVar

from ..clock import NO_LIMIT
from ..errors import InputError
from ..text import listed
from .engine.backtracking import is_unique
from .engine.position import Position
from .engine.rating import longest_step
from .engine.simplest import THEORIES
from .puzzle import Puzzle
from .tables import check_size

P = TypeVar("P", bound=Puzzle)

DRAFTS = 2000  # the deadline usually comes first
PUT_BACK = 12  # clues tried, for a puzzle that is too hard


def generate(kind: type[P], rows: int, columns: int, level: int, seed: str) -> P:
    check_size(kind.title, rows, columns, *kind.sides)
    if kind.is_square and rows != columns:
        raise InputError(f"{kind.title} is square, so {rows}×{columns} will not do.")
    levels = kind.levels(rows, columns)
    if level not in levels:
        choices = listed(list(map(str, levels)), "or")
        raise InputError(f"{kind.title} has no level {level} at {rows}×{columns}. Choose {choices}.")
    rng = Random(f"{kind.title} {rows} {columns} {level} {seed}")
    for _ in range(DRAFTS):
        full = kind.draft(rows, columns, level, rng)
        if puzzle := _eased(full, _spare_clues(full, rng), level, rng):
            return puzzle
    raise InputError(f"No puzzle of level {level} turned up at {rows}×{columns}. Try another size or level.")


def _spare_clues(full: Puzzle, rng: Random) -> list[Hashable]:
    """They go in bunches for as long as that works."""
    clues = full.clues(rng)
    blank = cache(lambda: Position.start(full.model, [], logged=False))
    gone: list[Hashable] = []
    bunch = max(len(clues) // 4, 1)
    while clues:
        fewer = full.without({*gone, *clues[:bunch]})
        givens = fewer.labels(fewer.givens)
        position = (
            blank().copy() if fewer.model is full.model else Position.start(fewer.model, givens, logged=False)
        )
        for label in givens if fewer.model is full.model else ():
            position = position.supposing(label)
        if is_unique(position):
            gone, clues = gone + clues[:bunch], clues[bunch:]
        else:
            bunch, clues = max(bunch // 2, 1), clues[bunch == 1 :]
    return gone


def _eased(full: P, gone: list[Hashable], level: int, rng: Random) -> P | None:
    theory = THEORIES["W"]._replace(longest=level)

    def rating(absent: set[Hashable]) -> int:
        puzzle = full.without(absent)
        found = longest_step(puzzle.model, puzzle.labels(puzzle.givens), theory, NO_LIMIT)
        return level + 1 if found is None else found

    absent = set(gone)
    now, overshot = rating(absent), 0
    for clue in rng.sample(gone, len(gone)):
        if now <= level or overshot == PUT_BACK:
            break
        if (then := rating(absent - {clue})) < level:
            overshot += 1
        else:
            absent, now = absent - {clue}, then
    return full.without(absent) if now == level else None
