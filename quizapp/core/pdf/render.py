"""Compiles a Typst template and its data into a PDF."""

import json
import threading
from collections.abc import Mapping
from dataclasses import fields, is_dataclass

from quizapp import subprocess_call
from quizapp.core.pdf.rows import Paper
from quizapp.core.pdf.text import printable
from quizapp.paths import PACKAGE

_ONE_AT_A_TIME = threading.Lock()  # A very large class takes gigabytes to lay out.
_in_workers = threading.Event()


def use_workers() -> None:
    """For a server: each PDF gets a process of its own, whose memory goes back to the system."""
    _in_workers.set()


def render(template: str, paper: Paper, **data: object) -> bytes:
    """Fill `features/<template>.typ`. Data travels as JSON, so no text is ever read as markup."""
    source = PACKAGE / "features" / f"{template}.typ"
    inputs = {"paper": Paper(paper).value, "data": json.dumps(_plain(data))}
    with _ONE_AT_A_TIME:
        if _in_workers.is_set():
            pdf: bytes = subprocess_call.call(
                "quizapp.core.pdf.typesetting:compile_pdf", source, inputs
            )
            return pdf
        from quizapp.core.pdf import typesetting

        try:
            return typesetting.compile_pdf(source, inputs)
        finally:
            typesetting.empty_cache()


def _plain(value: object) -> object:
    """`value` in JSON's types, with every string made printable."""
    if isinstance(value, float):  # Most of a map.
        return value
    if isinstance(value, str):
        return printable(value)
    if is_dataclass(value) and not isinstance(value, type):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value
