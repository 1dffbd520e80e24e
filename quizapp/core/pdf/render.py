"""Compiling a Typst template and its data into a PDF."""

import json
import re
import threading
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass

import segno
from flask import has_request_context

from quizapp import subprocess_call
from quizapp.core.database import db
from quizapp.core.pdf.rows import Paper
from quizapp.paths import PACKAGE, PICTURES

_ONE_AT_A_TIME = threading.Lock()  # A very large class takes gigabytes to lay out.
_COMPILE = "quizapp.core.pdf.typesetting:compile_pdf"
_OUTLINED_SVG = '<svg stroke="#222" stroke-width="0.45" '
# The zero-width joiner and non-joiner are left alone: Persian and Indic names are spelt with them.
_UNPRINTABLE = re.compile(
    "["
    r"\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f"  # Controls, but for those that are white space
    r"\u202a-\u202e\u2066-\u2069"  # Direction overrides, which would reverse the words around them
    r"\ud800-\udfff"  # Halves of surrogate pairs
    r"\ufeff\ufffe\uffff"  # The byte-order mark and non-characters
    "]"
)


def render(template: str, paper: Paper, **data: object) -> bytes:
    """Fill `features/<template>.typ`. Data travels as JSON, so no text is ever read as markup.

    Typst runs in a subprocess, so that the server gets the memory back.
    """
    source = PACKAGE / "features" / f"{template}.typ"
    inputs = {"paper": Paper(paper).value, "data": json.dumps(_plain(data))}
    _release_connection()
    with _ONE_AT_A_TIME:
        pdf: bytes = subprocess_call.call(_COMPILE, source, inputs)
    return pdf


def outlined_pictures(stems: Iterable[str]) -> dict[str, str]:
    """Return each picture's SVG with every shape outlined: a copier turns pale yellow white."""
    svgs = {stem: (PICTURES / f"{stem}.svg").read_text(encoding="utf-8") for stem in stems}
    return {stem: svg.replace("<svg ", _OUTLINED_SVG, 1) for stem, svg in svgs.items()}


def qr_code(link: str) -> str:
    """Return a link's QR code as SVG, with the white margin that a scanner needs."""
    return (
        segno.make_qr(link, error="m")
        .svg_inline(omitsize=True, light="#fff")
        .replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)
    )


def _release_connection() -> None:
    """End the request's read, but keep its rows. An open one would hold up a scrub."""
    if has_request_context():
        session = db.session()
        expires, session.expire_on_commit = session.expire_on_commit, False
        session.commit()
        session.expire_on_commit = expires


def _plain(value: object) -> object:
    """Convert `value` to JSON's types, with each string as one line that a PDF can hold."""
    if isinstance(value, float):  # Most of a map.
        return value
    if isinstance(value, str):
        return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub("", value).split()))
    if is_dataclass(value) and not isinstance(value, type):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value
