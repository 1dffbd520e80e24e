"""Answering a request for a PDF: its paper size, its batch of pages and its file name."""

import re
from typing import TypeVar

from flask import Response, abort, request

from quizapp.core import downloads, names
from quizapp.core.pdf.rows import Paper

Page = TypeVar("Page")
_PAGES_IN_A_FILE = 50  # Typst holds a whole file in memory, at several megabytes a page.


def in_files(pages: list[Page]) -> list[list[Page]]:
    """Split pages into batches, one for each PDF file. There is always at least one."""
    starts = range(0, len(pages) or 1, _PAGES_IN_A_FILE)
    return [pages[start : start + _PAGES_IN_A_FILE] for start in starts]


def chosen_file(files: list[list[Page]], batch: str | None = None) -> list[Page]:
    """Return this batch, or the one that the query string asks for, or abort with 404."""
    numbered = {str(number): pages for number, pages in enumerate(files, 1)}
    batch = batch or request.args.get("batch", "1")
    return numbered[batch] if batch in numbered else abort(404)


def paper() -> Paper:
    """Return the paper size that the query string asks for, or abort with 400."""
    try:
        return Paper(request.args.get("paper", Paper.LETTER))
    except ValueError:
        abort(400)


def download(pdf: bytes, *words: str) -> Response:
    """Return a response that shows the PDF, named from the ASCII letters and digits of `words`."""
    stem = "-".join(re.findall("[A-Za-z0-9]+", names.sort_key(" ".join(words))))
    return downloads.file(pdf, "application/pdf", f"{stem}.pdf", show=True)
