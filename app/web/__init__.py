"""The Flask application."""

import mimetypes
from pathlib import Path

from flask import Flask, Response
from flask_compress import Compress

from ..text import MAX_FILE_BYTES
from . import api, board, errors, lessons, puzzles, share

__all__ = ["create_app"]

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    "Referrer-Policy": "no-referrer",
}


def create_app() -> Flask:
    # Installed, the package holds templates/ and static/. In a checkout they lie beside it.
    package = Path(__file__).resolve().parents[1]
    app = Flask("trichrome", root_path=str(package if (package / "templates").is_dir() else package.parent))
    app.config.update(DEBUG=False, MAX_CONTENT_LENGTH=MAX_FILE_BYTES)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say text/plain
    Compress(app)
    for module in (api, board, errors, lessons, puzzles, share):
        app.register_blueprint(module.blueprint)

    @app.get("/healthz")
    def health() -> Response:
        return Response("ok\n", mimetype="text/plain")

    @app.after_request
    def secure(response: Response) -> Response:
        response.headers["X-Content-Type-Options"] = "nosniff"
        if response.mimetype not in ("text/javascript", "text/css"):  # on these they would only be weight
            response.headers.update(HEADERS)
        return response

    return app
