"""Choosing the quick tests or all of them, and SQLite or PostgreSQL for their storage."""

import os
from random import Random
from types import SimpleNamespace

import pytest

from quizapp.live import sessions
from tests.support import shortcuts
from tests.support.each_database import describe_choice, on_postgres
from tests.support.lazy_routes import compile_routes_lazily
from tests.support.postgres import Postgres
from tests.support.slow import is_slow, longest_first

pytest_plugins = [f"tests.support.fixtures.{name}" for name in ("class_guard", "database", "web")]


def pytest_addoption(parser):
    for flag, meaning in {
        "--all": "Run the slow tests too, and give the `app` fixtures a PostgreSQL database.",
        "--postgres": "Give the `app` fixtures a PostgreSQL database, even without --all.",
        "--sqlite": "Keep the `app` fixtures on SQLite, even with --all.",
    }.items():
        parser.addoption(flag, action="store_true", help=meaning)


def pytest_configure(config):
    if config.getoption("postgres") and config.getoption("sqlite"):
        raise pytest.UsageError("Choose one of --postgres and --sqlite.")
    # The quiz forms give their choices as tuples, which WTForms 3.3 warns about.
    config.addinivalue_line("filterwarnings", "ignore:Passing SelectField choices as tuples")
    shortcuts.collect_garbage_seldom()
    compile_routes_lazily()


def pytest_collection_finish():
    shortcuts.collect_garbage_seldom()


def _quick_only(config):
    """A path, -k, -m or --lf chooses among all the tests."""
    choices = ("all", "file_or_dir", "keyword", "markexpr", "lf")
    return not any(config.getoption(name, default=None) for name in choices)


def pytest_report_header(config):
    lines = ["The slow tests are left out. Add --all to run them."] if _quick_only(config) else []
    return [*lines, describe_choice(config.option)]


def pytest_generate_tests(metafunc):
    """Give an `sqlite_only` test fixtures of its own, under the same id."""
    about_sqlite = metafunc.definition.get_closest_marker("sqlite_only")
    if (
        about_sqlite
        and on_postgres(metafunc.config.option)
        and "chosen_postgres" in metafunc.fixturenames
    ):
        metafunc.parametrize("chosen_postgres", ["no"], indirect=True, ids=[pytest.HIDDEN_PARAM])


@pytest.hookimpl(tryfirst=True)  # Before -m reads the marks.
def pytest_collection_modifyitems(config, items):
    for item in items:
        if is_slow(item):
            item.add_marker("slow")
        if "chosen_postgres" in item.fixturenames and not item.get_closest_marker("sqlite_only"):
            item.add_marker("either_database")
    items.sort(key=longest_first)
    if _quick_only(config):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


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
    with Postgres(shared=True) as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """Of an empty database."""
    url = postgres.new_database()
    yield url
    postgres.drop(url)


@pytest.fixture(scope="module")
def chosen_postgres(request):
    """The server, or None if this test's `app` is to be on SQLite."""
    wanted = on_postgres(request.config.option) and not hasattr(request, "param")
    return request.getfixturevalue("postgres") if wanted else None
