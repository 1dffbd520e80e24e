"""Maps of the country or of one region: blank to fill in, or labelled to learn from."""

from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Paper
from quizapp.features.printables.map_layout import layout
from quizapp.features.printables.regions import title_of
from quizapp.geography import Region


def blank_map(region: Region | None, paper: Paper) -> bytes:
    """Numbered states, with a line for each name. The country's lines take a second page."""
    return _printed(region, paper, labelled=False)


def blank_map_key(region: Region | None, paper: Paper) -> bytes:
    """The blank map, with each name written on its line."""
    return _printed(region, paper, labelled=False, key=True)


def labelled_map(region: Region | None, paper: Paper) -> bytes:
    """Each state's name and capital, with a star where the capital is."""
    return _printed(region, paper, labelled=True)


def _printed(region: Region | None, paper: Paper, *, labelled: bool, key: bool = False) -> bytes:
    map_layout = layout(region, labelled=labelled)
    title = title_of(region)
    return render(
        "printables/outline_map", paper, title=title, labelled=labelled, key=key, map=map_layout
    )
