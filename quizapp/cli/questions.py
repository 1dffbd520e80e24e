"""`quizapp questions`: preview a file of questions."""

import csv
import io
import re
from pathlib import Path

import click

from quizapp.core.i18n.refusals import word
from quizapp.features.questions import question_files
from quizapp.features.questions.messages import row_error
from quizapp.lessons.interface import Refusal

# What a spreadsheet would run. An answer such as -40 is left as it is.
_FORMULA = re.compile(r"^(?=[=@]|[-+].*[(!])")


@click.group()
def questions() -> None:
    """Your own questions."""


@questions.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--swap", is_flag=True, help="Ask the second column of a two-column list.")
def preview(file: Path, swap: bool) -> None:
    """Print the questions in FILE as CSV. Nothing is saved.

    What was left out goes to standard error. If a row cannot be used, no question is printed.
    """
    try:
        with file.open("rb") as stream:
            data = stream.read(question_files.MAX_BYTES + 1)
        parsed = question_files.read(data, "Preview", swap)
    except OSError as error:
        raise click.ClickException(f"Cannot read {str(file)!r} ({error.strerror}).") from error
    except Refusal as refusal:
        raise click.ClickException(word(refusal)) from refusal
    if parsed.errors:
        raise click.ClickException(" ".join(row_error(*error) for error in parsed.errors))
    for note in parsed.notes:
        click.echo(f"Check: {word(note)}", err=True)
    rows = [
        [_FORMULA.sub("'", cell) for cell in (each.text, each.answer, "|".join(each.wrong))]
        for _, each in parsed.entries
    ]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([("question", "answer", "wrong"), *rows])
    click.echo(text.getvalue().encode(), nl=False)  # As bytes, it is UTF-8 in any locale.
