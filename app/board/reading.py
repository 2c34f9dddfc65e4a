"""Read a board from anything that may hold one: a link, JSON, or rows of text."""

import json
import re

from ..errors import InputError
from ..links import COPY_AGAIN, links_in
from ..text import as_text
from .links import ROOM, Showing, read_code
from .model import OPEN, check_size
from .puzzles.links import PUZZLE_ROOM, read_puzzle_code
from .rows import MAX_CHARACTERS, Line, board_of_fields, read_rows

_COMMENT = re.compile(r"(?:^|(?<=\s))#+(?:[ \t].*)?$|^```[a-z]*\r?$", re.MULTILINE)
_CELLS_FIELD = re.compile(r'"cells"\s*+:\s*+')
_PLAIN_ROW = re.compile(r"^[ \t]*+((?:[NZ?][ \t,;]*+){2,}+)\r?$", re.MULTILINE | re.IGNORECASE)


def read_board(file: str | bytes) -> Showing:
    text = _COMMENT.sub("", as_text(file).lstrip("\ufeff"))
    if (rows := _rows_in_json(text)) is not None:
        return Showing(board_of_fields(rows))
    if links := links_in(text, (ROOM, PUZZLE_ROOM)):
        return _read_link(links, text)
    if re.fullmatch(r"(https?://|/[bp])\S*", text.strip()):
        raise InputError(f"This link holds no board. It may have been cut short. {COPY_AGAIN}")
    return Showing(read_rows(text))


def _read_link(links: list[tuple[str, str]], text: str) -> Showing:
    if len(links) > 1:
        raise InputError(f"There are {len(links)} different links here. Keep only the one that you want.")
    room, code = links[0]
    showing = read_code(code) if room == ROOM else Showing(read_puzzle_code(code).puzzle.board)
    rows = "\n".join(_PLAIN_ROW.findall(text))
    if rows and read_rows(rows) != showing.board:
        raise InputError("This holds a link and also the rows of another board. Keep only one of them.")
    return showing


def _rows_in_json(text: str) -> list[Line] | None:
    """The rows, if the text is a JSON list of them or has one as its field `cells`.

    Only that list is parsed, so a whole answer, with its megabytes of steps, reads back quickly.
    """
    field = _CELLS_FIELD.search(text)
    listing = text[field.end() if field else 0 :].strip()[:MAX_CHARACTERS]
    if not listing.startswith(("[", "{")):
        return None
    try:
        rows, end = json.JSONDecoder().raw_decode(listing)
    except (ValueError, RecursionError):
        return None  # brackets and quotes of another kind, which the reader of rows sees through
    if end < len(listing) and not field:
        return None
    if not isinstance(rows, list):
        raise InputError('This JSON has no list of rows. Write ["NZ", "ZN"] or {"cells": ["NZ", "ZN"]}.')
    if all(isinstance(row, int) for row in rows):
        rows = [rows]
    check_size(len(rows), 1)
    return [list(map(_cell, row)) if isinstance(row, list) else [_cell(row)] for row in rows]


def _cell(value: object) -> str:
    if isinstance(value, list | dict):
        raise InputError("This JSON is nested too deeply. A board is a list of rows.")
    return OPEN if value is None else str(int(value) if isinstance(value, bool) else value)
