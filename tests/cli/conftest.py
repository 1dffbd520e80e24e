"""A saved school's backup, and places to restore it to."""

import shutil

import pytest

from quizapp.app import close, create_app
from tests.releases import saved
from tests.support.backups import Place, contents


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """Of the saved school, in which the students with the highest ids have been deleted."""
    place = Place(tmp_path_factory.mktemp("saved"))
    shutil.copy(saved.FIRST.folder / "quizapp.db", place.file)
    close(create_app(place.folder))
    place.sql("UPDATE sqlite_sequence SET seq = 70 WHERE name = 'students'")
    place.sql("INSERT INTO class_versions VALUES (0, 7), (900, 5000000000)")
    place.does("backup", file := place.folder / "school.db")
    assert contents(file) == place.contents()
    return file


@pytest.fixture
def here(backup, tmp_path):
    place = Place(tmp_path / "100% José's ?#folder")
    place.does("restore", backup)
    return place


@pytest.fixture(params=["sqlite", "postgresql"])
def empty(request, tmp_path):
    on_postgres = request.param == "postgresql"
    return Place(tmp_path / "new", request.getfixturevalue("postgres_url") if on_postgres else None)


@pytest.fixture
def either(empty, backup):
    empty.does("restore", backup)
    return empty
