"""Turn a board from the editor into a puzzle."""

from random import Random

from ...text import counted
from ..model import Board
from ..proof import prove
from .generating import check_room, clue_places, first_triangle, has_room, keeping
from .model import Puzzle, check_mode_and_size


def adopt(board: Board, mode: str, fourth: bool = False) -> tuple[Puzzle, str]:
    """The puzzle, and a sentence for the teacher if the board had to be changed."""
    check_mode_and_size(mode, board.rows, board.columns)
    rng = Random("".join(board.cells))
    proof = prove(board)
    if mode == "fill":
        if not board.is_full:
            return Puzzle(
                mode, board
            ), "" if proof.colorable else "It cannot be filled in. Students must show why."
        check_room(mode, board.rows, board.columns, 1)
        clues = keeping(
            board,
            clue_places(rng, board.rows, board.columns, 1 + has_room(mode, board.rows, board.columns, 2)),
        )
        answer = "your board" if proof.colorable else "not quite your board, which does not work"
        return Puzzle(mode, clues), f"Some squares are now open. The one answer is {answer}."
    if mode == "predict":
        check_room(mode, board.rows, board.columns, 1)
    full = proof.filled
    note = "" if board.is_full else "The open squares have been filled in."
    if mode == "repair" and proof.colorable:
        check_room(mode, board.rows, board.columns, 1)
        # Fewer than half a line, where the size allows, so that the way back is the one shortest repair.
        count = max((min(board.rows, board.columns) - 1) // 2, 1)
        full = full.flipped(rng.sample(list(full.places()), count))
        note = f"Your board works, so the puzzle has {counted(count, 'square')} flipped."
    return Puzzle(mode, full, first_triangle(full) if mode == "paint" else (), fourth), note
