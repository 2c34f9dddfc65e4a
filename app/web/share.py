"""What the Share dialog shows: a page's whole address and its QR code."""

import re
from urllib.parse import urlsplit

import segno
from flask import Blueprint, request

from ..errors import InputError
from ..links import Link
from . import fields

blueprint = Blueprint("share", __name__)

DENSE_VERSION = 15  # from here on, a QR code is hard to scan off a screen
_LOOPBACK = re.compile(r"localhost|127(\.[0-9]+){3}|::1")


@blueprint.post("/_/share")
def share() -> dict[str, object]:
    page = fields.required("link", str)
    room, mark, code = page.rpartition("/v1-")
    if not room.startswith("/") or not page.isascii():
        raise InputError("The field link must be the path of a page.")
    link, step = Link.parse(mark[1:] + code), fields.optional("step", int)
    path = f"{room}/{link if step is None else link.at_step(max(step, 0))}"
    url = request.host_url.rstrip("/") + path
    try:
        qr = segno.make_qr(url, error="L")
    except segno.DataOverflowError:
        picture, note = "", "This link is too long for a QR code."
    else:
        picture = qr.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
        note = "This code may be too detailed to scan." if int(qr.version) >= DENSE_VERSION else ""
    local = bool(_LOOPBACK.fullmatch(urlsplit(url).hostname or ""))
    return {"url": url, "picture": f"{path}.svg", "qr": picture, "note": note, "local": local}
