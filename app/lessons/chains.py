"""Heawood's proof for five colors and Kempe's for four, carried out on a map, as steps to watch."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..maps.model import Graph
from ..maps.paints import paint
from ..maps.solving.kempe import BLANK, Move, chain, outward, swap
from ..maps.solving.witness import odd_ring
from ..maps.steps import Step
from ..maps.words import colors_named, regions_named, sentence


class Story(NamedTuple):
    start: list[int]
    steps: list[Step]


class _Teller:
    def __init__(self, graph: Graph, colors: Sequence[int]) -> None:
        self.graph, self.colors = graph, list(colors)
        self.story = Story(list(colors), [])

    def show(self, regions: Sequence[int], text: str, fails: bool = False) -> None:
        colors = [None if self.colors[region] == BLANK else self.colors[region] for region in regions]
        self.story.steps.append(Step(regions, colors, sentence(text), fails))

    def chain(self, region: int, other: int) -> Move:
        """Through a region, in its own color and another region's."""
        pair = self.colors[region], self.colors[other]
        return Move(chain(self.graph.neighbors, self.colors, [region], pair)[0], *pair)

    def name(self, move: Move) -> str:
        return f"the {colors_named(move[1:])} chain through {self.graph.called(move.regions[0])}"


def ring_around(graph: Graph, hub: int) -> list[int]:
    """In order, if its neighbors make an odd ring."""
    near = set(graph.neighbors[hub])
    ring = odd_ring({region: near.intersection(graph.neighbors[region]) for region in sorted(near)})
    return ring if len(ring) == len(near) else []


def fifth_color(graph: Graph, colors: Sequence[int]) -> Story:
    """The one blank region has five neighbors in five colors, and a chain joins two of them."""
    teller, hub, called = _Teller(graph, colors), colors.index(BLANK), graph.called
    ring = ring_around(graph, hub)
    turns = (ring[i:] + ring[:i] for i in range(5))
    a, inner, c, outer, _ = next(turn for turn in turns if turn[2] in teller.chain(turn[0], turn[2]).regions)
    wall, free = teller.chain(a, c), teller.chain(outer, inner)
    teller.show(
        ring, f"{called(hub)} touches all five colors. We need to take one of them away from this ring."
    )
    teller.show(
        wall.regions,
        f"Try {teller.name(wall)}. It reaches {called(c)}, so a swap would only trade their places.",
    )
    teller.show(
        [*wall.regions, hub],
        f"But with {called(hub)}, that chain makes a wall. "
        f"{sentence(called(inner))} is inside it, and {called(outer)} is outside.",
    )
    teller.show(
        free.regions,
        f"So {teller.name(free)} cannot reach {called(inner)}: the wall has neither of its colors.",
    )
    swap(teller.colors, free)
    teller.show(free.regions, f"Swap it. Now no neighbor of {called(hub)} is {paint(free.color).name}.")
    teller.colors[hub] = free.color
    teller.show([hub], f"{called(hub)} takes {paint(free.color).name}, and five colors were enough.")
    return teller.story


def kempe_trap(graph: Graph) -> Story:
    """Search for a coloring on which Kempe's two swaps get in each other's way."""
    for hub in range(len(graph.names)):
        ring = ring_around(graph, hub)
        for turn in (ring[i:] + ring[:i] for i in range(5) if len(ring) == 5):
            order = [
                region for region in outward(graph.neighbors, [hub]) if region != hub and region not in ring
            ]
            colors = [BLANK] * len(graph.names)
            for region, color in zip(turn, (0, 1, 2, 3, 1), strict=True):
                colors[region] = color
            for whole in _colorings(graph, colors, order):
                if story := _double_swap(_Teller(graph, whole), hub, turn):
                    return story
    raise ValueError("Kempe's argument holds on this graph")


def _colorings(graph: Graph, colors: list[int], order: Sequence[int]) -> Iterator[list[int]]:
    if not order:
        yield colors
        return
    for color in sorted({0, 1, 2, 3}.difference(colors[other] for other in graph.neighbors[order[0]])):
        colors[order[0]] = color
        yield from _colorings(graph, colors, order[1:])
    colors[order[0]] = BLANK


def _double_swap(teller: _Teller, hub: int, ring: Sequence[int]) -> Story | None:
    a, b1, c, d, b2 = ring
    graph, called = teller.graph, teller.graph.called
    walls, swaps = (teller.chain(a, c), teller.chain(a, d)), (teller.chain(b1, d), teller.chain(b2, c))
    if (
        c not in walls[0].regions
        or d not in walls[1].regions
        or set(swaps[0].regions) & set(swaps[1].regions)
    ):
        return None
    twice = paint(teller.colors[b1]).name
    teller.show(
        ring,
        f"{called(hub)} has five neighbors in all four colors. "
        f"{sentence(regions_named(graph, [b1, b2]))} are both {twice}.",
    )
    for wall, end, walled in zip(walls, (c, d), (b1, b2), strict=True):
        teller.show(wall.regions, f"{teller.name(wall)} reaches {called(end)}. It walls in {called(walled)}.")
    for move, end in zip(swaps, (d, c), strict=True):
        teller.show(move.regions, f"So {teller.name(move)} cannot reach {called(end)}. It is safe to swap.")
    for move in swaps:
        swap(teller.colors, move)
    teller.show(
        [*swaps[0].regions, *swaps[1].regions],
        f"Kempe swaps both. No neighbor of {called(hub)} is {twice} now, so it seems to be done.",
    )
    clashes = graph.clashes({region: color for region, color in enumerate(teller.colors) if region != hub})
    if not clashes:
        return None
    touch = f"But {regions_named(graph, clashes[0])} touch, and now both are {twice}."
    teller.show(clashes[0], f"{touch} Each swap was safe alone. Together they are not.", fails=True)
    return teller.story
