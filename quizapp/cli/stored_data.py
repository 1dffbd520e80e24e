"""What the commands that use stored data share: their options, and opening the app."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

import click
from flask import Flask
from sqlalchemy import URL

from quizapp import paths
from quizapp.app import StartError, close, create_app, create_demo, database_url
from quizapp.features.backups.operations import BackupError

Command = TypeVar("Command", bound=Callable[..., None])


def stored_data_options(command: Command) -> Command:
    instance = click.option(
        "--instance",
        envvar="QUIZAPP_INSTANCE",
        type=click.Path(path_type=Path, readable=False),
        metavar="DIR",
        help="The folder for the database and the secret key.",
    )
    database = click.option(
        "--database",
        envvar="QUIZAPP_DATABASE",
        metavar="URL",
        help="Such as sqlite:///class.db (from the instance folder) "
        "or postgresql://USER:PASSWORD@HOST/NAME.",
    )
    return instance(database(command))


@contextmanager
def one_line_errors() -> Iterator[None]:
    """Report a failed start or backup as one line, with no traceback."""
    try:
        yield
    except (StartError, BackupError) as error:
        raise click.ClickException(str(error)) from error


def resolve_paths(instance: Path | None, database: str | None) -> tuple[Path, URL]:
    """Return the instance folder and the database URL, without making or opening either."""
    folder = (instance or paths.default_instance()).expanduser().resolve()
    return folder, database_url(folder, database)


@contextmanager
def open_app(instance: Path | None, database: str | None, demo: bool = False) -> Iterator[Flask]:
    """Yield the app, or a throw-away demo, and close it afterwards."""
    with ExitStack() as stack:
        if demo:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="quizapp-demo-"))
            app = create_demo(Path(folder))
        else:
            app = create_app(instance or paths.default_instance(), database)
        stack.callback(close, app)
        yield app
