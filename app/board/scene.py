"""What the page needs to show a proof and play it. static/js/board/types.js has the same shape."""

from .. import svg
from ..palette import COLORS
from . import drawing, shapes, words
from .picture import layers
from .proof import Proof
from .propagation import CORNERS, Spread

SHAPES = {
    "unit": shapes.UNIT,
    "margin": shapes.MARGIN,
    "across": shapes.ACROSS,
    "down": shapes.DOWN,
    "rim": f"m0-{shapes.RADIUS}{shapes.RIM}",
    "dot": shapes.DOT,
    "letters": [shapes.LETTERS[color.letter] for color in COLORS],
    "diagonals": shapes.DIAGONALS,
    "corners": CORNERS,
}


def drawn_layers(proof: Proof) -> dict[str, str]:
    box = drawing.box(proof.board)
    return {
        name: svg.document(box, layer, class_=f"layer {name}", aria_hidden="true")
        for name, layer in layers(proof).items()
    }


def script(spread: Spread | None) -> dict[str, object]:
    """The steps, small enough to send after every click: each names its sentence by number."""
    if spread is None:
        return {"triangles": [], "moves": [], "paint": [], "says": [], "sentences": []}
    numbers: dict[str, int] = {}
    says = [numbers.setdefault(phrase, len(numbers)) for _, _, phrase in words.phrases(spread)]
    return {
        "triangles": spread.triangles,
        "moves": spread.moves,
        "paint": spread.paint,
        "says": says,
        "sentences": [words.sentence("{row}", "{column}", phrase) for phrase in numbers],
    }
