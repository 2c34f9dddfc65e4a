"""A hand-in: a name and the work on each puzzle. It holds no score, so none can be forged."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from urllib.parse import unquote

from ..errors import InputError
from ..links import Link, payload_length
from .packing import clean, pack, unpack
from .sets import MAX_PUZZLES

MAX_NAME = 80

_START = re.compile(r"/handin\b(?:\?[^\s#]{0,500}+)?#?")  # mail may add tracking before the fragment
_WRAP = r"(?:[ \t]*+=?\r?\n[> \t]*+)"  # where mail has broken a line, and perhaps quoted it
_CODE = re.compile(r"[A-Za-z0-9/-]*+")
_NEXT_LINE = re.compile(_WRAP + r"([A-Za-z0-9/-]++)")


@dataclass(frozen=True)
class HandIn:
    name: str
    fingerprint: str  # of its set
    entries: tuple[str, ...]

    def link(self) -> Link:
        return pack(len(self.entries), [self.name, self.fingerprint, *self.entries])


def make_handin(name: str, fingerprint: str, entries: tuple[str, ...]) -> HandIn:
    name = clean(name, "name", MAX_NAME)
    if not name:
        raise InputError("Type your name, so that your teacher knows whose work this is.")
    if not 1 <= len(entries) <= MAX_PUZZLES or not all(entry.isascii() for entry in entries):
        raise InputError(f"A hand-in has the links of 1 to {MAX_PUZZLES} puzzles.")
    return HandIn(name, fingerprint, entries)


def read_handin(code: str) -> HandIn:
    name, fingerprint, *entries = unpack(code, leading=2)
    return make_handin(name, fingerprint, tuple(entries))


def handin_codes(text: str) -> Iterator[tuple[int, str]]:
    """The line number and code of all that looks like a hand-in link, mended if mail has wrapped it."""
    text = "\n".join(unquote(line).replace("\n", " ") for line in text.split("\n"))
    line, counted_to = 1, 0
    for start in _START.finditer(text):
        line, counted_to = line + text.count("\n", counted_to, start.start()), start.start()
        piece = _CODE.match(text, start.end())
        assert piece
        code, end = piece[0], piece.end()
        whole = code
        while len(whole) < _full_length(whole) and (more := _NEXT_LINE.match(text, end)):
            whole, end = whole + more[1], more.end()
        yield line, whole if len(whole) == _full_length(whole) else code


def _full_length(code: str) -> int:
    """As its head says. A head that is itself unfinished needs at least one character more."""
    if head := re.match(r"v1-[0-9]{1,4}x([0-9]{1,4})/", code):
        return head.end() + _payload_length(int(head[1]))
    return len(code) + 1 if re.fullmatch("[v0-9x-]{0,12}", code) else 0


@cache
def _payload_length(size: int) -> int:
    return payload_length(256**size)
