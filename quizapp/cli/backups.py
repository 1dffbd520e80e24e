"""`quizapp backup` and `quizapp restore`, and the daily copy that `quizapp serve` makes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from flask import Flask

from quizapp.cli.stored_data import one_line_errors, resolve_paths, stored_data_options
from quizapp.features.backups import operations as backups

_POLL_SECONDS = 60
_RETRY_SECONDS = 15 * 60

_file = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@_file
@stored_data_options
def backup(file: Path, instance: Path | None, database: str | None) -> None:
    """Copy everything into FILE. The app may be running."""
    with one_line_errors():
        _, url = resolve_paths(instance, database)
        backups.save(url, file.expanduser())
    click.echo(f"Everything is in {file}. It holds students' data and is not encrypted.")


@click.command()
@_file
@stored_data_options
def restore(file: Path, instance: Path | None, database: str | None) -> None:
    """Replace everything with the backup in FILE. Stop the app first."""
    with one_line_errors():
        folder, url = resolve_paths(instance, database)
        replaced = backups.restore(file.expanduser(), url, folder)
    click.echo(f"Restored from {file}.")
    if replaced:
        click.echo(f"What was there before is kept in {replaced}")


@contextmanager
def daily_backups(app: Flask) -> Iterator[None]:
    """Make the daily backup on a thread. A failure is logged and shown, and stops no lesson."""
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
            stopping.wait(_RETRY_SECONDS if failure else _POLL_SECONDS)

    thread = threading.Thread(target=keep_copying, name="daily copy", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
