"""The kinds of logic puzzle, a module each."""

from ..puzzle import Puzzle
from .deduce import Deduce
from .futoshiki import Futoshiki
from .kakuro import Kakuro
from .map_puzzle import MapPuzzle
from .paths import Hidato, Numbrix
from .queens import Queens
from .sudoku import Sudoku

PUZZLES: dict[str, type[Puzzle]] = {
    "map-puzzle": MapPuzzle,
    "deduce": Deduce,
    "sudoku": Sudoku,
    "queens": Queens,
    "futoshiki": Futoshiki,
    "kakuro": Kakuro,
    "numbrix": Numbrix,
    "hidato": Hidato,
}
