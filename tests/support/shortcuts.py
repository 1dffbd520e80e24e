"""Costs that the tests' own process need not pay. A server's process takes none of these."""

import gc
import sqlite3
from contextlib import contextmanager
from functools import partial

import pytest
from flask import Flask
from jinja2 import BytecodeCache
from sqlalchemy import event
from werkzeug.security import generate_password_hash

from quizapp.classroom.people import teachers
from quizapp.classroom.storage.database import db
from quizapp.printing import typesetting

weak_hash = partial(generate_password_hash, method="pbkdf2:sha256:1")


class _CompiledTemplates(BytecodeCache):
    def __init__(self):
        self._kept = {}

    def load_bytecode(self, bucket):
        bucket.code = self._kept.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._kept[bucket.key, bucket.checksum] = bucket.code


_TEMPLATES = _CompiledTemplates()


@contextmanager
def taken():
    """Weaken password hashes, compile each template once, and leave Typst its last layouts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAYON_NUM_THREADS", "1")  # Typst's. The other cores run other tests.
        patch.setattr(teachers, "generate_password_hash", weak_hash)
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": _TEMPLATES})
        patch.setattr(typesetting, "empty_cache", lambda: None)
        yield


def collect_garbage_seldom():
    """Keep the collector from walking all that has been loaded, again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


def never_wait_for_the_disk(app):
    """Turn off SQLite's syncing, which only matters if the power fails."""

    def turn_off(connection, _record):
        if isinstance(connection, sqlite3.Connection):
            connection.execute("PRAGMA synchronous=OFF")

    with app.app_context():
        db.engine.dispose()
        event.listen(db.engine, "connect", turn_off)
