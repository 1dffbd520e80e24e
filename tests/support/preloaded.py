"""The part of a server's start that is the same every time. Its copies inherit the result."""

import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from flask import Flask
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import inspect
from sqlalchemy.orm import configure_mappers

import quizapp.cli  # noqa: F401
from quizapp import server
from quizapp.app import close, create_app
from quizapp.core import assets
from quizapp.core.database import schema
from tests.support.lazy_routes import compile_routes_lazily


class _SharedTemplates(FileSystemBytecodeCache):
    def dump_bytecode(self, bucket):
        """A real server keeps no such cache, so a full disk must not fail a page here."""
        with suppress(OSError):
            super().dump_bytecode(bucket)


def _migrate(engine, revision="head", real=schema.migrate):
    """Fill an empty SQLite database from one that has been migrated already."""
    if engine.dialect.name != "sqlite" or revision != "head" or inspect(engine).get_table_names():
        real(engine, revision)
        return
    with (
        closing(sqlite3.connect(_first_start / "quizapp.db")) as migrated,
        closing(engine.raw_connection()) as empty,
    ):
        migrated.backup(empty.driver_connection)


_folder = tempfile.TemporaryDirectory()
_first_start = Path(_folder.name, "instance")
Flask.jinja_options = {"bytecode_cache": _SharedTemplates(_folder.name)}
compile_routes_lazily()
close(create_app(_first_start))
schema.migrate = _migrate
for _name in assets._site().files:
    assets._compressed(_name)
configure_mappers()
server.warm()
