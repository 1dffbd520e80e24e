"""A class set out in blocks side by side, to fit a page or to show its groups."""

from collections.abc import Sequence

from quizapp.features.roster_import.class_lists import cells, headings
from quizapp.features.roster_import.class_lists.table import Row

_MAX_BLOCKS = 20


def stacked(rows: Sequence[Row]) -> list[Row] | None:
    """The same list with each block below the last. None if it has only one."""
    for place, heading in enumerate(rows[: headings.SEARCHED_ROWS]):
        above, below = rows[:place], rows[place + 1 :]
        if 1 < len(heading.filled) <= _MAX_BLOCKS and _heads_groups(heading, below):
            columns = [[n] for n, cell in enumerate(heading.cells) if cell]
            return [*above, *_one_below_another([heading, *below], columns)]
        if headings.score(heading):
            blocks = _repeats(heading)
            if not blocks or _heads_others(above) or _are_copies(below, blocks):
                return None
            first = _one_below_another([heading], blocks[:1])
            return [*above, *first, *_one_below_another(below, blocks)]
    return None


def _heads_groups(row: Row, below: Sequence[Row]) -> bool:
    """With no headings of columns under it: "Team 4", "Group A" may be only a title."""
    top = below[: headings.SEARCHED_ROWS]
    return all(map(cells.is_group, row.filled)) and not any(map(headings.score, top))


def _repeats(heading: Row) -> list[list[int]]:
    """The columns of each block, if the row is the same headings over again."""
    places = [place for place, cell in enumerate(heading.cells) if cell]
    labels = [cell.casefold() for cell in heading.filled]
    width = len(set(labels))
    count = len(labels) // width
    if not 1 < count <= _MAX_BLOCKS or labels != labels[:width] * count:
        return []
    if width == 1 and places[1] == places[0] + 1:  # "Name, Name" may be a child and a parent.
        return []
    return [places[start : start + width] for start in range(0, len(places), width)]


def _heads_others(above: Sequence[Row]) -> bool:
    """A second First and Last may stand under "Parent"."""
    return any(
        len(row.filled) > 1 and not all(map(cells.is_group, row.filled)) for row in above[-1:]
    )


def _are_copies(rows: Sequence[Row], blocks: list[list[int]]) -> bool:
    """A sheet that is to be cut in two has the whole class on each half."""
    return all(len({tuple(map(row.cell, block)) for block in blocks}) == 1 for row in rows)


def _one_below_another(rows: Sequence[Row], blocks: list[list[int]]) -> list[Row]:
    cut = (Row(row.line, tuple(map(row.cell, block))) for block in blocks for row in rows)
    return [row for row in cut if row.filled]
