"""Tell what a file is, and read it."""

import re

from ...errors import InputError
from ...text import as_text
from ..model import MAX_BYTES, Land
from .dimacs import is_dimacs, read_dimacs
from .pairs import read_pairs

FORMATS = "GeoJSON, TopoJSON, DIMACS .col, or a CSV of neighboring pairs"


def map_text(file: str | bytes) -> str:
    return as_text(file, MAX_BYTES).removeprefix("\ufeff")


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*+(\{|\[\s*+[{\]"\[0-9])', text))


def read_land(text: str, layer: str | None, corners: bool) -> Land:
    if not text.strip():
        raise InputError(f"This file is empty. A map is {FORMATS}.")
    if is_json(text):
        from .shapes import read_shapes

        return read_shapes(text, layer, corners)
    if text.lstrip().startswith("<"):
        raise InputError(f"This file is XML, such as KML or an SVG picture with no link. A map is {FORMATS}.")
    return read_dimacs(text) if is_dimacs(text) else read_pairs(text)
