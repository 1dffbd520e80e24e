"""`quizapp reset-password`."""

from pathlib import Path

import click

from quizapp.cli.stored_data import one_line_errors, open_app, stored_data_options
from quizapp.core.i18n.refusals import word
from quizapp.features.accounts import operations as accounts
from quizapp.lessons.interface import Refusal


@click.command("reset-password")
@click.argument("name")
@stored_data_options
def reset_password(name: str, instance: Path | None, database: str | None) -> None:
    """Give the teacher called NAME a new password."""
    with one_line_errors(), open_app(instance, database) as app, app.app_context():
        teacher = accounts.find(name)
        if teacher is None:
            known = ", ".join(accounts.all_names()) or "none yet"
            raise click.ClickException(f"No teacher is called {name}. Teachers: {known}.")
        password = click.prompt("New password", hide_input=True, confirmation_prompt=True)
        try:
            accounts.reset_password(teacher, password)
        except Refusal as refusal:
            raise click.ClickException(word(refusal)) from refusal
        click.echo("The password is changed. Sign in again with it.")
