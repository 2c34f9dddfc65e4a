"""Read rows of cells as people type, paste and save them. docs/manual.md lists the forms.

Text becomes lines, and each line a list of fields. What lies above the board (a title, a size,
column headings) and beside it (row numbers, empty columns) is taken off. The rest must be cells:
no character is skipped in silence.
"""

import re
import unicodedata
from collections import Counter
from string import ascii_uppercase

from ..errors import InputError, quoted
from .model import MAX_SIDE, OPEN, Board

Line = list[str]

MAX_LINES = 20 * MAX_SIDE
MAX_CHARACTERS = 20 * MAX_SIDE**2

# The ways to write N and Z. One board keeps to one of them.
_ALPHABETS = {"N or Z": ("Nn", "Zz"), "\\ or /": ("\\╲", "/╱"), "1 or 0": ("1", "0")}
_OPEN_MARKS = "?xX"
_CELL_MARKS = frozenset(_OPEN_MARKS + "".join(n + z for n, z in _ALPHABETS.values()))

_QUOTES = "\"'`“”‘’„«»"
_WRAPPING = str.maketrans("", "", _QUOTES + "[]{}()\u200b\u200e\u200f\u2060\ufeff")
_DASHES = "-–—−"
_BETWEEN_BRACKETS = re.compile(r"[\]})][,;\s]*+[\[{(]")
_BETWEEN_QUOTES = re.compile(f"[{_QUOTES}] *+[,;]? *+[{_QUOTES}]")
_DECORATION = re.compile(
    r"^sep=.\r?$"  # Excel's
    r"|^ *+[-*•] (?=\S\S)"  # a list's bullets
    # a name before the first row, as in: board = ["NZ",
    rf"|^[ {{{_QUOTES}]*+[a-z_]{{4,}}+[ {_QUOTES}]*+[:=] *+(?=[ \[{{({_QUOTES}]*+[NZ]{{2,}}+\b)",
    re.MULTILINE | re.IGNORECASE,
)
_DECIMALS = re.compile(r"(?<=\b[01])\.0++(?:e\+0++)?\b", re.IGNORECASE)  # as pandas and NumPy save 1 and 0
_SIZE = re.compile(r"([0-9]{1,4}) ?(?:[ x×*]|by) ?([0-9]{1,4})", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"(?:row ?|r)?([0-9]{1,3})(?:[.:] ?| |$)", re.IGNORECASE)


def read_rows(text: str) -> Board:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"This is too long for a board. A board has at most {MAX_SIDE} rows and columns.")
    # Full-width letters and odd spaces become plain. One at a time, as a run of accents is slow to sort.
    lines = _lines("".join(unicodedata.normalize("NFKC", char) for char in text))
    if not lines:
        raise InputError("There is no board here. Write one row on each line, with N or Z for each square.")
    alphabet = _alphabet(lines)
    lines, size = _without_heading(lines, alphabet)
    lines = _without_empty_columns(_without_row_numbers(_without_empty_columns(lines)))
    board = board_of_fields(_split_single_line(lines[0], alphabet) if len(lines) == 1 else lines)
    if size and size != (board.rows, board.columns):
        raise InputError(
            f"The size line says {size[0]} × {size[1]} (rows × columns), "
            f"but the board under it is {board.rows} × {board.columns}."
        )
    return board


def board_of_fields(rows: list[Line]) -> Board:
    alphabet = _alphabet(rows)
    return Board(tuple(_letters(row, number, alphabet) for number, row in enumerate(rows, 1)))


def _lines(text: str) -> list[Line]:
    """The lines that hold anything, cut into fields at commas, semicolons, tabs and bars."""
    text = _DECIMALS.sub("", _DECORATION.sub("", text))
    if re.match(r"\s*+[\[{(](?!\s*+[\[{(])", text):
        text = _BETWEEN_QUOTES.sub("\n", text)  # {"N","Z"} is two rows; in CSV or an inner list it is one
    text = _BETWEEN_BRACKETS.sub("\n", text)
    if "," in text and len(text.strip().splitlines()) == 1:
        text = text.replace(";", "\n")  # N,Z;Z,N
    lines = []
    for line in text.translate(_WRAPPING).splitlines():
        if re.search(rf"[^\s,;|:=+{re.escape(_DASHES)}]", line):
            lines.append([" ".join(field.split()) for field in re.split(r"[,;|\t]", line)])
        if len(lines) > MAX_LINES:
            raise InputError(f"This has too many lines for a board. A board has at most {MAX_SIDE} rows.")
    return lines


def _squeezed(line: Line) -> str:
    return "".join(line).replace(" ", "")


def _alphabet(lines: list[Line]) -> str:
    """The alphabet that most of the text is in. Lines of nothing but cells say more than titles do."""
    words = [_squeezed(line) for line in lines]
    if len(lines) > 1 and _SIZE.fullmatch(" ".join(lines[0]).strip()):
        words = words[1:] if set("".join(words[1:])) - set(_OPEN_MARKS) else words
    counts = Counter("".join([word for word in words if set(word) <= _CELL_MARKS] or words))
    return max(_ALPHABETS, key=lambda name: sum(counts[mark] for mark in "".join(_ALPHABETS[name])))


