"""A board's links: the form that is shared, and the form for typing (NZN-ZNZ)."""

import re
from dataclasses import dataclass

from ..errors import InputError, quoted
from ..links import COPY_AGAIN, Link
from .model import OPEN, Board, Place, check_size

ROOM = "board"


@dataclass(frozen=True)
class Showing:
    """A board, and how its link asks for it to be shown."""

    board: Board
    start: Place | None = None  # of a wave
    step: int | None = None


def board_link(board: Board, start: Place | None = None) -> Link:
    fields = {} if board.is_full else {"open": ""}
    if start is not None:
        fields["wave"] = f"{start[0]}x{start[1]}"
    letters = _letters(fields)
    number = 0
    for letter in "".join(board.cells):
        number = number * len(letters) + letters.index(letter)
    return Link.pack(board.rows, board.columns, number, len(letters) ** (board.rows * board.columns), fields)


def board_path(board: Board, start: Place | None = None) -> str:
    return f"/{ROOM}/{board_link(board, start)}"


def read_code(code: str) -> Showing:
    """Read what follows /board/, in either form."""
    if not code:
        raise InputError(f"This link has been cut short before its board. {COPY_AGAIN}")
    return _read_shared(Link.parse(code)) if code[0] in "vV" else Showing(_read_typed(code))


def _letters(fields: dict[str, str]) -> str:
    return "NZ?" if "open" in fields else "NZ"


def _read_shared(link: Link) -> Showing:
    check_size(link.rows, link.columns)
    link.allow_fields(open="", wave="[0-9]+x[0-9]+")
    letters, count = _letters(link.fields), link.rows * link.columns
    number = link.unpack(len(letters) ** count)
    backward = []
    for _ in range(count):
        number, digit = divmod(number, len(letters))
        backward.append(letters[digit])
    cells = "".join(reversed(backward))
    board = Board(tuple(cells[first : first + link.columns] for first in range(0, count, link.columns)))
    if "wave" not in link.fields:
        return Showing(board, None, link.step)
    row, column = map(int, link.fields["wave"].split("x"))
    return Showing(board, (row, column), link.step)


def _read_typed(code: str) -> Board:
    rows = code.split("-")
    for number, row in enumerate(rows, 1):
        if slip := re.search("[^NZXnzx]", row):
            raise InputError(
                f"Row {number} of this address has {quoted(slip[0])} in column {slip.start() + 1}. "
                "Write N or Z for each square, with a dash between rows."
            )
    return Board(tuple(row.upper().replace("X", OPEN) for row in rows))
