"""Find a list's headings, and make a first pick of its columns. The teacher can pick others."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from quizapp.core import names
from quizapp.features.roster_import import cells, headings
from quizapp.features.roster_import.class_list import Columns, Guess, ListRow, Skip, Table
from quizapp.features.roster_import.headings import NAME_KINDS, columns_of, kind_of, kinds_in

_STUDENT_ROLE = re.compile("(?i)student|learner|pupil")
_ADULT_ROLE = re.compile(f"(?i){cells.STAFF}|^ta$|^taenrollment")
_LEFT = re.compile("tobedeleted|deleted|inactive|withdrawn|dropped|transferred(out)?|false")


def to_table(rows: Sequence[ListRow]) -> Table:
    """Return the rows as a table, with titles, headings and adults marked as skipped."""
    stacked = _stacked_blocks(rows)
    start = headings.find_row(rows := stacked or rows)
    if start is None:
        table = _without_headings(rows)
    else:
        table = _with_headings(rows, start)
        table = replace(table, columns=_pick_by_headings(table))
    return replace(table, guesses=(*table.guesses, Guess.BLOCKS)) if stacked else table


def _label(row: ListRow, why: Skip) -> ListRow:
    return ListRow(row.line, tuple(row.filled[:1]), why)


def _stacked_blocks(rows: Sequence[ListRow]) -> list[ListRow]:
    """Return a class that is set out in blocks side by side with each block below the last."""
    start = headings.find_row(rows)
    is_headed = start is not None
    if start is None:
        start = next((n for n, row in enumerate(rows) if headings.heads_groups(row)), None)
    if start is None:
        return []
    above, top, below = rows[:start], rows[start], rows[start + 1 :]
    labels = [cell.casefold() if is_headed else "group" for cell in top.filled]
    columns, width = [n for n, cell in enumerate(top.cells) if cell], len(set(labels))
    blocks = [columns[n : n + width] for n in range(0, len(columns), width)]
    # A second "Name" is a parent's if it stands right beside the first, or under another label.
    is_labeled = any(len(row.filled) > 1 and not headings.heads_groups(row) for row in above[-1:])
    is_parents = is_headed and (is_labeled or (width == 1 and columns[1] == columns[0] + 1))
    if len(blocks) < 2 or labels != labels[:width] * len(blocks) or is_parents:
        return []
    cut = (ListRow(r.line, tuple(map(r.cell, block))) for block in blocks for r in (top, *below))
    # A sheet that is to be cut in two has the whole class on each half.
    return [*above, *dict.fromkeys(row for row in cut if row.filled)]


def _with_headings(rows: Sequence[ListRow], start: int) -> Table:
    above = (_label(row, Skip.TITLE) for row in rows[:start])
    heading = rows[start].cells
    return _with_roles(Table(heading, (*above, *_aligned(rows[start + 1 :], heading))))


def _aligned(rows: Sequence[ListRow], heading: Sequence[str]) -> Iterator[ListRow]:
    """Yield each row with its cells under the right headings.

    A list that was pasted below another may have its own order of columns, and an unquoted
    "Brooks, Ava" spills into the next column.
    """
    kinds = list(map(kind_of, heading))
    named = [column for column, kind in enumerate(kinds) if kind in NAME_KINDS]
    order: list[int | None] = []
    for row in rows:
        now = list(map(kind_of, row.cells)) if kinds_in([*map(row.cell, named)]) else []
        is_another = len(set(now) - {None}) > 1 and all(kinds[n] in now for n in named)
        if row.cells == heading or is_another:
            moved = [now.index(kind) if kind and kind in now else None for kind in kinds]
            order = moved if is_another and now != kinds else []
            yield _label(row, Skip.HEADING)
        elif order:
            yield row._replace(cells=tuple(map(row.cell, order)))
        elif len(named) == 1 and len(row.cells) == len(heading) + 1:
            yield _rejoined(row, named[0])
        else:
            yield row


def _rejoined(row: ListRow, column: int) -> ListRow:
    name, beside, *after = row.cells[column:]
    if not cells.is_wordy(beside) or (not row.cells[-1] and names.looks_full(name)):
        return row
    return row._replace(cells=(*row.cells[:column], f"{name}, {beside}", *after))


def _with_roles(table: Table) -> Table:
    """Mark adults and students who have left. Beside "Student", every other role is an adult's."""
    unheaded = [column for column in range(len(table.headings)) if _holds_roles(table, column)]
    role = next(iter(columns_of(table.headings, "role") + unheaded), None)
    status = next(iter(columns_of(table.headings, "status")), None)
    has_students = any(map(_STUDENT_ROLE.search, table.values(role)))

    def why_skipped(row: ListRow) -> Skip | None:
        said = cells.letters(row.cell(role))
        if _ADULT_ROLE.search(said) or (said and has_students and not _STUDENT_ROLE.search(said)):
            return Skip.ADULT
        return Skip.LEFT if _LEFT.fullmatch(cells.letters(row.cell(status))) else None

    return replace(table, rows=tuple(r._replace(skip=r.skip or why_skipped(r)) for r in table.rows))


