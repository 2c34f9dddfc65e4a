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
_ROW_BREAK = re.compile(rf"[\]}})][,;\s]*[\[{{(]|[{_QUOTES}] *[,;]? *[{_QUOTES}]")
_BULLET = re.compile(r"^ *[-*•] (?=\S\S)", re.MULTILINE)
_SIZE = re.compile(r"([0-9]{1,4}) ?(?:[ x×*]|by) ?([0-9]{1,4})", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"(?:row ?|r)?([0-9]{1,3})(?:[.:] ?| |$)", re.IGNORECASE)


def read_rows(text: str, may_have_heading: bool = True) -> Board:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"This is too long for a board. A board has at most {MAX_SIDE} rows and columns.")
    lines = _lines(unicodedata.normalize("NFKC", text))
    if not lines:
        raise InputError("There is no board here. Write one row on each line, with N or Z for each square.")
    alphabet = _alphabet(lines)
    lines, size = _without_heading(lines, alphabet) if may_have_heading else (lines, None)
    lines = _without_empty_columns(_without_row_numbers(_without_empty_columns(lines)))
    rows = _split_single_line(lines[0], alphabet) if len(lines) == 1 else _split_lines(lines)
    board = Board(tuple(_letters(row, number, alphabet) for number, row in enumerate(rows, 1)))
    if size and size != (board.rows, board.columns):
        raise InputError(
            f"The size line says {size[0]} × {size[1]} (rows × columns), "
            f"but the board under it is {board.rows} × {board.columns}."
        )
    return board


def _lines(text: str) -> list[Line]:
    """The lines that hold anything, cut into fields at commas, semicolons, tabs and bars."""
    text = _ROW_BREAK.sub(lambda gap: "\n" if _parts_rows(gap, text) else gap[0], text)
    if "," in text and len(text.strip().splitlines()) == 1:
        text = text.replace(";", "\n")  # N,Z;Z,N
    text = _BULLET.sub("", text)
    lines = []
    for line in text.translate(_WRAPPING).splitlines():
        if line.strip(f",;|:=+ \t{_DASHES}"):
            lines.append([" ".join(field.split()) for field in re.split(r"[,;|\t]", line)])
        if len(lines) > MAX_LINES:
            raise InputError(f"This has too many lines for a board. A board has at most {MAX_SIDE} rows.")
    return lines


def _parts_rows(gap: re.Match[str], text: str) -> bool:
    """Brackets part rows, as in [N,Z],[Z,N]. Quotes do in {"N","Z"}, but not in CSV or inner lists."""
    if gap[0][0] not in _QUOTES:
        return True
    opening = text[:200].lstrip()
    return opening.startswith(("{", "[")) and not re.match(r".\s*[\[{(]", opening)


def _squeezed(line: Line) -> str:
    return "".join(line).replace(" ", "")


def _alphabet(lines: list[Line]) -> str:
    """The alphabet that most of the text is in. Lines of nothing but cells say more than titles do."""
    words = [_squeezed(line) for line in lines]
    counts = Counter("".join([word for word in words if set(word) <= _CELL_MARKS] or words))
    used = {name: sum(counts[mark] for mark in n + z) for name, (n, z) in _ALPHABETS.items()}
    if len(lines) > 1 and _SIZE.fullmatch(" ".join(lines[0]).strip()):
        used["1 or 0"] -= sum(map(words[0].count, "10"))
    return max(used, key=used.__getitem__)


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
    numbered = _ROW_NUMBER.match(text)
    word = (text[numbered.end() :] if numbered and "1" not in marks else text).replace(" ", "")
    cells = sum(char in marks for char in word)
    if word and 2 * cells >= len(word):
        return len(word) not in (width, cells, cells + 1) and bool(re.search("[A-Z][a-z]{3}", text))  # "Nina"
    looks_like_prose = re.search(r"[A-Z][a-z]{2}|\w{3} \w|\w \w{3}", text)
    return bool(looks_like_prose) or len(_squeezed(line)) != width


def _is_column_heading(words: list[str], marks: str) -> bool:
    """1 2 3 or A B C, perhaps after a word over the row numbers."""
    if set("".join(words)) <= set(marks):
        return False
    for labels in (words, words[1:]):
        count = len(labels)
        counting = [list(map(str, range(first, first + count))) for first in (0, 1)]
        if count > 1 and (labels in counting or "".join(labels[:26]).upper() == ascii_uppercase[:count]):
            return True
    return False


def _without_empty_columns(lines: list[Line]) -> list[Line]:
    """Spreadsheets leave empty columns before the board and after it."""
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


def _split_lines(lines: list[Line]) -> list[Line]:
    """A line is a row, unless it lists whole rows: NZN, ZZN."""
    fields = [field for line in lines for field in line if field]
    if all(len(field) > 1 for field in fields):
        return [[field] for field in fields]
    return lines


def _letters(row: Line, number: int, alphabet: str) -> str:
    if "" in row:
        raise InputError(
            f"Row {number} has nothing in column {row.index('') + 1}. "
            f"Write {alphabet} there, or {OPEN} to leave the square open."
        )
    word = _squeezed(row)
    n, z = _ALPHABETS[alphabet]
    if rest := word.lstrip(n + z + _OPEN_MARKS):
        advice = " If that line is a title, put # before it." if number == 1 else ""
        raise InputError(
            f"Row {number} has {quoted(rest[0])} in column {len(word) - len(rest) + 1}. "
            f"Each square must be {alphabet}.{advice}"
        )
    return "".join("N" if char in n else "Z" if char in z else OPEN for char in word)
