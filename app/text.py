"""Users' files as text, and the small grammar of sentences."""

from collections.abc import Sequence

from charset_normalizer import from_bytes

from .errors import InputError

MAX_FILE_BYTES = 4_000_000  # holds the SVG picture of the largest board, which can be opened again
TOO_LARGE = f"That is too large. The limit is {MAX_FILE_BYTES // 1_000_000} MB."


def as_text(file: str | bytes) -> str:
    if len(file) > MAX_FILE_BYTES:
        raise InputError(TOO_LARGE)
    if isinstance(file, str):
        return file
    # Left to its defaults, the library takes a short board such as "N?" for Chinese.
    match = from_bytes(file, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10).best()
    if match is None or "\0" in str(match):
        raise InputError("This file is not text. Save it as plain text or CSV, or paste what it holds.")
    return str(match)


def counted(count: int, noun: str) -> str:
    """'1 row', '3 rows'."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else words[0]
