"""The options of `solve`, read from the words of a query string or a command line."""

import re

from ..errors import InputError, quoted
from .answer import BoardAnswer, solve_board
from .model import Place


def solve_with_options(puzzle: bytes, order: str | None, start: str | None, steps: str | None) -> BoardAnswer:
    if steps not in (None, "all", "none"):
        raise InputError(f"The option steps cannot be {quoted(str(steps))}. Choose all or none.")
    return solve_board(puzzle, order=order, start=_place(start), steps=steps != "none")


def _place(start: str | None) -> Place | None:
    if start is None:
        return None
    match = re.fullmatch(r" *(-?[0-9]{1,9}) *, *(-?[0-9]{1,9}) *", start)
    if not match:
        raise InputError(f"The start {quoted(start)} is not a square. Write ROW,COLUMN, counting from 0.")
    return int(match[1]), int(match[2])
