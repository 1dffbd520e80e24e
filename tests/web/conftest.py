"""One app serves every test. What a test or a module stores is undone when it ends."""

from contextlib import closing
from functools import lru_cache

import pytest

from quizapp.app import close, create_app
from quizapp.core.pdf import typesetting
from quizapp.live import bots, play, presence, sessions
from tests.support import games, shortcuts
from tests.support.client import Site
from tests.web.first_steps import FirstSteps
from tests.web.kept import keeping_rows
from tests.web.postgres_storage import PostgresStorage
from tests.web.saved_school import SavedSchool
from tests.web.school import School
from tests.web.storage import Storage


def pytest_itemcollected(item):
    # The quiz forms give their choices as tuples, which WTForms 3.3 warns about.
    item.add_marker(pytest.mark.filterwarnings("ignore:Passing SelectField choices as tuples"))


@pytest.fixture(scope="session")
def app(tmp_path_factory, chosen_postgres):
    url = chosen_postgres and chosen_postgres.new_database()
    with shortcuts.taken():
        made = create_app(tmp_path_factory.mktemp("instance"), url)
    yield made
    close(made)


@pytest.fixture(scope="session")
def _storage(app, chosen_postgres):
    with closing(PostgresStorage(app) if chosen_postgres else Storage(app)) as storage:
        yield storage


@pytest.fixture(scope="module")
def storage(_storage):
    with _storage.undone_afterwards():
        yield _storage


@lru_cache(maxsize=64)
def _compile_once(source, inputs, compile_pdf=typesetting.compile_pdf):
    return compile_pdf(source, dict(inputs))


@pytest.fixture(scope="module", autouse=True)
def _each_pdf_once():
    """Many tests print the same sheet, and Typst need not lay it out for each."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(typesetting, "compile_pdf", lambda s, i: _compile_once(s, tuple(i.items())))
        yield


@pytest.fixture(autouse=True)
def _undone_afterwards(storage):
    with storage.undone_afterwards():
        yield


@pytest.fixture(autouse=True)
def kept(app, monkeypatch, _undone_afterwards):
    with keeping_rows(app, monkeypatch) as rows:
        yield rows


@pytest.fixture(scope="module")
def site(app):
    with Site("http://127.0.0.1", app) as site:
        yield site


@pytest.fixture(scope="session")
def _first_steps(_storage):
    return FirstSteps(_storage)


@pytest.fixture
def teacher(site, _first_steps):
    return _first_steps.teacher(site)


@pytest.fixture
def room(teacher, _first_steps):
    return _first_steps.room(teacher)


@pytest.fixture
def steady(monkeypatch):
    """The same games every time, and nobody goes quiet because the machine is slow."""
    monkeypatch.setattr(sessions, "new_seed", lambda: "fifty")
    monkeypatch.setattr(bots, "due_at", lambda ready_at: 0)
    monkeypatch.setattr(presence, "AWAY_AFTER_SECONDS", 3600)


@pytest.fixture
def move_bots(app, steady):
    """One move at each table where a bot has one to make."""

    def move(_player=None):
        with app.app_context():
            play.move_due_bots()

    return move


@pytest.fixture(scope="session")
def _saved_school(app, _storage):
    with Site("http://127.0.0.1", app) as site:
        with shortcuts.taken():
            saved = SavedSchool(app, site, _storage)
        yield saved


@pytest.fixture(scope="module")
def school(_saved_school, app, site, storage):
    """Made anew only in a module that has stored something else first."""
    if storage.changes_since(storage.blank):
        return School(app, site, storage)
    return _saved_school.open()


@pytest.fixture
def desk(room, steady):
    """A Trucking Game for tables of three, not yet dealt."""
    return games.start(room, "trucking", players=3)


@pytest.fixture
def players(desk, room):
    """The whole class at one table, by seat."""
    return games.seat_all(desk, room, list(room.ids()))
