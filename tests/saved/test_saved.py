"""What an earlier version saved in mid-lesson, this one upgrades and plays to the end."""

from random import Random

import pytest
from sqlalchemy import select

from quizapp.app import close, create_app, database_url
from quizapp.core import clock, sign_ins, snapshots
from quizapp.core.database import db, schema
from quizapp.core.models import Mark, Match
from quizapp.features.backups import operations as backups
from quizapp.lessons.registry import LESSONS
from quizapp.live import play
from tests.classroom.school import running
from tests.saved import files
from tests.saved.playing import is_over, play_on
from tests.support.client import Browser, Live, Site

MAX_MOVES = 3000


def test_the_newest_saved_school_has_an_unfinished_match_of_every_lesson(tmp_path):
    """If not, add the lesson to tests/saved/make.py, and run that."""
    with running(files.load(files.newest(), tmp_path / "saved.db")):
        begun = db.session.scalars(select(Match).where(Match.version > 0))
        assert {snapshots.lesson_of(m).key for m in begun if not is_over(m)} == set(LESSONS)


@pytest.fixture(params=["sqlite", "postgresql"])
def app(request, dump, tmp_path):
    """On SQLite it is upgraded where it lies, and on PostgreSQL it comes in by a restore."""
    file, url = files.load(dump, tmp_path / "quizapp.db"), None
    if request.param == "postgresql":
        url = request.getfixturevalue("postgres_url")
        backups.restore(file, database_url(tmp_path, url), tmp_path)
    made = create_app(tmp_path, url)
    yield made
    close(made)


@pytest.mark.parametrize("dump", files.every(), ids=lambda dump: dump.stem)
def test_every_saved_match_is_shown_and_played_to_its_end(app, dump):
    assert dump.stem in schema.revisions()
    with app.app_context():
        marks = db.session.execute(Mark.__table__.select()).all()
        matches = db.session.scalars(select(Match).order_by(Match.id))
        unfinished = [match.id for match in matches if not is_over(match)]
    assert unfinished

    # A day after it was saved, however long ago that is.
    with (
        clock.shifted(marks[-1].at + 24 * 3600 - clock.now()),
        Site("http://127.0.0.1", app) as site,
    ):
        teacher = site.teacher()
        with app.app_context():
            play.restart_timers()
        for match_id in unfinished:
            with app.app_context():
                seat = db.session.get_one(Match, match_id).seats[0]
                student = seat.match.session.school_class.students[0]
                assert (seat.student_id, seat.seq > 0) == (student.id, True)
                browser = Browser(site, {"quizapp_student": sign_ins.start(student)})
                class_id = student.class_id
            screen = Live(browser, f"/live/{match_id}/seats/0")
            before = screen.text
            with app.app_context():
                play_on(match := db.session.get_one(Match, match_id), Random(0), MAX_MOVES)
                assert is_over(match)
            assert screen.look().text != before
            teacher.read(f"/teacher/classes/{class_id}")

    with app.app_context():
        after = db.session.execute(Mark.__table__.select()).all()
    assert set(marks) < set(after)
