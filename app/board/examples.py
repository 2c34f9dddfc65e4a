"""The boards that the page offers."""

from typing import NamedTuple

from .model import Board, board_of_signs


class Example(NamedTuple):
    name: str
    board: Board


def _woven(rows: str, columns: str) -> Board:
    return board_of_signs(map(int, rows), map(int, columns))


FRONT_DOOR = _woven("0110", "001011")

_QUILT = "01001100011100001111000111001101"

EXAMPLES = (
    Example("Diamonds", _woven("0101", "101010")),
    Example("Zigzag", _woven("0000", "010101")),
    Example("Ring of five", Board(("ZN", "NN"))),
    Example("Ring of seven", Board(("NZ", "ZZ"))),
    Example("One wrong square", _woven("00001111", "11110000").flipped([(5, 6)])),
    Example("Quilt", _woven(_QUILT[6:26], _QUILT)),
)