def _holds_roles(table: Table, column: int) -> bool:
    """Return whether a column mostly says "Student", or is a few unheaded notes as "Coach"."""
    values = table.values(column)
    is_aside = not table.headings[column] and len(values) <= len(table.rows) / 2
    return cells.mostly((_ADULT_ROLE if is_aside else _STUDENT_ROLE).fullmatch, values)


def _pick_by_headings(table: Table) -> Columns:
    def pick(kind: headings.Kind, fits: Callable[[list[str]], bool]) -> list[int]:
        return [n for n in columns_of(table.headings, kind) if fits(table.values(n))]

    numbers = columns_of(table.headings, "number") + pick("maybe_number", cells.tells_apart)
    numbers += pick("whole", _are_numbers)  # "Student" may head numbers, beside a column of names.
    number = next(iter(numbers), None)
    first, surname, whole = (next(iter(pick(kind, _are_words)), None) for kind in NAME_KINDS)
    if first is not None and surname is not None:
        return Columns(first, surname, number)
    half = surname if first is None else first
    if whole is None:
        return Columns(half, None, number)
    rows = [row for row in table.rows if not row.skip]
    if sum(row.cell(half) in row.cell(whole) for row in rows) <= len(rows) / 2:
        # Beside "Surname" or "First name", a plain "Name" is the other half.
        return Columns(whole, half, number) if first is None else Columns(half, whole, number)
    backwards = headings.is_backwards(table.headings[whole], table.values(whole))
    return Columns(whole, None, number, backwards)


def _are_numbers(values: Sequence[str]) -> bool:
    return cells.mostly(cells.is_number, values) and cells.tells_apart(values)


def _are_words(values: Sequence[str]) -> bool:
    return cells.mostly(lambda value: not (cells.is_number(value) or value.isdigit()), values)


def _without_headings(rows: Sequence[ListRow]) -> Table:
    """Lay out a list that has no known headings, or only one over its only column."""
    start = next((n for n, row in enumerate(rows) if headings.heads_one_column(row)), None)
    heading = "" if start is None else rows[start].filled[0]
    titles = start if start is not None and start < len(rows) / 2 + 1 else 0
    are_full = cells.mostly(cells.is_full_name, [row.filled[0] for row in rows[titles + 1 :]])
    if cells.letters(heading) in ("student", "pupil", "learner") and not are_full:
        titles = 0  # In a list of surnames, it may be one.
    marked = []
    for n, row in enumerate(rows):
        if headings.heads_one_column(row):
            marked.append(_label(row, Skip.HEADING))
        elif n < titles or row.filled[0].endswith(":"):
            marked.append(_label(row, Skip.TITLE))
        else:
            marked.append(row._replace(cells=tuple(cells.with_suffixes_joined(row.cells))))
    start = next((n for n, row in enumerate(marked) if len(row.filled) > 1), None)
    if start is None:
        table = Table((heading,), tuple(row._replace(cells=(*row.filled,)) for row in marked))
        backwards = headings.is_backwards(heading, table.values(0))
        return replace(table, columns=Columns(0, backwards=backwards))
    if _is_unknown_heading(marked[start], marked[start + 1 :]):
        return _with_headings(marked, start)
    width = max(len(row.cells) for row in marked)
    return _pick_by_contents(_with_roles(Table(("",) * width, tuple(marked))))


def _is_unknown_heading(row: ListRow, below: Sequence[ListRow]) -> bool:
    """Return whether a row heads things other than names, or is words above a column of figures."""
    others = [kind for kind in map(kind_of, row.cells) if kind and kind not in NAME_KINDS]
    is_words = all(map(cells.letters, row.filled))
    return len(others) > 1 or (is_words and headings.heads_figures(row, below))


def _pick_by_contents(table: Table) -> Table:
    values = [table.values(column) for column in range(len(table.headings) + 1)]
    half = sum(not row.skip for row in table.rows) / 2
    named = (
        n for n, found in enumerate(values) if len(found) > half and cells.could_be_names(found)
    )
    left = next(named, None)
    number = next((n for n, found in enumerate(values) if _are_numbers(found)), None)
    if (
        left is None
        or cells.mostly(lambda value: "," in value or cells.is_full_name(value), values[left])
        or not cells.mostly(cells.is_wordy, values[left + 1])
    ):
        return replace(table, columns=Columns(left, None, number), guesses=(Guess.COLUMNS,))
    # The column with "Van der Berg" in it holds the surnames.
    first, surname = sorted((left, left + 1), key=lambda n: sum(map(_has_particle, values[n])))
    return replace(table, columns=Columns(first, surname, number), guesses=(Guess.ORDER,))


def _has_particle(text: str) -> bool:
    return " " in text and text.split()[0].casefold() in names.PARTICLES
