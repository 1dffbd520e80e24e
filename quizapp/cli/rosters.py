"""`quizapp roster`."""

import csv
import io
from dataclasses import replace
from pathlib import Path

import click

from quizapp.core.i18n.refusals import word
from quizapp.core.table_reader import MAX_BYTES
from quizapp.features.roster_import import messages
from quizapp.features.roster_import.class_list import Table
from quizapp.features.roster_import.opening import open_file
from quizapp.features.roster_import.reading import (
    FORMULA_STARTS,
    Reading,
    read,
    refuse_shared_numbers,
)
from quizapp.lessons.interface import Refusal


@click.group()
def roster() -> None:
    """Class lists."""


@roster.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--swap", is_flag=True, help="Swap the first and last names.")
def preview(file: Path, swap: bool) -> None:
    """Print the students in FILE as CSV. Nothing is saved.

    What was skipped or guessed goes to standard error.
    """
    try:
        with file.open("rb") as stream:
            table = open_file(stream.read(MAX_BYTES + 1))
        reading = _read_list(table, swap)
    except OSError as error:
        raise click.ClickException(f"Cannot read {str(file)!r} ({error.strerror}).") from error
    except Refusal as refusal:
        raise click.ClickException(word(refusal)) from refusal
    for guess in reading.guesses:
        click.echo(f"Check: {guess}", err=True)
    for sentence in messages.of_unused_columns(table):
        click.echo(sentence, err=True)
    for line in reading.lines:
        if line.skip:
            click.echo(f"Skipped line {line.line}: {line.skip}", err=True)
        elif line.with_note:
            click.echo(f"Line {line.line}: a note was left out of {line.with_note!r}", err=True)
    rows = [("name", "student_id"), *((str(e.name), e.number) for e in reading.entries)]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    click.echo(text.getvalue().encode(), nl=False)  # As bytes, it is UTF-8 in any locale.


def _read_list(table: Table, swap: bool) -> Reading:
    if table.columns.name is None:
        raise Refusal("list_which_column")
    reading = read(replace(table, columns=table.columns.swapped()) if swap else table)
    if not reading.entries:
        raise Refusal("list_empty")
    refuse_shared_numbers(reading.lines)
    return reading


def _as_text(cell: str) -> str:
    """Return a cell that a spreadsheet will not run as a formula."""
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell
