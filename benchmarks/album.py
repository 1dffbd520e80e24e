"""Times a student's home, album and rewards with a year of marks: python -m benchmarks.album"""

import tempfile
from pathlib import Path

from sqlalchemy import select, true

from benchmarks import year
from benchmarks.mastery import QUIZZES, ROUNDS, STUDENTS, measure
from quizapp.app import close, create_app
from quizapp.core import sign_ins
from quizapp.core.database import db
from quizapp.core.models import ClassSession, Mark
from quizapp.features.accounts import operations as teachers
from quizapp.features.practice import records
from tests.support.classroom import count
from tests.support.client import PASSWORD, TEACHER, Site


def main(folder):
    app = create_app(folder)
    with app.app_context():
        room = year.fill(teachers.create_first(TEACHER, PASSWORD), STUDENTS, QUIZZES)
        quiz_id = max(db.session.scalars(select(ClassSession.id)))
        year.add_practice(room, ROUNDS)
        records.of_students(room.students)
        class_id, token = room.id, sign_ins.start(room.students[0])
        print(f"{f'{count(Mark)} marks':32} seconds     CPU queries")
    with Site("http://127.0.0.1", app) as site:
        student, class_map = site.browser(), "/student/album/class-map"
        student.http.cookies.set("quizapp_student", token)
        measure(app, student, "home", "/student/")
        measure(app, student, "home, after a quiz", "/student/", lambda: year.add_quiz(class_id))
        measure(app, student, "home, no record stored", "/student/", lambda: records.forget(true()))
        measure(app, student, "album", "/student/album")
        measure(app, student, "rewards of a quiz", f"/student/album/won/{quiz_id}")
        measure(app, student, "class map", class_map)
        afresh = app.extensions["class_maps"].due_at.clear
        measure(app, student, "class map, worked out", class_map, afresh)
    close(app)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
