"""The board solver against a SAT solver, and against itself at ten times the size; repair and the generators.

python -m tests.benchmarks.solver
"""

import random
from functools import partial
from itertools import product

from tests.benchmarks.timing import peak_megabytes, race
from tests.board.oracle import colors_by_sat, random_board
from trichrome import draw_board, solve_board
from trichrome.board.answer import steps_of
from trichrome.board.completion import complete
from trichrome.board.model import Board
from trichrome.board.proof import prove
from trichrome.board.puzzles.generating import generate
from trichrome.board.puzzles.model import LEVELS, MODES
from trichrome.board.repair import repair

GENERATED_SIZES = [(5, 5), (5, 20), (8, 8), (16, 16), (16, 20), (20, 20)]


def against_sat():
    cells = random_board(random.Random(1), 50, 50)

    def colors():
        return prove(Board(cells)).spread.color_rows()

    def steps():
        spread = prove(Board(cells)).spread
        return spread.color_rows(), steps_of(spread)

    sat, *ours = race(partial(colors_by_sat, cells), colors, steps)
    print(f"50×50, encoding and solving with CaDiCaL: {sat:.1f} ms")
    for name, taken in zip(("verdict and colors", "with every step and its words"), ours, strict=True):
        print(f"  {name}: {taken:.1f} ms, {sat / taken:.1f}× faster")


def solve_and_draw(text, order):
    return solve_board(text, order=order), draw_board(text, order=order)


def growth():
    for order in ("rows", "wave"):
        texts = ["\n".join(random_board(random.Random(1), side, side)) for side in (32, 100)]
        jobs = [partial(solve_and_draw, text, order) for text in texts]
        print(f"Reading, solving with steps and drawing, order {order}, 32×32 and 100×100")
        for unit, (small, large) in (("ms", race(*jobs)), ("MB", map(peak_megabytes, jobs))):
            print(f"  {small:.1f} {unit} and {large:.1f} {unit}: {large / small:.1f}×")


def completion():
    for hidden in (0.5, 0.97):
        boards = [Board(random_board(random.Random(1), side, side, hidden=hidden)) for side in (32, 100)]
        small, large = race(*(partial(complete, board) for board in boards))
        print(f"Completion, {hidden:.0%} open, 32×32 and 100×100")
        print(f"  {small:.2f} ms and {large:.2f} ms: {large / small:.1f}×")


def puzzles():
    board = Board(random_board(random.Random(1), 16, 100, flips=1600))
    (taken,) = race(partial(repair.__wrapped__, board))
    print(f"Exact repair of 16×100: {taken:.0f} ms")
    for mode in MODES:
        times = [
            (race(partial(generate, mode, *size, level, str(seed)), rounds=1)[0], size, level)
            for size, level, seed in product(GENERATED_SIZES, LEVELS, range(20))
        ]
        print("Slowest {} puzzle of {}: {:.0f} ms, at {} and level {}".format(mode, len(times), *max(times)))


if __name__ == "__main__":
    against_sat()
    growth()
    completion()
    puzzles()
