"""The next thing to do, from the player's own position. A mistake comes first."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from ..clock import Clock
from ..errors import InputError
from ..text import counted
from . import words
from .paints import paint
from .play import Play
from .solving.fewest import finish, palette
from .solving.kempe import BLANK, Move, Painter, as_list, swap
from .steps import swap_words

SWAPS_TRIED = 6


class Stage(NamedTuple):
    text: str
    regions: Sequence[int]


class Hint(NamedTuple):
    look: Stage
    why: Stage
    changes: dict[int, int]  # BLANK erases
    mistake: bool = False


def hint(play: Play, clock: Clock) -> Hint:
    graph, placed = play.graph, play.placed
    if play.status().state == "solved":
        raise InputError("This map is already done.")
    if clashes := graph.clashes(placed):
        return _erasing(
            play,
            max(clashes[0], key=play.work.__contains__),
            words.clash(graph, clashes[0], placed),
            clashes[0],
        )
    counts = Counter(placed.values())
    if len(counts) > play.goal:
        rare = min(set(counts).difference(play.givens.values()), key=lambda color: (counts[color], -color))
        spare = [region for region, color in placed.items() if color == rare]
        text = f"This map can be done with {counted(play.goal, 'color')}, and you have used {len(counts)}."
        why = Stage(
            f"You have used {paint(rare).name} the least. Erase it, and go on with the others.", spare
        )
        return Hint(Stage(text, spare), why, dict.fromkeys(spare, BLANK), mistake=True)
    allowed = palette(counts, play.goal)
    left = {
        region: [color for color in allowed if all(placed.get(other) != color for other in near)]
        for region, near in enumerate(graph.neighbors)
        if region not in placed
    }
    region = min(left, key=lambda r: (len(left[r]), -len(graph.neighbors[r])))
    if not left[region] and (rescue := _rescue(play, region, allowed, clock)):
        return rescue
    ending = finish(graph.neighbors, placed, play.goal, clock)
    if ending.count <= play.goal:
        return _painting(play, region, ending.colors[region], left[region])
    mine = [blamed for blamed in ending.witness.blamed if blamed in play.work]
    if not mine:
        raise InputError("The time ran out before a way on from here was found.")
    return _erasing(play, mine[-1], words.reason(graph, ending.witness, placed), ending.witness.regions)


def _erasing(play: Play, region: int, reason: str, about: Sequence[int]) -> Hint:
    name = play.graph.called(region)
    look = Stage(f"Look at {name} and the regions near it.", [region])
    return Hint(look, Stage(f"{reason} Erase {name}.", about), {region: BLANK}, mistake=True)


def _painting(play: Play, region: int, color: int, left: list[int]) -> Hint:
    name, chosen = play.graph.called(region), paint(color).name
    near = [
        other
        for other in play.graph.neighbors[region]
        if other in play.placed and other != play.graph.reserved
    ]
    touches = words.touches(play.graph, region, play.placed)
    if near and len(left) == 1:
        why = f"{touches}. To finish with {counted(play.goal, 'color')}, it must be {chosen}."
    elif near:
        why = f"{touches}. Nothing forces its color, but {chosen} leaves a way to finish."
    else:
        why = f"{touches}. Make it {chosen}."
    return Hint(
        Stage(f"Look at {name}.", [region]), Stage(words.sentence(why), [region, *near]), {region: color}
    )


def _rescue(play: Play, region: int, allowed: list[int], clock: Clock) -> Hint | None:
    """A swap that frees a color for a region with none left, after which the map can be finished."""
    graph = play.graph
    givens = {r: allowed.index(color) for r, color in play.givens.items()}
    painter = Painter(graph.neighbors, givens, len(allowed), Random(0), clock)
    painter.colors = as_list({r: allowed.index(color) for r, color in play.placed.items()}, len(graph.names))
    for regions, freed, other in islice(painter.freeing_swaps(region), SWAPS_TRIED):
        move, colors = Move(regions, allowed[freed], allowed[other]), as_list(play.placed, len(graph.names))
        swap(colors, move)
        changes = {member: colors[member] for member in regions} | {region: move.color}
        if finish(graph.neighbors, play.placed | changes, play.goal, clock).count <= play.goal:
            name = graph.called(region)
            look = f"{words.touches(graph, region, play.placed)}. A Kempe swap can make room for it."
            why = f"{swap_words(graph, move)} Then {name} can be {paint(move.color).name}."
            return Hint(Stage(words.sentence(look), [region]), Stage(words.sentence(why), regions), changes)
    return None
