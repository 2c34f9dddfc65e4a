"""The public JSON API. docs/api.md describes it."""

from flask import Blueprint, request

from ..board.answer import as_json
from ..board.options import solve_with_options

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.post("/board/solve")
def solve_board() -> dict[str, object]:
    option = request.args.get
    answer = solve_with_options(request.get_data(), option("order"), option("start"), option("steps"))
    return {**as_json(answer), "link": request.script_root + answer.link}
