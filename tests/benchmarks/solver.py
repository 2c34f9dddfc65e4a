"""The board solver against a SAT solver, and against itself at ten times the size.

python -m tests.benchmarks.solver
"""

import random
from functools import partial

from tests.benchmarks.timing import peak_megabytes, race
from tests.board.oracle import colors_by_sat, random_board
from trichrome import draw_board, solve_board
from trichrome.board.answer import colors_of, steps_of
from trichrome.board.model import Board
from trichrome.board.proof import prove


def against_sat():
    cells = random_board(random.Random(1), 50, 50)

    def colors():
        return colors_of(prove(Board(cells)).spread)

    def steps():
        spread = prove(Board(cells)).spread
        return colors_of(spread), steps_of(spread)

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


if __name__ == "__main__":
    against_sat()
    growth()
