"""The `quizapp` command."""

import click

from quizapp.cli.backups import backup, restore
from quizapp.cli.passwords import reset_password
from quizapp.cli.questions import questions
from quizapp.cli.rosters import roster
from quizapp.cli.serving import serve
from quizapp.cli.simulating import simulate


@click.group(commands=[serve, backup, restore, reset_password, roster, questions, simulate])
def main() -> None:
    """Fifty States Classroom."""
