"""Putting the `app` fixtures on SQLite or on PostgreSQL."""

import inspect
from contextlib import contextmanager

import pytest

from tests.support.needs import in_ci
from tests.support.postgres import MISSING, programs


def _asks_for_postgres(options):
    return options.postgres or (options.all and not options.sqlite)


def on_postgres(options):
    """Only --all, outside CI, makes do with SQLite on a machine that has no PostgreSQL."""
    return _asks_for_postgres(options) and bool(options.postgres or in_ci() or programs())


def describe_choice(options):
    if on_postgres(options):
        return "The web and operations tests run on PostgreSQL."
    reason = f"{MISSING} " if _asks_for_postgres(options) else ""
    return f"{reason}The web and operations tests run on SQLite."


def once_for_each_database(generator):
    """Make a fixture of a generator that takes the PostgreSQL server or None, and then fixtures.

    A session's fixture has one value, but `sqlite_only` tests run among those on PostgreSQL.
    """
    _, *needed = inspect.signature(generator).parameters
    made = {}

    def fixture(request, chosen_postgres, **fixtures):
        if chosen_postgres not in made:
            manager = contextmanager(generator)(chosen_postgres, **fixtures)
            made[chosen_postgres] = manager.__enter__()
            request.session.addfinalizer(lambda: manager.__exit__(None, None, None))
        return made[chosen_postgres]

    names = ("request", "chosen_postgres", *needed)
    fixture.__signature__ = inspect.Signature(
        [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in names]
    )
    return pytest.fixture(fixture, scope="module", name=generator.__name__)
