"""The options --instance and --database, of the commands that use stored data."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from quizapp import paths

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


def instance_folder(given: Path | None) -> Path:
    return (given or paths.default_instance()).expanduser().resolve()
