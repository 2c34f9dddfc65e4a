"""Read a board from anything that may hold one: a link, JSON, or rows of text."""

import json
import re

from ..errors import InputError
from ..links import COPY_AGAIN, codes_in
from ..text import as_text
from .links import ROOM, Showing, read_code
from .rows import read_rows


def read_board(file: str | bytes) -> Showing:
    text = as_text(file).lstrip("\ufeff")
    if (rows := _rows_in_json(text)) is not None:
        return Showing(read_rows(rows, may_have_heading=False))
    text = re.sub(r"(?m)^[ \t]*#.*", "", text)
    if codes := codes_in(text, ROOM):
        return _read_link(codes, text)
    if re.fullmatch(r"\s*(https?://|/b)\S*\s*", text):
        raise InputError(f"This link holds no board. It may have been cut short. {COPY_AGAIN}")
    return Showing(read_rows(text))


def _read_link(codes: list[str], text: str) -> Showing:
    if len(codes) > 1:
        raise InputError(f"There are {len(codes)} different links here. Keep only the one that you want.")
    showing = read_code(codes[0])
    rows = tuple(
        word.upper() for word in map(str.strip, text.splitlines()) if re.fullmatch("[NZnz?]{2,}", word)
    )
    if rows and rows != showing.board.cells:
        raise InputError("This holds a link and also the rows of another board. Keep only one of them.")
    return showing


def _rows_in_json(text: str) -> str | None:
    """A line for each row, if the text is a JSON list of rows or an object with `cells`."""
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None  # brackets and quotes of another kind, which the reader of rows sees through
    rows = value.get("cells") if isinstance(value, dict) else value
    if not isinstance(rows, list):
        raise InputError(
            'This JSON has no list of rows. Write it as ["NZ", "ZN"] or {"cells": ["NZ", "ZN"]}.'
        )
    if all(isinstance(row, int) for row in rows):
        rows = [rows]
    return "\n".join(",".join(map(_cell, row)) if isinstance(row, list) else _cell(row) for row in rows)


def _cell(value: object) -> str:
    if isinstance(value, list | dict):
        raise InputError("This JSON is nested too deeply. A board is a list of rows.")
    return "?" if value is None else str(int(value) if isinstance(value, bool) else value)
