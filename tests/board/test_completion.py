import random
import re

import pytest

from tests.board import oracle
from trichrome import solve_board


def check_cycle(clues, cycle):
    assert len(set(cycle)) == len(cycle) >= 4
    shared = [(a[0] == b[0], a[1] == b[1]) for a, b in zip(cycle, cycle[1:] + cycle[:1], strict=True)]
    assert sorted(shared[:2]) == [(False, True), (True, False)]
    assert shared == shared[:2] * (len(cycle) // 2)
    letters = [clues[r][c] for r, c in cycle]
    assert "?" not in letters
    assert letters.count("N") % 2


def check_against_search(clues):
    pattern = re.compile("".join(clues).replace("?", "."))
    fitting = [
        cells for cells in oracle.colorable_boards(len(clues), len(clues[0])) if pattern.match("".join(cells))
    ]
    answer = solve_board("\n".join(clues))
    assert answer.colorable == bool(fitting)
    if fitting:
        assert (answer.completion, 2**answer.free_choices) == (min(fitting), len(fitting))
        oracle.check_steps(answer.completion, answer)
    else:
        assert answer.completion is answer.free_choices is None
        check_cycle(clues, answer.odd_cycle)


@pytest.mark.parametrize("size", [(1, 3), (3, 1), (2, 3), (3, 2)])
def test_every_small_set_of_clues(size):
    for clues in oracle.every_board(*size, letters="NZ?"):
        check_against_search(clues)


def test_random_clues_agree_with_search():
    rng = random.Random(1)
    for _ in range(1500):
        check_against_search(
            oracle.random_board(rng, *rng.sample((3, 4), 2), rng.randint(0, 3), rng.random())
        )


def test_a_long_cycle_with_no_odd_rectangle():
    size = 100
    clues = [["?"] * size for _ in range(size)]
    for r in range(size):
        clues[r][r] = clues[r][(r + 1) % size] = "Z"
    clues[0][0] = "N"
    cycle = solve_board("\n".join(map("".join, clues))).odd_cycle
    assert len(cycle) == 2 * size
    check_cycle(clues, cycle)
