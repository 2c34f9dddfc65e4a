"""A table of neighbors. A row is two of them, or one region alone. Every guess is told in a warning."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ...errors import InputError, quoted
from ...text import one_line, without_wrapping
from ..model import MAX_BORDERS, Land, Pair, check_size

EXPORT_HEADING = ["Number", "Region", "Color", "Color number", "Fill"]
_NOUN = "region|country|state|county|province|district|area|name|node|vertex|id"
_HEADING = re.compile(
    rf"(first|second|other)?[ _]?(from|to|source|target|src|dst|origin|destination|focal|{_NOUN}|"
    rf"neighbou?r(ing)?|adjacent|border|touches|first|second)s?[ _]?({_NOUN})?[ _]?(?P<number>[0-9]+|[ab])?",
    re.IGNORECASE,
)


class Row(NamedTuple):
    line: int
    cells: list[str]  # without the empty ones at its end


def read_pairs(text: str) -> Land:
    """Names are matched whatever their case."""
    warnings: list[str] = []
    rows = _two_columns(list(_rows(text, warnings)), warnings)
    known = {cell.casefold() for row in rows for cell in row.cells}
    numbers: dict[str, int] = {}
    names: list[str] = []
    pairs: list[Pair] = []
    doubted = False
    for line, (name, *rest) in rows:
        if rest and len(parts := list(filter(None, map(one_line, re.split("[,;]", rest[0]))))) > 1:
            if not known.isdisjoint(part.casefold() for part in parts):
                rest = parts  # a list of its neighbors
            elif not doubted:
                doubted = True
                warnings.append(f"On line {line}, {quoted(rest[0])} was taken for one name, not a list.")
        for cell in name, *rest:
            if numbers.setdefault(cell.casefold(), len(names)) == len(names):
                names.append(cell)
        pairs += [(numbers[name.casefold()], numbers[other.casefold()]) for other in rest]
    check_size(len(names))
    return Land.bare(names, pairs, warnings)


def _rows(text: str, warnings: list[str]) -> Iterator[Row]:
    text = unicodedata.normalize("NFC", without_wrapping(text))
    sample = [re.sub(r'"[^"]*+"', "_", line) for line in text[:20_000].splitlines()]
    votes = {mark: sum(mark in line for line in sample) for mark in "\t;|,"}
    separator = max(votes, key=votes.__getitem__)
    if not votes[separator] and all(len(line.split()) <= 2 for line in sample[1:] or sample):
        separator = " "
        if not all(re.fullmatch(r"[0-9 ]*", line) for line in sample[1:]):
            warnings.append("There are no commas, so a space was taken to part two neighbors.")
    file = io.StringIO(text, newline=None)
    reader, line = csv.reader(file, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if any("\n" in cell for cell in cells):
                raise csv.Error
            names = list(map(one_line, cells))
            while names and not names[-1]:
                names.pop()
            if names:
                yield Row(line, [" ".join(names)] if separator == " " and len(names) > 2 else names)
            if (line := reader.line_num + 1) > 2 * MAX_BORDERS:
                raise InputError(f"This file has more than {2 * MAX_BORDERS:,} lines, which is the limit.")
    except csv.Error as error:
        raise InputError(f"Line {line} has a quote that is not closed, or an overlong name.") from error


def _two_columns(rows: list[Row], warnings: list[str]) -> list[Row]:
    """Without the title and the heading, and with one or two names in each row."""
    first = next((index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), None)
    if first is None:
        raise InputError("No line has a pair of neighbors, such as “Utah,Nevada”.")
    top = rows[first]
    if top.cells == EXPORT_HEADING:
        raise InputError("This is a table of colors, with no borders. Open the map that it was made from.")
    later = {cell.casefold() for row in rows[first + 1 :] for cell in row.cells if cell}
    columns = _heading(top.cells, later)
    if columns:
        rows = rows[first + 1 :]
    elif first == 1 and rows[0].cells[-1].casefold() not in later.union(map(str.casefold, top.cells)):
        warnings.append(f"Line {rows[0].line}, {quoted(rows[0].cells[-1])}, was taken for a title.")
        rows = rows[1:]
    elif first > 1:
        warnings.append(f"The lines above line {top.line} were taken for islands. Remove any title.")
    if not columns and later and later.isdisjoint(map(str.casefold, top.cells)):
        warnings.append(f"Line {top.line} was taken for a border. If it is a heading, make it “From,To”.")
    margin = min((next(i for i, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    one, two = columns or (margin, margin + 1)
    for line, cells in rows:
        if not all(map(_is_number, filter(None, cells[len(top.cells) if columns else two + 1 :]))):
            raise InputError(f"Line {line} has {len(cells)} names. Put one pair of neighbors on each line.")
    if any(len(row.cells) > margin + 2 for row in rows):
        warnings.append(f"Only columns {one + 1} and {two + 1} were read.")
    kept = [Row(line, [c for i, c in enumerate(cells) if i in (one, two) and c]) for line, cells in rows]
    if not any(row.cells for row in kept):
        raise InputError("This file has a heading, but no pairs of neighbors under it.")
    return [row for row in kept if row.cells]


def _heading(cells: list[str], later: set[str]) -> Pair | None:
    """The two columns that hold the neighbors, if this row is a heading."""
    filled = [index for index, cell in enumerate(cells) if cell]
    named = [index for index in filled if _HEADING.fullmatch(cells[index])]
    if any(cells[index].casefold() in later for index in filled):
        return None
    if len(named) > 1 and not any(
        (match := _HEADING.fullmatch(n)) and match["number"] and n[-1].isdecimal() for n in later
    ):
        better = [index for index in named if cells[index].lower() != "id"]
        one, two, *_ = better if len(better) > 1 else named
        return one, two
    if later and all(map(_is_number, later)) and not any(_is_number(cells[index]) for index in filled):
        return filled[0], filled[1]
    return None


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[0-9][0-9.,]*+(e[-+]?[0-9]++)?", cell, re.IGNORECASE))
