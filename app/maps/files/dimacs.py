"""DIMACS graphs."""

import io
import re

from ...errors import InputError, quoted
from ...text import counted
from ..model import Land, Pair, check_size


def is_dimacs(text: str) -> bool:
    line = r"(?:^|\r)[ \t]*+(p[ \t]++[a-z]++|e[ \t]++[0-9]++)[ \t]++-?[0-9]"
    return bool(re.search(line, text, re.IGNORECASE | re.MULTILINE))


def read_dimacs(text: str) -> Land:
    count = promised = -1
    pairs: list[Pair] = []
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        words = line.lower().split()
        match words:
            case ["e", a, b, *_] if count >= 0 and _is_number(a) and _is_number(b):
                for end in a, b:
                    if not 1 <= int(end) <= count:
                        raise InputError(
                            f"Line {number} names region {end}, but they run from 1 to {count:,}."
                        )
                pairs.append((int(a) - 1, int(b) - 1))
            case ["p", _, regions, borders] if count < 0 and _is_number(regions) and _is_number(borders):
                count, promised = int(regions), int(borders)
                check_size(count)
            case ["e", _, _] if count < 0:
                raise InputError(
                    f"Line {number} is a border, but no line “p edge REGIONS BORDERS” is above it."
                )
            case [first, *_] if first in ("e", "p") or (count >= 0 and first[0] not in "cn#%"):
                raise InputError(
                    f"Line {number}, {quoted(line.strip())}, is not DIMACS. A border looks like “e 1 2”."
                )
    if count < 1:
        raise InputError("This graph has no regions. It needs a line “p edge REGIONS BORDERS”.")
    warnings = []
    if len(pairs) not in (
        promised,
        2 * promised,
        promised / 2,
    ):  # some files count each border from both ends
        warnings.append(
            f"The file promises {counted(promised, 'border')} and lists {len(pairs):,}. Is it whole?"
        )
    return Land.bare([str(region + 1) for region in range(count)], pairs, warnings)


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdecimal() and len(word) < 20
