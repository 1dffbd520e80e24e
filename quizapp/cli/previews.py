"""`quizapp roster preview` and `quizapp questions preview`: printing how a file is read."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import click

from quizapp.core.i18n.refusals import word
from quizapp.core.table_reader import MAX_BYTES
from quizapp.features.questions import question_files
from quizapp.features.questions.messages import row_error
from quizapp.features.roster_import.messages import of_unused_columns
from quizapp.features.roster_import.opening import open_file
from quizapp.features.roster_import.reading import read, refuse_shared_numbers
from quizapp.lessons.interface import Refusal

# Where a spreadsheet would run a cell. An answer such as -40 is left as it is.
_FORMULA_IN_NAME = re.compile(r"^(?=[-+=@])")
_FORMULA_IN_QUESTION = re.compile(r"^(?=[=@]|[-+].*[(!])")

roster = click.Group("roster", help="Class lists.")
questions = click.Group("questions", help="Your own questions.")
_file = click.argument("file", type=click.Path(path_type=Path, readable=False))


@roster.command("preview")
@_file
@click.option("--swap", is_flag=True, help="Swap the first and last names.")
def preview_roster(file: Path, swap: bool) -> None:
    """Print the students in FILE as CSV. Nothing is saved.

    What was skipped or guessed goes to standard error.
    """
    table = open_file(_read_bytes(file))
    if table.columns.name is None:
        raise Refusal("list_which_column")
    reading = read(replace(table, columns=table.columns.swapped()) if swap else table)
    if not reading.entries:
        raise Refusal("list_empty")
    refuse_shared_numbers(reading.lines)
    for guess in reading.guesses:
        click.echo(f"Check: {guess}", err=True)
    for sentence in of_unused_columns(table):
        click.echo(sentence, err=True)
    for line in reading.lines:
        if line.skip:
            click.echo(f"Skipped line {line.line}: {line.skip}", err=True)
        elif line.with_note:
            click.echo(f"Line {line.line}: a note was left out of {line.with_note!r}", err=True)
    rows = ((str(entry.name), entry.number) for entry in reading.entries)
    _print_csv([("name", "student_id"), *rows], _FORMULA_IN_NAME)


@questions.command("preview")
@_file
@click.option("--swap", is_flag=True, help="Ask the second column of a two-column list.")
def preview_questions(file: Path, swap: bool) -> None:
    """Print the questions in FILE as CSV. Nothing is saved.

    What was left out goes to standard error. If a row cannot be used, no question is printed.
    """
    parsed = question_files.read(_read_bytes(file), "Preview", swap)
    if parsed.errors:
        raise click.ClickException(" ".join(row_error(*error) for error in parsed.errors))
    for note in parsed.notes:
        click.echo(f"Check: {word(note)}", err=True)
    rows = ((each.text, each.answer, "|".join(each.wrong)) for _, each in parsed.entries)
    _print_csv([("question", "answer", "wrong"), *rows], _FORMULA_IN_QUESTION)


def _read_bytes(file: Path) -> bytes:
    """Return a file's bytes, or enough of them to show that it is too large."""
    try:
        with file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read {str(file)!r} ({error.strerror}).") from error


def _print_csv(rows: Iterable[Iterable[str]], formula: re.Pattern[str]) -> None:
    text = io.StringIO()
    escaped = ((formula.sub("'", cell) for cell in row) for row in rows)
    csv.writer(text, lineterminator="\n").writerows(escaped)
    click.echo(text.getvalue().encode(), nl=False)  # As bytes, it is UTF-8 in any locale.
