"""The board's page and pictures, and the private routes that the page calls."""

from random import Random

from flask import Blueprint, Response, render_template, request, url_for

from ..board import picture, scene, words
from ..board.examples import EXAMPLES, FRONT_DOOR
from ..board.links import Showing, board_link, read_code
from ..board.model import MAX_SIDE, Board
from ..board.proof import Proof, prove
from ..board.reading import read_board
from ..board.shuffle import shuffled
from ..links import trimmed
from ..text import MAX_FILE_BYTES, TOO_LARGE
from . import fields

blueprint = Blueprint("board", __name__)


@blueprint.get("/")
def front_door() -> str:
    return _page(Showing(FRONT_DOOR))


@blueprint.get("/board/<path:code>")
@blueprint.get("/board/", strict_slashes=False)
def page(code: str = "") -> str | Response:
    query = request.query_string.decode(errors="replace")
    showing = read_code(f"{code}?{query}")
    if not trimmed(code).endswith(".svg"):
        return _page(showing)
    return _image(picture.picture(prove(showing.board, showing.start), showing.step))


@blueprint.get("/_/board/thumbnail/<path:code>")
def thumbnail(code: str) -> Response:
    return _image(picture.thumbnail(prove(read_code(code).board)))


@blueprint.post("/_/board/view")
def view() -> dict[str, object]:
    proof = prove(Board(fields.strings("cells")), fields.place("start"))
    return {**_view(proof), "layers": scene.drawn_layers(proof)}


@blueprint.post("/_/board/read")
def read() -> dict[str, object]:
    showing = read_board(request.get_data())
    return {"state": {"cells": showing.board.cells, "start": showing.start}, "step": showing.step}


@blueprint.post("/_/board/shuffle")
def shuffle() -> dict[str, object]:
    size = fields.required("rows", int), fields.required("columns", int)
    return {"cells": shuffled(Random(), *size, fields.required("kind", str)).cells}


def _image(document: str) -> Response:
    return Response(document, mimetype="image/svg+xml")


def _view(proof: Proof) -> dict[str, object]:
    return {
        "link": url_for("board.page", code=board_link(proof.board, proof.start)),
        "cells": proof.board.cells,
        "start": proof.start,
        "colorable": proof.colorable,
        "verdict": words.verdict(proof)._asdict(),
        "description": words.description(proof.board, words.verdict(proof)),
        "opening": words.BEFORE_ANY_STEP,
        "conclusion": words.conclusion(proof),
        "script": scene.script(proof.spread),
    }


def _page(showing: Showing) -> str:
    proof = prove(showing.board, showing.start)
    link = board_link(showing.board, showing.start)
    setup = {
        "address": url_for("board.page", code=link if showing.step is None else link.at_step(showing.step)),
        "view": _view(proof),
        "step": showing.step,
        "shapes": scene.SHAPES,
        "limits": {"side": MAX_SIDE, "bytes": MAX_FILE_BYTES, "tooLarge": TOO_LARGE},
        "routes": {name: url_for(f"board.{name}") for name in ("view", "read", "shuffle")},
    }
    return render_template(
        "board.html",
        setup=setup,
        layers=scene.drawn_layers(proof),
        examples=[(example, board_link(example.board)) for example in EXAMPLES],
    )
