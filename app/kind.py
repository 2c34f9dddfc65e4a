"""What a kind of puzzle supplies, so that sets, hand-ins and worksheets can take it.

They know a puzzle only as an *entry*: its link's path without the first slash, such as puzzle/v1-….
The page at that path must also follow static/js/shell/frame.js.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Protocol

State = Literal["blank", "unfinished", "wrong", "solved"]


class Result(NamedTuple):
    puzzle: str  # the entry, without the work
    answer: str  # the entry with the work but no counts, so that like answers are equal
    state: State
    hints: int
    summary: str


class Sheet(NamedTuple):
    text: str
    picture: str  # SVG that reads in black and white
    wide: bool


class Kind(Protocol):
    rooms: tuple[str, ...]  # whose links it takes
    modes: Mapping[str, str]  # that it generates, with their names
    legend: str  # what a worksheet says once, above its puzzles

    def generate(self, mode: str, size: str, level: str) -> str: ...

    def take(self, entry: str) -> str:
        """The puzzle to set for a pasted link."""

    def name(self, entry: str) -> str: ...

    def cost(self, entry: str) -> int:
        """In cells or the like, to bound a worksheet."""

    def judge(self, entry: str) -> Result: ...

    def version(self, entry: str, number: int) -> str:
        """Another puzzle that is as hard, always the same for one number. Version 0 is the puzzle itself."""

    def question(self, entry: str) -> Sheet: ...

    def answer(self, entry: str) -> Sheet: ...
