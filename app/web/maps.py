"""The map's page and the drawing page, and the private routes that they call.

Opening a map gives the page its graph. The page sends that back with every question, so no answer needs the
file or its geometry again, and a request's size tells its cost.
"""

from dataclasses import asdict, replace
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..errors import InputError, quoted
from ..links import trimmed
from ..maps import exports, scene, words
from ..maps.answer import solve
from ..maps.atlas import ATLAS
from ..maps.files.reading import FORMATS
from ..maps.generating import DEFAULT_SIZE
from ..maps.hints import hint
from ..maps.kind import random_map
from ..maps.links import LOOKS, MAX_COLORS, Showing, read_code
from ..maps.model import MAX_BYTES, MAX_DRAWN, Graph, Placed
from ..maps.opening import Opened, open_file, open_link
from ..maps.play import Play
from ..maps.solving.kempe import BLANK, as_list
from ..options import seed_of
from ..text import too_large
from . import fields
from .limits import quick_up_to, search_clock, takes_up_to

blueprint = Blueprint("maps", __name__)

QUICK_GRAPH = 12_000  # bytes: the world, with its colors
OPENING_SECONDS = 2  # for the search that sets the goal; Solve searches for longer
UPLOAD_BYTES = MAX_BYTES + 900_000  # a file, and a color for each of its regions


@blueprint.get("/maps", strict_slashes=False)
@quick_up_to(0)
def index() -> str:
    return _page(read_code("usa"))


@blueprint.get("/map/<path:code>")
@blueprint.get("/map/", strict_slashes=False)
@quick_up_to(0)
def page(code: str = "") -> str | Response:
    showing = read_code(code)
    if not trimmed(code).endswith(".svg"):
        return _page(showing)
    opened = Opened.of(showing)
    return _image(exports.picture(opened, {**opened.work, **opened.givens}, "graph" in showing.looks))


@blueprint.get("/_/map/thumbnail/<name>")
@quick_up_to(0)
def thumbnail(name: str) -> Response:
    opened = Opened.of(read_code(name)) if name in ATLAS else abort(404)
    colors = dict(enumerate(solve(opened.map.graph, {}, search_clock()).colors))
    response = _image(exports.picture(opened, colors, as_graph=False))
    response.cache_control.max_age = 86_400
    return response


@blueprint.get("/_/map/random/<int:level>")
@quick_up_to(0)
def random(level: int) -> ResponseReturnValue:
    shown_as: dict[str, Any] = {name: request.args.get(name) for name in ("view", "hints")}
    return redirect(
        url_for("maps.page", code=random_map(*DEFAULT_SIZE, level, seed_of({})).code(), **shown_as)
    )


@blueprint.post("/_/map/open")
@quick_up_to(0)
@takes_up_to(UPLOAD_BYTES)
def open_map() -> dict[str, Any]:
    return _sheet(_posted_map())


@blueprint.post("/_/map/download")
@quick_up_to(0)
@takes_up_to(UPLOAD_BYTES)
def download() -> Response:
    opened, ending = _posted_map(), fields.required("format", str)
    colors = {**_colors("work", len(opened.map.graph.names)), **opened.givens}
    make = exports.files(opened, colors, "graph" in fields.items("looks", str)).get(ending)
    if not make:
        raise InputError(f"This map cannot be saved as {quoted(ending)}.")
    return Response(make(), mimetype="application/octet-stream")


@blueprint.post("/_/map/view")
@quick_up_to(QUICK_GRAPH)
def view() -> dict[str, Any]:
    play, code = _posted_play(), fields.optional("code", str)
    looks = frozenset(LOOKS).intersection(fields.items("looks", str))
    hints = min(max(fields.required("hints", int), 0), 9999)
    return play_view(play, replace(read_code(code), hints=hints, looks=looks) if code else None)


@blueprint.post("/_/map/chain")
@quick_up_to(QUICK_GRAPH)
def chain() -> dict[str, Any]:
    play, region, other = _posted_play(), fields.required("region", int), fields.required("other", int)
    if not (0 <= region < len(play.graph.names) and 0 <= other < MAX_COLORS):
        raise InputError("A chain needs a region of the map, and a second color.")
    return play.chain(region, other)._asdict()


@blueprint.post("/_/map/hint")
@quick_up_to(0)
def next_hint() -> dict[str, Any]:
    found = hint(_posted_play(), search_clock())
    stages = [found.look._asdict(), found.why._asdict()]
    return {"stages": stages, "changes": list(found.changes.items()), "mistake": found.mistake}


@blueprint.post("/_/map/solve")
@quick_up_to(0)
def prove() -> dict[str, Any]:
    play, looks = _posted_play(), fields.items("looks", str)
    placed = play.placed if "keep" in looks else play.givens
    return scene.proof(play.graph, solve(play.graph, placed, search_clock(), "balance" in looks), placed)


def play_routes() -> dict[str, str]:
    return {"view": url_for("maps.view"), "chain": url_for("maps.chain"), "hint": url_for("maps.next_hint")}


