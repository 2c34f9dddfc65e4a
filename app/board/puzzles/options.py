"""The options of `generate`, read from the words of a query string or a command line."""

import re
import secrets

from ...errors import InputError, quoted
from .generating import generate
from .links import PUZZLE_ROOM, puzzle_link
from .model import Puzzle


def generate_with_options(mode: str | None, size: str | None, level: str | None, seed: str | None) -> Puzzle:
    sides = re.fullmatch(r" *([0-9]{1,9}) *(?:[x×*] *([0-9]{1,9}) *)?", size or "5x6", re.IGNORECASE)
    if not sides:
        raise InputError(f"The size {quoted(size or '')} is not ROWSxCOLUMNS, such as 5x6.")
    if not re.fullmatch("[0-9]{1,9}", level or "1"):
        raise InputError(f"There is no level {quoted(level or '')}. Choose 1, 2 or 3.")
    rows, columns = int(sides[1]), int(sides[2] or sides[1])
    return generate((mode or "predict").lower(), rows, columns, int(level or 1), seed or secrets.token_hex(8))


def puzzle_json(puzzle: Puzzle) -> dict[str, str]:
    return {"puzzle": "-".join(puzzle.board.cells), "link": f"/{PUZZLE_ROOM}/{puzzle_link(puzzle)}"}
