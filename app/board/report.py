"""An answer as a person reads it in a terminal."""

import textwrap
from collections.abc import Iterator

from ..palette import COLORS
from ..text import counted
from .answer import BoardAnswer

_DIAGONALS = {"N": "\\", "Z": "/", "?": "?"}


def report(answer: BoardAnswer, with_steps: bool) -> str:
    cells = answer.completion or answer.cells
    parts = [
        f"A board of {counted(len(cells), 'row')} and {counted(len(cells[0]), 'column')}.",
        "\n".join(_sketch(cells, _point_letters(answer))),
        ", ".join(f"{color.letter} is {color.name}" for color in COLORS) + ".",
        textwrap.fill(answer.text, 80),
        f"Link: {answer.link}",
    ]
    if with_steps and answer.steps:
        parts.insert(3, "\n".join(f"{number}. {step.text}" for number, step in enumerate(answer.steps, 1)))
    return "\n\n".join(parts)


def _point_letters(answer: BoardAnswer) -> dict[tuple[int, int], str]:
    if answer.colors:
        return {(r, c): COLORS[k].letter for r, row in enumerate(answer.colors) for c, k in enumerate(row)}
    return {
        point: COLORS[color].letter
        for step in answer.steps or ()
        for point, color in zip(step.triangle, step.colors, strict=True)
    }


def _sketch(cells: tuple[str, ...], letters: dict[tuple[int, int], str]) -> Iterator[str]:
    for r in range(len(cells) + 1):
        yield "    " + "---".join(letters.get((r, c), "+") for c in range(len(cells[0]) + 1))
        if r < len(cells):
            yield f"{r + 1:>3} | " + " | ".join(_DIAGONALS[letter] for letter in cells[r]) + " |"
