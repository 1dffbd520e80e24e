"""`quizapp backup` and `quizapp restore`, and the daily copy that `quizapp serve` makes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from flask import Flask

from quizapp.cli.stored_data import located, one_line_errors, stored_data_options
from quizapp.features.backups import operations as backups

_LOOK_EVERY_SECONDS = 60
_RETRY_SECONDS = 15 * 60

_file = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@_file
@stored_data_options
def backup(file: Path, instance: Path | None, database: str | None) -> None:
    """Copy everything into FILE. The app may be running."""
    with one_line_errors():
        _, url = located(instance, database)
        backups.save(url, file.expanduser())
    click.echo(f"Everything is in {file}. It holds students' data and is not encrypted.")


@click.command()
@_file
@stored_data_options
def restore(file: Path, instance: Path | None, database: str | None) -> None:
    """Replace everything with the backup in FILE. Stop the app first."""
    with one_line_errors():
        folder, url = located(instance, database)
        replaced = backups.restore(file.expanduser(), url, folder)
    click.echo(f"Restored from {file}.")
    if replaced:
        click.echo(f"What was there before is kept in {replaced}")


@contextmanager
def copying_daily(app: Flask) -> Iterator[None]:
    """A failure is told in the window and on the Backups page, and stops no lesson."""
    url, instance = app.config["SQLALCHEMY_DATABASE_URI"], Path(app.instance_path)
    stopping = threading.Event()

    def keep_copying() -> None:
        while not stopping.is_set():
            try:
                backups.keep_daily(url, instance)
                failure = None
            except backups.BackupError as error:
                app.logger.error("%s", failure := str(error))
            app.config["DAILY_COPY_FAILURE"] = failure
            stopping.wait(_RETRY_SECONDS if failure else _LOOK_EVERY_SECONDS)

    thread = threading.Thread(target=keep_copying, name="daily copy", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
