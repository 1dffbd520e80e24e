"""`quizapp backup`, `quizapp restore` and `quizapp reset-password`."""

from pathlib import Path

import click

from quizapp.app import close, create_app, database_url
from quizapp.cli.options import instance_folder, stored_data_options
from quizapp.features.accounts import operations as accounts
from quizapp.features.backups import operations as backups

_file = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@_file
@stored_data_options
def backup(file: Path, instance: Path | None, database: str | None) -> None:
    """Copy everything into FILE. The app may be running."""
    backups.save(database_url(instance_folder(instance), database), file.expanduser())
    click.echo(f"Everything is in {file}. It holds students' data and is not encrypted.")


@click.command()
@_file
@stored_data_options
def restore(file: Path, instance: Path | None, database: str | None) -> None:
    """Replace everything with the backup in FILE. Stop the app first."""
    folder = instance_folder(instance)
    replaced = backups.restore(file.expanduser(), database_url(folder, database), folder)
    click.echo(f"Restored from {file}.")
    if replaced:
        click.echo(f"What was there before is kept in {replaced}")


@click.command("reset-password")
@click.argument("name")
@stored_data_options
def reset_password(name: str, instance: Path | None, database: str | None) -> None:
    """Give the teacher called NAME a new password."""
    app = create_app(instance_folder(instance), database)
    click.get_current_context().call_on_close(lambda: close(app))
    with app.app_context():
        teacher = accounts.find(name)
        if teacher is None:
            known = ", ".join(accounts.all_names()) or "none yet"
            raise click.ClickException(f"No teacher is called {name}. Teachers: {known}.")
        password = click.prompt("New password", hide_input=True, confirmation_prompt=True)
        accounts.reset_password(teacher, password)
    click.echo("The password is changed. Sign in again with it.")
