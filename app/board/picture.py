"""A picture that stands alone: the board with its numbers, its verdict and the reason."""

import textwrap
from itertools import chain

from .. import svg
from ..palette import INK, PAPER
from . import drawing, words
from .answer import prove_puzzle
from .links import board_path
from .marks import marks
from .model import Place
from .proof import Proof
from .shapes import MARGIN, UNIT

RULER = 28
NARROWEST = 380  # leaves room for the words
LETTER_WIDTH = 0.58  # in ems; wide fonts such as Verdana fit


def draw_board(puzzle: str | bytes, *, order: str | None = None, start: Place | None = None) -> str:
    """An SVG picture of the solved board. The arguments are those of `solve_board`."""
    return picture(prove_puzzle(puzzle, order, start))


def layers(proof: Proof, step: int | None = None) -> dict[str, list[svg.Element]]:
    """From the bottom up, after so many steps or at the end."""
    board, spread = proof.board, proof.spread
    guesses = [drawing.guesses(board, spread.board)] if spread and not board.is_full else []
    return {
        "paint": drawing.paint(spread, step) if spread else [],
        "lines": drawing.grid(board),
        "marks": [] if step == 0 else guesses + marks(proof, _ended(proof, step)),
    }


def thumbnail(proof: Proof) -> str:
    box = drawing.box(proof.board)
    parts = chain([svg.rect(box, fill=PAPER)], *layers(proof).values())
    return svg.document(box, parts, font_family="sans-serif")


def picture(proof: Proof, step: int | None = None) -> str:
    board = proof.board
    left, top, width, height = drawing.box(board)
    spare = max(NARROWEST - width, 0)
    left, width = left - spare // 2, width + spare
    size = round(max(width / 70, 11), 1)
    verdict = words.QUESTION if step == 0 else words.verdict(proof)  # a blank board gives nothing away
    reason = f"{verdict.detail} {words.conclusion(proof)}" if _ended(proof, step) else verdict.detail
    letters = int(width / size / LETTER_WIDTH)
    caption = [verdict.headline, *textwrap.wrap(reason, letters)]
    baseline = top + height + size
    lines_of_text = [
        svg.text(line, left, round(baseline + 1.4 * size * index), font_weight=None if index else "bold")
        for index, line in enumerate(caption)
    ]
    rulers = [svg.text(str(r + 1), -MARGIN - 8, (r + 0.5) * UNIT + 5) for r in range(board.rows)]
    rulers += [svg.text(str(c + 1), (c + 0.5) * UNIT, -MARGIN - 4) for c in range(board.columns)]
    box = (
        left - RULER,
        top - RULER,
        width + RULER + 12,
        round(height + RULER + size * (1.4 * len(caption) + 1.5)),
    )
    parts = [
        svg.rect(box, fill=PAPER),
        *chain(*layers(proof, step).values()),
        svg.group(rulers, fill=INK, font_size=14, text_anchor="middle"),
        svg.group(lines_of_text, fill=INK, font_size=size),
    ]
    # The link lets a downloaded picture be opened as a board again.
    link = board_path(board, proof.start)
    return svg.document(
        box, parts, words.description(board, verdict), role="img", font_family="sans-serif", data_link=link
    )


def _ended(proof: Proof, step: int | None) -> bool:
    return step is None or step >= max(proof.step_count, 1)
