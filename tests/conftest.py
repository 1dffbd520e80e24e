"""Choosing the quick tests or all of them, and SQLite or PostgreSQL for their storage."""

import os
from random import Random
from types import SimpleNamespace

import pytest

from quizapp.live import sessions
from tests.support import shortcuts
from tests.support.postgres import Postgres
from tests.support.slow import is_slow

pytest_plugins = ["tests.support.fixtures.database", "tests.support.fixtures.web"]


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Run the slow tests too.")
    parser.addoption(
        "--postgres", action="store_true", help="Give the `app` fixtures a PostgreSQL database."
    )


def pytest_configure(config):
    # The quiz forms give their choices as tuples, which WTForms 3.3 warns about.
    config.addinivalue_line("filterwarnings", "ignore:Passing SelectField choices as tuples")
    shortcuts.collect_garbage_seldom()


def pytest_collection_finish():
    shortcuts.collect_garbage_seldom()


def _quick_only(config):
    """A path, -k, -m or --lf chooses among all the tests."""
    choices = ("all", "file_or_dir", "keyword", "markexpr", "lf")
    return not any(config.getoption(name, default=None) for name in choices)


def pytest_report_header(config):
    return "The slow tests are left out. Add --all to run them." if _quick_only(config) else []


@pytest.hookimpl(tryfirst=True)  # Before -m reads the marks.
def pytest_collection_modifyitems(config, items):
    for item in filter(is_slow, items):
        item.add_marker("slow")
    if _quick_only(config):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_runtest_setup(item):
    if item.config.getoption("postgres") and item.get_closest_marker("sqlite_only"):
        pytest.skip("It is about SQLite.")


@pytest.fixture(scope="module", autouse=True)
def _shortcuts():
    with shortcuts.taken():
        yield


def _seed_the_deals(request):
    """Deal the same questions on every run, though each test and each session has its own."""
    rng = Random(request.node.nodeid)
    with pytest.MonkeyPatch.context() as patch:
        source = SimpleNamespace(token_hex=lambda size: rng.randbytes(size).hex())
        patch.setattr(sessions, "secrets", source)
        yield


_module_deals = pytest.fixture(_seed_the_deals, scope="module", autouse=True, name="_module_deals")
_test_deals = pytest.fixture(_seed_the_deals, autouse=True, name="_test_deals")


@pytest.fixture(scope="session", autouse=True)
def _no_settings_from_outside():
    """A developer's own QUIZAPP_DATABASE must not be what the tests write to."""
    for name in [name for name in os.environ if name.startswith("QUIZAPP_")]:
        del os.environ[name]


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """Of an empty database."""
    url = postgres.new_database()
    yield url
    postgres.drop(url)


@pytest.fixture(scope="session")
def chosen_postgres(request):
    """The server if --postgres was given, and otherwise None."""
    return request.getfixturevalue("postgres") if request.config.getoption("postgres") else None
