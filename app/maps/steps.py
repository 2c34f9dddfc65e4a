"""Proofs to watch: how a coloring was made, and how one color fewer fails."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..text import counted
from .model import Graph, Placed
from .paints import paint
from .solving.fewest import Coloring, palette
from .solving.kempe import BLANK, Move, as_list, swap
from .solving.witness import Witness
from .words import colors_named, regions_named, sentence

MAX_REFUTATION = 300  # steps; a longer one is not worth watching


class Step(NamedTuple):
    regions: Sequence[int]  # that change, or that the words are about
    colors: Sequence[int | None]  # theirs after the step
    text: str
    fails: bool = False


def coloring_steps(graph: Graph, coloring: Coloring, placed: Placed) -> Iterator[Step]:
    colors = as_list(placed, len(graph.names))
    waiting: list[int] = []  # for each move, the region that it paints or makes room for
    for move in reversed(coloring.moves):
        waiting.append(move.regions[0] if move.other == BLANK else waiting[-1] if waiting else BLANK)
    for move, region in zip(coloring.moves, reversed(waiting), strict=True):
        taken = {colors[n] for n in graph.neighbors[region]} - {BLANK} if region != BLANK else set()
        if move.other != BLANK:
            swap(colors, move)
            text = "To even out the colors, " + swap_words(graph, move)
            if region != BLANK:
                stuck = f"{graph.called(region)} touches {colors_named(taken)}."
                text = f"{stuck} To make room, {swap_words(graph, move)}"
        else:
            colors[region] = move.color
            name, color = graph.called(region), paint(move.color).name
            if coloring.by_sat:
                text = f"{name} is {color} in the coloring that a full search found."
            elif taken:
                text = f"{name} touches {colors_named(taken)}, so it takes {color}."
            else:
                text = f"{name} touches no color yet, so it takes {color}."
        yield Step(move.regions, [colors[member] for member in move.regions], sentence(text))


def swap_words(graph: Graph, move: Move) -> str:
    where = regions_named(graph, move.regions)
    return f"swap {colors_named((move.color, move.other))} on {where}."


def refutation(graph: Graph, witness: Witness, placed: Placed) -> list[Step]:
    """Try every way to color the witness with one color fewer. It is empty if that takes too long."""
    colors = {region: placed[region] for region in witness.blamed}
    fewer = witness.needs - 1
    if len(colors) == len(witness.regions) or not fewer or len(witness.regions) > MAX_REFUTATION:
        return []
    allowed = palette(colors.values(), fewer)
    steps: list[Step] = []

    def left(region: int) -> list[int]:
        taken = {colors.get(other) for other in graph.neighbors[region]}
        return [color for color in allowed if color not in taken]

    def fail() -> None:
        region = min((r for r in witness.regions if r not in colors), key=lambda r: len(left(r)))
        name, used = graph.called(region), set(colors.values())
        choices = [c for c in left(region) if c in used] + [c for c in left(region) if c not in used][:1]
        if not choices:
            text = f"{name} touches {colors_named(allowed)}, so it has no color left."
            steps.append(Step([region], [None], sentence(text), fails=True))
        before = list(colors)
        for index, color in enumerate(choices):
            if len(steps) > MAX_REFUTATION:
                return
            undone = [other for other in colors if other not in before and other != region]
            for other in undone:
                del colors[other]
            colors[region] = color
            text = _choice(name, color, index, choices, left(region), allowed)
            steps.append(Step([region, *undone], [color, *[None] * len(undone)], sentence(text)))
            fail()

    fail()
    if len(steps) > MAX_REFUTATION:
        return []
    ending = (
        "Every choice has now failed" if sum(step.fails for step in steps) > 1 else "There was no real choice"
    )
    text = f"{steps[-1].text} {ending}, so {counted(fewer, 'color')} cannot do it."
    return [*steps[:-1], steps[-1]._replace(text=text)]


def _choice(
    name: str, color: int, index: int, choices: list[int], left: list[int], allowed: list[int]
) -> str:
    chosen = paint(color).name
    if index:
        return f"Go back, and try {chosen} for {name}."
    if len(choices) > 1:
        return f"{name} could be {colors_named(choices, 'or')}. Try {chosen}."
    if len(left) == len(allowed):
        return f"{name} has some color. Call it {chosen}."
    touches = f"{name} touches {colors_named(set(allowed) - set(left))}"
    return (
        f"{touches}, so it must be {chosen}." if len(left) == 1 else f"{touches}, so call its color {chosen}."
    )
