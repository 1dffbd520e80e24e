"""A blank sheet for keeping score by hand."""

from collections.abc import Sequence

from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Paper


def tally_sheet(class_name: str, names: Sequence[str], paper: Paper) -> bytes:
    """A row for each name, in the order given. Empty rows fill up the last page."""
    return render("printables/tally_sheet", paper, class_name=class_name, names=list(names))
