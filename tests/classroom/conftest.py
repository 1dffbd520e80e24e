"""A migrated database with one teacher, in an app that has no web layer."""

import shutil
from importlib import import_module
from pkgutil import walk_packages

import pytest

from quizapp import features
from quizapp.core import names
from quizapp.core.database import sqlite
from quizapp.features.accounts import operations as teachers
from quizapp.features.roster_import import operations as roster_import
from tests.classroom.games import Game
from tests.classroom.school import NAMES, PASSWORD, TEACHER, Quiz, app_on, running, started
from tests.support import shortcuts

# Some features declare their own tables, and no test may depend on who has imported those.
for module in walk_packages(features.__path__, f"{features.__name__}."):
    import_module(module.name)


@pytest.fixture(scope="session")
def template(tmp_path_factory, chosen_postgres):
    """Made once, since migrating is slow."""
    path = tmp_path_factory.mktemp("template") / "school.db"
    path = chosen_postgres.new_database() if chosen_postgres else path
    with shortcuts.taken(), running(path):
        teachers.create_first(TEACHER, PASSWORD)
    return path


@pytest.fixture(scope="session")
def _sqlite_path(tmp_path_factory):
    return tmp_path_factory.mktemp("classroom") / "school.db"


@pytest.fixture(scope="session")
def _sqlite_app(_sqlite_path):
    """Made once, since each new engine compiles every statement again."""
    return app_on(_sqlite_path)


@pytest.fixture
def database_path(template, _sqlite_path, chosen_postgres):
    """With --postgres it is a URL."""
    if chosen_postgres:
        url = chosen_postgres.new_database(copy_of=template)
        yield url
        chosen_postgres.drop(url)
    else:
        yield shutil.copy(template, _sqlite_path)
        for file in _sqlite_path.parent.glob("school.db*"):
            file.unlink()


@pytest.fixture
def app(database_path, _sqlite_app, chosen_postgres):
    with started(app_on(database_path) if chosen_postgres else _sqlite_app) as app:
        yield app


@pytest.fixture
def empty_app(tmp_path, chosen_postgres, monkeypatch):
    """It waits for the disk, as a real one does."""
    monkeypatch.setattr(sqlite, "_PRAGMAS", shortcuts.REAL_PRAGMAS)
    with running(
        chosen_postgres.new_database() if chosen_postgres else tmp_path / "empty.db"
    ) as app:
        yield app


@pytest.fixture
def teacher(app):
    return teachers.find(TEACHER)


@pytest.fixture
def school_class(teacher):
    return roster_import.create_class(teacher, "Room 12", [names.split(name) for name in NAMES])


@pytest.fixture
def ava(school_class):
    return school_class.students[0]


@pytest.fixture
def jose(school_class):
    return school_class.students[1]


@pytest.fixture
def quiz(school_class):
    """Everyone is seated, and the first question is open."""
    return Quiz(school_class).begin()


@pytest.fixture
def linh(school_class):
    return school_class.students[2]


@pytest.fixture
def game(school_class, ava, jose):
    """Ava, José and a bot are about to choose colours. Linh has not come."""
    return Game.opened(school_class, players=3).deal([ava, jose])
