import random

from hypothesis import given

from tests.board import oracle
from trichrome.board.four_colors import four_colors
from trichrome.board.model import Board


def fourths(cells):
    """Checks the coloring on the way."""
    colors, stride = four_colors(Board(cells)), len(cells[0]) + 1
    assert len(colors) == (len(cells) + 1) * stride
    assert set(colors) <= {0, 1, 2, 3}
    assert all(colors[r * stride + c] != colors[y * stride + x] for (r, c), (y, x) in oracle.lines(cells))
    return colors.count(3)


@given(oracle.boards(most=12))
def test_any_board_is_colored_and_the_fourth_is_rare(cells):
    count = fourths(cells)
    assert (count == 0) == (oracle.colors_by_sat(cells) is not None)
    assert count <= (len(cells) + 1) * (len(cells[0]) + 1) / 4


def test_one_wrong_cell_costs_one_point():
    rng = random.Random(1)
    assert {fourths(oracle.random_board(rng, 7, 9, flips=1)) for _ in range(60)} == {1}


def test_one_odd_block_costs_no_more_than_its_distance_to_the_edge():
    cells = ("N" * 20,) * 3 + ("N" * 10 + "Z" * 10,) * 17
    assert 0 < fourths(cells) <= 3
