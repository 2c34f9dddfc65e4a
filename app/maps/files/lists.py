"""Graphs written as lists of borders: DIMACS, and CSV."""

import csv
import io
import re
from collections.abc import Iterator

from ...errors import InputError, quoted
from ...text import counted, one_line
from ..model import MAX_BORDERS, Land, Pair, check_size

Row = tuple[int, list[str]]  # its line, and its cells

EXPORT_HEADING = ["Number", "Region", "Color", "Color number", "Fill"]
_HEADING = re.compile(
    r"(first|second|other)?[ _]?(from|to|source|target|src|dst|origin|destination|focal|"
    r"region|country|state|county|"
    r"province|district|area|name|node|vertex|id|neighbou?r(ing)?|adjacent|borders?|touches|first|second)s?"
    r"[ _]?(name|id|region|country|state|county)?[ _]?[12ab]?",
    re.IGNORECASE,
)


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
    warnings = _loops(pairs)
    if len(pairs) not in (
        promised,
        2 * promised,
        promised / 2,
    ):  # some files count each border from both ends
        warnings.append(
            f"The file promises {counted(promised, 'border')} and lists {len(pairs):,}. Is it whole?"
        )
    return Land.bare([str(region + 1) for region in range(count)], pairs, warnings)


def read_pairs(text: str) -> Land:
    """A row is two neighbors, or one region alone. Names are matched whatever their case."""
    rows = list(_rows(text))
    first = next((index for index, (_, cells) in enumerate(rows) if len(cells) > 1), None)
    if first is None:
        raise InputError(
            f"No line has a pair of neighbors, such as “Utah,Nevada”. "
            f"The first is {quoted(text.strip().splitlines()[0])}."
        )
    if rows[first][1] == EXPORT_HEADING:
        raise InputError(
            "This is a table of colors, which lists no borders. Open the map that it was made from."
        )
    later = {cell.casefold() for _, cells in rows[first + 1 :] for cell in cells}
    headed = _is_heading(rows[first][1], later)
    warnings = []
    if first and not headed:
        warnings.append(f"Line {rows[0][0]}, {quoted(rows[0][1][0])}, was taken for a title.")
    elif later and not headed and later.isdisjoint(cell.casefold() for cell in rows[first][1]):
        warnings.append(
            f"Line {rows[first][0]} was taken for a border. If it is a heading, change it to “From,To”."
        )
    numbers: dict[str, int] = {}
    names: list[str] = []
    pairs: list[Pair] = []
    for line, cells in rows[first + headed :]:
        if not (headed and len(cells) <= len(rows[first][1])) and not all(map(_is_measure, cells[2:])):
            raise InputError(f"Line {line} has {len(cells)} names. Put one pair of neighbors on each line.")
        for name in cells[:2]:
            if numbers.setdefault(name.casefold(), len(names)) == len(names):
                names.append(name)
        if len(cells) > 1:
            pairs.append((numbers[cells[0].casefold()], numbers[cells[1].casefold()]))
    if not names:
        raise InputError("This file has a heading, but no pairs of neighbors under it.")
    if any(len(cells) > 2 for _, cells in rows):
        warnings.append("Only the first two columns were read.")
    check_size(len(names))
    return Land.bare(names, pairs, warnings + _loops(pairs))


def _rows(text: str) -> Iterator[Row]:
    text = re.sub(r"\Asep=.", "", text)  # Excel's note to itself
    sample = [re.sub(r'"[^"]*+"', "", line) for line in text[:20_000].splitlines()]
    votes = {mark: sum(mark in line for line in sample) for mark in "\t;|,"}
    separator = max(votes, key=votes.__getitem__)
    if not votes[separator] or all(re.fullmatch(r"[0-9 ]*", line) for line in sample[1:] or sample):
        separator = " " if all(len(line.split()) <= 2 for line in sample[1:] or sample) else separator
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            kept = [name for cell in cells if (name := one_line(cell))]
            if kept and not (reader.line_num == 1 and separator == " " and len(kept) > 2):
                yield reader.line_num, kept
            if reader.line_num > 2 * MAX_BORDERS:
                raise InputError(f"This file has more than {2 * MAX_BORDERS:,} lines, which is the limit.")
    except csv.Error as error:
        raise InputError(
            f"Line {reader.line_num} has an overlong name, or a quote that is not closed."
        ) from error


def _is_heading(cells: list[str], later: set[str]) -> bool:
    one, two = cells[0].casefold(), cells[1].casefold()
    if one in later or two in later:
        return False
    numbered = bool(later) and all(map(_is_measure, later)) and not (_is_measure(one) or _is_measure(two))
    return numbered or bool(_HEADING.fullmatch(one) and _HEADING.fullmatch(two))


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdecimal() and len(word) < 20


def _is_measure(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[0-9][0-9.,]*+(e[-+]?[0-9]++)?", cell, re.IGNORECASE))


def _loops(pairs: list[Pair]) -> list[str]:
    looped = {a for a, b in pairs if a == b}
    return [
        f"A region is not its own neighbor, so that was ignored for {counted(len(looped), 'region')}."
    ] * bool(looped)
