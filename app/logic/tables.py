"""Grids as people type and save them, and as JSON."""

import csv
import json
import re
from collections.abc import Sequence
from typing import Any

from ..errors import InputError, quoted
from ..text import counted
from .grids import Cell, placed

Grid = list[list[int | None]]  # 0 is an empty cell, and None a black one

MAX_TEXT = 100_000  # characters
BLANK = r"[.0_*?·-]?"
BLACK = "[#xX■]"
_RULE = re.compile(r"[-+=_|*.'\s─-╿]*+")


def lines_of(text: str) -> list[str]:
    if len(text) > MAX_TEXT:
        raise InputError(f"A puzzle has at most {MAX_TEXT:,} characters, and this has {len(text):,}.")
    lines = re.sub(r"\A\ufeff?(sep=.)?", "", text).splitlines()
    if not any(line.strip() for line in lines):
        raise InputError("There is no puzzle here: the text is empty.")
    return lines


def fields_of(lines: Sequence[str]) -> list[list[str]] | None:
    """If they are a spreadsheet's, whose empty cells count."""
    votes = {mark: sum(line.count(mark) for line in lines) for mark in "\t;,"}
    separator = max(votes, key=votes.__getitem__)
    if sum(separator in line for line in lines) * 2 <= sum(bool(line.strip()) for line in lines):
        return None
    return [
        [field.strip() for field in next(csv.reader([line], delimiter=separator))] for line in lines if line
    ]


def read_table(text: str, cell: str, narrow: bool = False, square: bool = False) -> list[list[str]]:
    """Rows of cells that match a pattern, less any title and ruling. `narrow` cells need no space between."""
    lines = lines_of(text)
    rows = fields_of(lines)
    if rows is None:
        rows = [_words(line, narrow) for line in lines if line.strip()]
        ruled = [row for row in rows if any(re.fullmatch(cell, w) and not _RULE.fullmatch(w) for w in row)]
        rows = [row for row in rows if not _is_ruling(row, len(ruled[-1]) if ruled else len(rows))]
    while len(rows) > 1 and _is_title(rows[0], rows[-1], cell):
        rows = rows[1:]
    width = max(map(len, rows), default=0)
    if square and fields_of(lines):  # a spreadsheet may add empty rows and columns, or drop the last cells
        filled = [row for row in rows if any(row)]
        width = max((i + 1 for row in rows for i, word in enumerate(row) if word), default=width)
        rows = filled if len(rows) > len(filled) >= width and len(rows) != len(rows[-1]) else rows
        width = max(width, min(len(rows), max(map(len, rows))))
    if fields_of(lines):
        rows = [(row + [""] * width)[:width] for row in rows]
    for r, row in enumerate(rows):
        for c, word in enumerate(row):
            if not re.fullmatch(cell, word):
                raise InputError(f"There is {quoted(word)} at {placed((r, c))}, which cannot go in a cell.")
    check_rectangle(rows, square)
    return rows


def _words(line: str, narrow: bool) -> list[str]:
    line = re.sub("[|!│┃║]", " ", line)
    return (
        list("".join(line.split())) if narrow and not re.search("[^\\W\\dxXqQ_]{2}", line) else line.split()
    )


def _is_ruling(row: list[str], width: int) -> bool:
    text = "".join(row)
    return (
        bool(_RULE.fullmatch(text))
        and (len(row) != width or len(set(row)) > 1 or len(row[0]) > 1)
        and bool(re.search("[-+=─-╿]|^$", text))
    )


def _is_title(row: list[str], last: list[str], cell: str) -> bool:
    words = [word for word in row if word]
    strange = [word for word in words if not re.fullmatch(cell, word)]
    return (
        bool(strange)
        and (len(row) != len(last) or 2 * len(strange) > len(words))
        and any(len(w) > 1 for w in strange)
    )


def check_rectangle(rows: Sequence[Sequence[object]], square: bool = False) -> None:
    if not rows or not rows[0]:
        raise InputError("There is no puzzle here: no row was found.")
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count)
    for number, width in enumerate(widths, 1):
        if width != usual:
            raise InputError(f"Row {number} has {counted(width, 'cell')}, but others have {usual}.")
    if square and len(rows) != usual:
        raise InputError(
            f"This has {counted(len(rows), 'row')} of {counted(usual, 'cell')}, but it must be square."
        )


def check_size(title: str, rows: int, columns: int, least: int, most: int) -> None:
    if not (least <= min(rows, columns) and max(rows, columns) <= most):
        sides = f"{least} to {most}" if least < most else most
        raise InputError(f"{title} has {sides} rows and columns, not {rows}×{columns}.")


def as_number(word: str) -> int | None:
    return None if re.fullmatch(BLACK, word) else int(word) if word.isdecimal() else 0


def read_json(text: str) -> dict[str, Any] | None:
    """None if it is not meant as JSON."""
    text = "\n".join(lines_of(text)).strip()
    if not text.startswith(("{", "[")):
        return None
    try:
        found = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"This JSON breaks at line {error.lineno}, column {error.colno}. {error.msg}."
        ) from error
    except (RecursionError, ValueError) as error:
        raise InputError("This JSON is nested too deeply, or has a number of thousands of digits.") from error
    return found if isinstance(found, dict) else {"grid": found}


def json_list(found: Any, name: str, usual: list[Any] | None = None) -> list[Any]:
    value = found.get(name, usual) if isinstance(found, dict) else None
    if not isinstance(value, list):
        raise InputError(f"The field “{name}” must be there, and be a list.")
    return value


def json_grid(found: Any, name: str = "grid", square: bool = False) -> Grid:
    rows = json_list(found, name)
    for r, row in enumerate(rows):
        if not isinstance(row, list):
            raise InputError(f"Row {r + 1} of “{name}” is not a list.")
        for c, value in enumerate(row):
            if value is not None and type(value) is not int:
                raise InputError(
                    f"There is {quoted(str(value))} at {placed((r, c))}, which is not a whole number."
                )
    check_rectangle(rows, square)
    return rows


def json_cell(value: Any, rows: int, columns: int) -> Cell:
    match value:
        case [int(r), int(c)] if 0 <= r < rows and 0 <= c < columns:
            return int(r), int(c)
    raise InputError(f"The place {quoted(str(value))} is not a [row, column] of this grid, counting from 0.")


def white_cells(grid: Grid, top: int, may_be_black: bool = False) -> tuple[tuple[Cell, ...], dict[int, int]]:
    """The cells that are not black, and the givens by their place among them."""
    held = {(r, c): value for r, row in enumerate(grid) for c, value in enumerate(row)}
    for cell, value in held.items():
        if value is None and not may_be_black:
            raise InputError(f"The cell at {placed(cell)} is black, and this puzzle has no black cells.")
        if value is not None and not 0 <= value <= top:
            raise InputError(
                f"There is {quoted(str(value))} at {placed(cell)}, but the numbers run from 1 to {top}."
            )
    cells = tuple(cell for cell, value in held.items() if value is not None)
    if not cells:
        raise InputError("Every cell is black, so there is nothing to fill in.")
    return cells, {slot: value for slot, cell in enumerate(cells) if (value := held[cell])}


def compact(form: object) -> str:
    return json.dumps(form, separators=(",", ":"))
