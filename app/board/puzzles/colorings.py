"""Whole colorings that fit what a student has painted, for the hints of paint."""

from collections.abc import Mapping
from itertools import permutations

from ...errors import InputError
from ..four_colors import four_colors
from ..graph import neighbors_of, points_of
from ..model import Board, Place
from ..propagation import propagate

Colors = Mapping[Place, int]

GIVENS_DO_NOT_FIT = "The given colors of this puzzle do not fit its board."
MAX_CONFLICTS = 20_000  # about a second of search


def three_coloring(board: Board, givens: Colors, painted: Colors) -> Colors | None:
    """Of the six, the one that keeps the givens and most of the student's paint. None if there are none."""
    spread = propagate(board)
    if spread.clash:
        return None
    renamed = [
        {point: names[spread.color(point)] for point in points_of(board)} for names in permutations(range(3))
    ]
    fitting = [coloring for coloring in renamed if givens.items() <= coloring.items()]
    if not fitting:
        raise InputError(GIVENS_DO_NOT_FIT)
    return max(fitting, key=lambda coloring: len(painted.items() & coloring.items()))


def four_coloring(board: Board, painted: Colors) -> Colors | list[Place]:
    """One that keeps all the paint, or else painted points that together rule every one out."""
    from pysat.solvers import Minisat22  # slow to import, and only these hints need it

    points = points_of(board)
    first = {point: 4 * index + 1 for index, point in enumerate(points)}  # its variables are first + color
    clauses = [[variable + color for color in range(4)] for variable in first.values()]
    for point, others in neighbors_of(board).items():
        clauses += [
            [-first[point] - k, -first[other] - k] for other in others if point < other for k in range(4)
        ]
    sparing = dict(zip(points, four_colors(board), strict=True))
    with Minisat22(bootstrap_with=clauses) as solver:
        solver.set_phases([(first[p] + k) * (1 if sparing[p] == k else -1) for p in points for k in range(4)])
        solver.conf_budget(MAX_CONFLICTS)
        solved = solver.solve_limited([first[point] + color for point, color in painted.items()])
        if solved is None:
            raise InputError("This position is too tangled for a hint. Erase a few points and ask again.")
        if not solved:
            return [points[(variable - 1) // 4] for variable in solver.get_core()]
        model = solver.get_model()
    return {p: painted.get(p, next(k for k in range(4) if model[first[p] + k - 1] > 0)) for p in points}
