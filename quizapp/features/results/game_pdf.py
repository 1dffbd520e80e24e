"""A board game's score sheet."""

from collections.abc import Sequence

from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Heading, Paper, PlayerPage, TableRow
from quizapp.core.pdf.us_map import us_map


def game_sheet(
    heading: Heading, tables: Sequence[TableRow], players: Sequence[PlayerPage], paper: Paper
) -> bytes:
    """The tables' standings, if any are given, and then one page for each player."""
    return render(
        "results/game_sheet", paper, heading=heading, map=us_map(), tables=tables, players=players
    )
