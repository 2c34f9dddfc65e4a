"""How large a view's requests may be, which of them are quick, and how long a search may go on."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from flask import current_app, request

from ..clock import Clock

View = TypeVar("View", bound=Callable[..., Any])

QUICK_BYTES = 200  # of path and body. Even as a link, that is a board of about 30×30
DEADLINE = "trichrome.deadline"  # in the request's environment, so that waiting for a worker counts
SEARCH_SHARE = 0.7  # of the time left; the rest is for writing the answer


def quick_up_to(size: int) -> Callable[[View], View]:
    """Mark a view as quick for requests of another size than QUICK_BYTES. With 0, it never is."""
    return _marking("quick_bytes", size)


def takes_up_to(size: int) -> Callable[[View], View]:
    """Mark a view as taking larger bodies than others do."""
    return _marking("max_bytes", size)


def set_limits(seconds: float) -> None:
    request.environ.setdefault(DEADLINE, time.time() + seconds)
    if size := getattr(_view(), "max_bytes", None):
        request.max_content_length = request.max_form_memory_size = size


def is_quick() -> bool:
    view = _view()
    return not view or len(request.path) + len(request.get_data()) <= getattr(
        view, "quick_bytes", QUICK_BYTES
    )


def search_clock() -> Clock:
    return Clock.of((request.environ[DEADLINE] - time.time()) * SEARCH_SHARE)


def _view() -> object:
    return current_app.view_functions.get(request.endpoint or "")


def _marking(name: str, value: int) -> Callable[[View], View]:
    def mark(view: View) -> View:
        vars(view)[name] = value
        return view

    return mark