def play_view(play: Play, showing: Showing | None) -> dict[str, Any]:
    view = {"status": play.status()._asdict(), "links": None}
    if not showing:
        return view
    work = {region: color for region, color in play.work.items() if region not in play.givens}
    variants = {
        "work": replace(showing, work=work, step=None),
        "alone": showing.puzzle,
        "given": replace(
            showing.puzzle, givens={**work, **showing.givens}, level=0 if work else showing.level
        ),
    }
    codes = {name: variant.code() for name, variant in variants.items()}
    return view | {"links": {name: code and url_for("maps.page", code=code) for name, code in codes.items()}}


def _page(showing: Showing) -> str:
    sheet = _sheet(Opened.of(showing))
    own = {"open": "open_map", "download": "download", "solve": "prove"}
    routes = play_routes() | {name: url_for(f"maps.{endpoint}") for name, endpoint in own.items()}
    shown = "graph" if "graph" in showing.looks else next(iter(sheet["chart"]["pictures"]))
    picture = sheet["chart"]["pictures"].pop(shown)
    setup = {"sheet": sheet, "home": url_for("maps.index"), "step": showing.step, "routes": routes}
    setup["limits"] = {"bytes": MAX_BYTES, "tooLarge": too_large(MAX_BYTES)}
    return render_template("maps/map.html", setup=setup, picture=picture, atlas=ATLAS, formats=FORMATS)


def _sheet(opened: Opened) -> dict[str, Any]:
    """All that the page shows of one map under one set of rules."""
    map, showing, givens = opened.map, opened.showing, opened.givens
    regions = len(map.graph.names)
    drawn = regions <= MAX_DRAWN
    best = solve(map.graph, givens, search_clock().at_most(OPENING_SECONDS) if drawn else search_clock())
    play = Play(map.graph, givens, opened.work, best.count, best.witness.needs)
    view = play_view(play, showing)
    if not drawn:
        why = f"{words.reason(map.graph, best.witness, givens)} {words.loophole(map, best.witness)}"
        view["status"] = {"state": "solved", "headline": words.headline(best), "detail": why, "clashes": []}
    too_many = f"It has {regions:,} regions, and the page draws up to {MAX_DRAWN:,}. Download has its colors."
    is_sketch = showing and showing.source.name == "drawn"
    return {
        "chart": scene.chart(map, givens, opened.work, max(scene.BRUSHES, best.count + 1)),
        "goal": {"goal": play.goal, "needs": play.needs},
        "work": as_list(opened.work, regions) if drawn else best.colors,
        "view": view,
        "code": showing and showing.puzzle.code(),
        "hints": showing.hints if showing else 0,
        "looks": sorted(showing.looks) if showing else [],
        "countries": map.countries if drawn else [],
        "title": f"A random map, level {showing.level}" if showing and showing.level else map.land.title,
        "task": words.task(map) if drawn else too_many,
        "loophole": words.loophole(map, best.witness),
        "notes": [*map.land.warnings, *filter(None, [map.land.credit])],
        "warned": bool(map.land.warnings),
        "rules": asdict(map.rules),
        "hasShapes": map.land.coast is not None,
        "layers": map.land.layers,
        "formats": list(exports.files(opened, {})),
        "redraw": url_for("drawing.page", code=showing.puzzle.code()) if showing and is_sketch else None,
        "next": url_for("maps.random", level=(showing and showing.level) or 2),
    }


def _image(document: str) -> Response:
    return Response(document, mimetype="image/svg+xml")


def posted_rules() -> dict[str, Any]:
    asked = {
        name: fields.optional(name, kind) for name, kind in (("corners", bool), ("pieces", str), ("sea", str))
    }
    return {name: value for name, value in asked.items() if value is not None}


def _posted_map() -> Opened:
    layer = fields.optional("layer", str)
    if file := request.files.get("file"):
        return open_file(file.read(), layer, posted_rules())
    return open_link(read_code(fields.required("code", str)), layer, posted_rules())


def _colors(name: str, regions: int) -> Placed:
    colors = fields.items(name, int)
    if len(colors) != regions or not all(BLANK <= color < MAX_COLORS for color in colors):
        raise InputError(
            f"The field {name} must have a color under {MAX_COLORS}, or {BLANK}, for each region."
        )
    return {region: color for region, color in enumerate(colors) if color != BLANK}


def _posted_play() -> Play:
    names, goal = fields.items("names", str), fields.required("goal", int)
    if not 0 < len(names) <= MAX_DRAWN:
        raise InputError(f"The page plays maps of 1 to {MAX_DRAWN:,} regions.")
    graph, givens = Graph.of(names, fields.places("borders")), _colors("givens", len(names))
    if graph.clashes(givens) or not max(len(set(givens.values())), 1) <= goal <= MAX_COLORS:
        raise InputError("The given colors clash, or do not fit the goal.")
    return Play(graph, givens, _colors("work", len(names)), goal, fields.required("needs", int))
