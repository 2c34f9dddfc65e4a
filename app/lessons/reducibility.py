"""Birkhoff's argument: whatever a ring's colors, swaps outside it lead to some that extend inward."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from operator import xor

from ..maps.model import Neighbors

Ring = tuple[int, ...]  # its colors, named in the order in which they first appear


def ring_colorings(size: int) -> list[Ring]:
    proper = (
        ring for ring in product(range(4), repeat=size) if all(ring[i] != ring[i - 1] for i in range(size))
    )
    return sorted(set(map(_renamed, proper)))


def rounds(neighbors: Neighbors, size: int) -> list[set[Ring]]:
    """The colorings that extend at once, and then all that are in after each round that brings in more.

    The ring is the first `size` regions, in order. It is reducible if the last round has every coloring.
    """
    rings = ring_colorings(size)
    found = [{ring for ring in rings if _extends(neighbors, ring)}]
    while more := {ring for ring in rings if ring not in found[-1] and _leads_to(ring, found[-1])}:
        found.append(found[-1] | more)
    return found


def _renamed(ring: Sequence[int]) -> Ring:
    names: dict[int, int] = {}
    return tuple(names.setdefault(color, len(names)) for color in ring)


def _extends(neighbors: Neighbors, colors: Ring) -> bool:
    if len(colors) == len(neighbors):
        return True
    taken = {colors[other] for other in neighbors[len(colors)] if other < len(colors)}
    return any(_extends(neighbors, (*colors, color)) for color in range(4) if color not in taken)


def _leads_to(ring: Ring, good: set[Ring]) -> bool:
    """Label each step round the ring with the XOR of its colors. One label splits the colors into two pairs,
    and the steps with other labels are where chains part. Those partings join up outside without crossing, in
    a way that we cannot choose; a swap switches the labels at both ends of some of them.
    """
    steps = [ring[i] ^ ring[(i + 1) % len(ring)] for i in range(len(ring))]

    def switchable(label: int, pairs: list[tuple[int, int]]) -> bool:
        for chosen in product((0, label), repeat=len(pairs)):
            change = {end: by for pair, by in zip(pairs, chosen, strict=True) for end in pair}
            if (
                _renamed(
                    list(
                        accumulate(
                            (step ^ change.get(i, 0) for i, step in enumerate(steps[:-1])), xor, initial=0
                        )
                    )
                )
                in good
            ):
                return True
        return False

    return any(
        all(
            switchable(label, pairs)
            for pairs in _pairings([i for i, step in enumerate(steps) if step != label])
        )
        for label in (1, 2, 3)
    )


def _pairings(places: list[int]) -> Iterator[list[tuple[int, int]]]:
    """Those in which no two pairs cross."""
    if not places:
        yield []
    for mate in range(1, len(places), 2):
        for inside, outside in product(_pairings(places[1:mate]), _pairings(places[mate + 1 :])):
            yield [(places[0], places[mate]), *inside, *outside]
