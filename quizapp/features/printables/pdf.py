"""The printed maps of the country or of one region, and the tally sheet."""

from collections.abc import Sequence

from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Paper
from quizapp.features.printables.map_layout import layout
from quizapp.features.printables.regions import title_of
from quizapp.geography import Region

MAP_KINDS = ("blank", "key", "labeled")
"""Numbered states with a line for each name; the same filled in; or with names and capitals."""


def outline_map(kind: str, region: Region | None, paper: Paper) -> bytes:
    """Render a map of one of `MAP_KINDS`. The whole country's lines take a second page."""
    title, labelled, key = title_of(region), kind == "labeled", kind == "key"
    drawn = layout(region, labelled=labelled)
    return render(
        "printables/outline_map", paper, title=title, labelled=labelled, key=key, map=drawn
    )


def tally_sheet(class_name: str, names: Sequence[str], paper: Paper) -> bytes:
    """Render a row for each name, in the order given. Empty rows fill up the last page."""
    return render("printables/tally_sheet", paper, class_name=class_name, names=list(names))
