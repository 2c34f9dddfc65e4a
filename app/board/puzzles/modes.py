"""The table of modes."""

from .fill import Fill
from .mend import Mend
from .model import Puzzle, Work
from .paint import Paint
from .play import Play
from .predict import Predict

PLAYS: dict[str, type[Play]] = {"predict": Predict, "paint": Paint, "fill": Fill, "repair": Mend}


def play(puzzle: Puzzle, work: Work) -> Play:
    puzzle.check(work)
    return PLAYS[puzzle.mode](puzzle, work)