def _without_heading(lines: list[Line], alphabet: str) -> tuple[list[Line], tuple[int, int] | None]:
    """The lines from the first row on, and the size if one was stated above them."""
    marks = "".join(_ALPHABETS[alphabet]) + _OPEN_MARKS
    width = len(_squeezed(lines[-1]))
    size = None
    for index, line in enumerate(lines[:-1]):
        word = _squeezed(line)
        stated = _SIZE.fullmatch(" ".join(line).strip())
        if stated:
            numbers = int(stated[1]), int(stated[2])
            if not set(word) <= set(marks) or numbers == (len(lines) - index - 1, width):
                size = numbers
                continue
        if not _is_title(line, marks, width):
            return lines[index:], size
    return lines[-1:], size


def _is_title(line: Line, marks: str, width: int) -> bool:
    """A line that might be a row with slips in it is no title: it must get its error."""
    text = " ".join(line).strip()
    if _is_column_heading(text.split(), marks):
        return True
    if "1" not in marks and (numbered := _ROW_NUMBER.match(text)) and numbered.end() < len(text):
        text = text[numbered.end() :]
    squeezed = text.replace(" ", "")
    cells = sum(char in marks for char in squeezed)
    runs = [len(word) for word in re.split("[ :=]", text) if word and not word.strip(marks)]
    fields = [field for field in line if field]
    if set(squeezed) <= _CELL_MARKS or (width > 1 and (width in runs or len(runs) >= max(width - 1, 2))):
        return False
    if len(fields) == width > 1 and any(field in marks for field in fields):
        return False
    if 2 * cells >= len(squeezed):  # mostly cells, as "Nina" is too
        return len(squeezed) not in (width, cells + 1) and bool(re.search("[A-Z][a-z]{3}", text))
    looks_like_prose = re.search(r"[A-Z][a-z]{2}|\w{3} \w|\w \w{3}", text)
    return bool(looks_like_prose) or abs(len(squeezed) - width) > (cells > 0)


def _is_column_heading(words: list[str], marks: str) -> bool:
    """1 2 3 or A B C, perhaps after a word over the row numbers."""
    for labels in (words, words[1:]):
        if set("".join(labels)) <= set(marks):
            continue
        count = len(labels)
        counting = [list(map(str, range(first, first + count))) for first in (0, 1)]
        if count > 1 and (labels in counting or "".join(labels[:26]).upper() == ascii_uppercase[:count]):
            return True
    return False


def _without_empty_columns(lines: list[Line]) -> list[Line]:
    """Spreadsheets leave empty columns before the board and after it."""
    if all(len(list(filter(None, line))) == 1 for line in lines):
        return [list(filter(None, line)) for line in lines]  # then tabs were only margins
    indent = min(next(index for index, field in enumerate([*line, "end"]) if field) for line in lines)
    trimmed = [line[indent:] for line in lines]
    for line in trimmed:
        while line and not line[-1]:
            line.pop()
    return trimmed


def _without_row_numbers(lines: list[Line]) -> list[Line]:
    found = [match for line in lines if (match := _ROW_NUMBER.match(line[0]))]
    numbers = [int(match[1]) for match in found]
    if len(lines) < 2 or numbers not in (list(range(len(lines))), list(range(1, len(lines) + 1))):
        return lines
    if all(match[0].strip() in ("0", "1") for match in found) and not re.search("[NZnz]", "".join(lines[0])):
        return lines  # 0 over 1 is a column of cells
    return [[line[0][match.end() :], *line[1:]] for line, match in zip(lines, found, strict=True)]


def _split_single_line(line: Line, alphabet: str) -> list[Line]:
    """On one line, dashes or slashes part rows, and so does anything between words of several cells."""
    text = " ".join(line)
    if re.search(gap := f"[{_DASHES}{'/' * (alphabet == 'N or Z')}]", text):
        return [[row] for row in re.split(gap, text) if row.strip()]
    if all(len(word) == 1 for word in text.split()):
        return [[field] for field in line] if any(" " in field for field in line) and line[1:] else [line]
    return [[row] for row in (filter(None, line) if line[1:] else text.split())]


def _letters(row: Line, number: int, alphabet: str) -> str:
    if "" in row:
        raise InputError(
            f"Row {number} has nothing in column {row.index('') + 1}. "
            f"Write {alphabet} there, or {OPEN} to leave the square open."
        )
    if len(row) > 1 and all(len(field) > 1 and set(field) <= _CELL_MARKS for field in row):
        raise InputError(f"Row {number} could be one row or {len(row)}. Put each row on a line of its own.")
    word = _squeezed(row)
    n, z = _ALPHABETS[alphabet]
    if rest := word.lstrip(n + z + _OPEN_MARKS):
        advice = (
            " If that line is a title, put # and a space before it."
            if number == 1 and len(rest.strip(n + z)) > 1
            else ""
        )
        raise InputError(
            f"Row {number} has {quoted(rest[0])} in column {len(word) - len(rest) + 1}. "
            f"Each square must be {alphabet}.{advice}"
        )
    return "".join("N" if char in n else "Z" if char in z else OPEN for char in word)
