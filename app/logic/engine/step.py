"""One step of reasoning, as data."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Term(NamedTuple):
    variable: int
    left: int  # a candidate that the chain has just ruled out
    right: tuple[int, ...]  # what is left; nothing, at the end of the chain


class Step(NamedTuple):
    rule: str
    length: int = 0
    asserts: tuple[int, ...] = ()
    eliminates: tuple[int, ...] = ()
    variables: tuple[int, ...] = ()  # a single's; a subset's; the one that a trial leaves empty
    chain: tuple[Term, ...] = ()
    family: int = 0  # a subset's, with its covers
    covers: tuple[int, ...] = ()
    supports: tuple[int, ...] = ()
    steps: Sequence["Step"] = ()  # a trial's
    # Most trials turn out not to be needed, so each is written out, with its empty variable, only if it is.
    replay: Callable[[], tuple[list["Step"], int]] | None = None


class OutOfReachError(Exception):
    """The time or the memory has run out. What was found so far still holds."""
