"""Typed fields of the JSON that the pages send to the private routes."""

from typing import TypeVar

from flask import request

from ..errors import InputError

T = TypeVar("T")


def optional(name: str, kind: type[T]) -> T | None:
    try:
        body = request.get_json(silent=True)
    except RecursionError:
        body = None
    if not isinstance(body, dict):
        raise InputError("The request must be a JSON object.")
    value = body.get(name)
    if value is not None and not isinstance(value, kind):
        raise InputError(f"The field {name} must be of type {kind.__name__}.")
    return value


def required(name: str, kind: type[T]) -> T:
    value = optional(name, kind)
    if value is None:
        raise InputError(f"The field {name} is missing.")
    return value


def strings(name: str) -> tuple[str, ...]:
    items = required(name, list)
    if not all(isinstance(item, str) for item in items):
        raise InputError(f"The field {name} must be a list of strings.")
    return tuple(items)


def place(name: str) -> tuple[int, int] | None:
    match optional(name, list):
        case None:
            return None
        case [int(row), int(column)]:
            return int(row), int(column)
    raise InputError(f"The field {name} must be [row, column].")
