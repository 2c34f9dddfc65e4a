"""Long requests are answered by worker processes, so that a class's clicks never wait behind them.

A worker runs the same application and is handed the whole request. So a view needs nothing but a size:
reading, solving, drawing and compressing all leave the server's process together.
"""

import gc
import io
import os
import sys
import threading
from collections.abc import Callable
from functools import cache
from typing import Any

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import ServiceUnavailable
from werkzeug.test import run_wsgi_app

from .limits import DEADLINE, is_quick
from .memory import cap, return_large_buffers
from .settings import Settings

Reply = tuple[bytes, str, list[tuple[str, str]]]

RETRY_SECONDS = 2


class Workers:
    def __init__(self, settings: Settings, make_app: Callable[[Settings], Flask]) -> None:
        self._settings = settings
        self._make_app = make_app
        self._places = threading.BoundedSemaphore(settings.queue)
        self._starting = threading.Lock()
        self._pool: Any = None

    def answer_if_long(self) -> Response | None:
        if is_quick():
            return None
        if not self._places.acquire(blocking=False):
            raise ServiceUnavailable("Trichrome is busy. Try again in a moment.", retry_after=RETRY_SECONDS)
        try:
            return Response(*self._run())
        finally:
            self._places.release()

    def _run(self) -> Reply:
        from concurrent.futures import BrokenExecutor

        from pebble import ProcessExpired

        environ = {name: value for name, value in request.environ.items() if isinstance(value, str)}
        environ[DEADLINE] = request.environ[DEADLINE]
        inside = Settings(public_url=self._settings.public_url, workers=0)
        future = self._started().schedule(_answer, [self._make_app, inside, environ, request.get_data()])
        try:
            reply: Reply = future.result(self._settings.deadline)
        except TimeoutError:
            future.cancel()  # pebble ends the worker, and starts another
            raise ServiceUnavailable(
                f"This was not done within the limit of {self._settings.deadline:g} seconds. "
                "Ask for less, or try again when the server is less busy.",
                retry_after=RETRY_SECONDS,
            ) from None
        except (ProcessExpired, BrokenExecutor) as error:
            current_app.logger.error("A worker ended early: %s", error)
            raise ServiceUnavailable("That was interrupted. Try again.", retry_after=RETRY_SECONDS) from error
        return reply

    def _started(self) -> Any:
        """Started on first use: most lessons never need it, and gunicorn must fork first."""
        import multiprocessing

        from pebble import ProcessPool

        with self._starting:
            if self._pool is None or not self._pool.active:
                context: Any = multiprocessing.get_context(
                    "spawn"
                )  # forking a process with threads is unsafe
                self._pool = ProcessPool(
                    self._settings.workers,
                    initializer=_give_way,
                    initargs=[self._settings.memory],
                    context=context,
                )
        return self._pool


def _give_way(megabytes: int) -> None:
    cap(megabytes)
    return_large_buffers()
    if sys.platform != "win32":
        os.nice(10)


@cache
def _app(make_app: Callable[[Settings], Flask], settings: Settings) -> Flask:
    app = make_app(settings)
    gc.freeze()  # so that collecting after each request passes over all that was imported
    return app


def _answer(
    make_app: Callable[[Settings], Flask], settings: Settings, environ: dict[str, Any], body: bytes
) -> Reply:
    environ.pop("HTTP_TRANSFER_ENCODING", None)
    environ |= {"wsgi.input": io.BytesIO(body), "wsgi.errors": sys.stderr, "CONTENT_LENGTH": str(len(body))}
    chunks, status, headers = run_wsgi_app(_app(make_app, settings), environ, buffered=True)
    gc.collect()  # empties the free lists, whose few leftovers would pin a large answer's memory
    return b"".join(chunks), status, headers.to_wsgi_list()
