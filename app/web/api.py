"""The public JSON API. docs/api.md describes it."""

from dataclasses import asdict

from flask import Blueprint, request

from ..board.answer import as_json
from ..board.options import solve_with_options
from ..board.puzzles.options import generate_with_options, puzzle_json
from ..board.reading import read_board
from ..board.repair import repair
from .workers import quick_up_to

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.post("/board/solve")
def solve_board() -> dict[str, object]:
    option = request.args.get
    answer = solve_with_options(request.get_data(), option("order"), option("start"), option("steps"))
    return {**as_json(answer), "link": request.script_root + answer.link}


@blueprint.post("/board/repair")
def repair_board() -> dict[str, object]:
    return asdict(repair(read_board(request.get_data()).board))


@blueprint.get("/board/generate")
@quick_up_to(0)
def generate_board() -> dict[str, str]:
    made = puzzle_json(generate_with_options(*map(request.args.get, ("mode", "size", "level", "seed"))))
    return {**made, "link": request.script_root + made["link"]}
