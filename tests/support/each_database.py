"""Fixtures that last the session, of which SQLite and PostgreSQL each have their own."""

import inspect
from contextlib import contextmanager

import pytest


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
