"""`quizapp roster`."""

import csv
import io
from dataclasses import replace
from pathlib import Path

import click

from quizapp.core.i18n.refusals import word
from quizapp.features.roster_import import class_lists
from quizapp.features.roster_import import messages as class_list_words
from quizapp.features.roster_import.class_lists.cells import FORMULA_STARTS
from quizapp.features.roster_import.class_lists.limits import MAX_BYTES
from quizapp.features.roster_import.class_lists.reading import refuse_shared_numbers
from quizapp.features.roster_import.class_lists.table import Reading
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
            reading = _read_list(stream.read(MAX_BYTES + 1), swap)
    except OSError as error:
        raise click.ClickException(f"Cannot read {str(file)!r} ({error.strerror}).") from error
    except Refusal as refusal:
        raise click.ClickException(word(refusal)) from refusal
    for guess in reading.guesses:
        click.echo(f"Check: {class_list_words.of_guess(guess)}", err=True)
    for line in reading.lines:
        if line.skip:
            click.echo(f"Skipped line {line.line}: {class_list_words.of_skip(line.skip)}", err=True)
    rows = [("name", "student_id"), *((str(e.name), e.number) for e in reading.entries)]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    click.echo(text.getvalue().encode(), nl=False)  # As bytes, it is UTF-8 in any locale.


def _read_list(data: bytes, swap: bool) -> Reading:
    table = class_lists.open_file(data)
    if table.columns.name is None:
        raise Refusal("list_which_column")
    reading = class_lists.read(replace(table, columns=table.columns.swapped()) if swap else table)
    if not reading.entries:
        raise Refusal("list_empty")
    refuse_shared_numbers(reading.lines)
    return reading


def _as_text(cell: str) -> str:
    """A spreadsheet that opens the output must not run a name as a formula."""
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell
