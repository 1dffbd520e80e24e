"""Times the mastery pages with a year of marks: python -m tests.load.mastery"""

import tempfile
import time
from pathlib import Path
from statistics import median

from sqlalchemy import true

from quizapp.app import close, create_app
from quizapp.core.models import Mark
from quizapp.features.accounts import operations as teachers
from quizapp.features.practice import records
from tests.classroom.school import count, statements
from tests.load import year
from tests.support.client import PASSWORD, TEACHER, Site

STUDENTS, QUIZZES, ROUNDS, GAMES, RUNS = 35, 200, 100, 10, 5


def measure(app, teacher, name, url, prepare=lambda: None):
    elapsed, processor = [], []
    for _ in range(RUNS):
        with app.app_context():
            prepare()
        with app.app_context(), statements() as queries:
            started = time.perf_counter(), time.process_time()
            response = teacher.get(url)
            elapsed.append(time.perf_counter() - started[0])
            processor.append(time.process_time() - started[1])
        assert response.status_code == 200
    print(f"{name:32} {median(elapsed):7.2f} {median(processor):7.2f} {len(queries):7}")


def main(folder):
    app = create_app(folder)
    with app.app_context():
        room = year.fill(teachers.create_first(TEACHER, PASSWORD), STUDENTS, QUIZZES)
        year.add_practice(room, ROUNDS)
        year.add_games(room, GAMES)
        class_id, page = room.id, f"/teacher/classes/{room.id}/mastery"
        own_page = f"/teacher/students/{room.students[0].id}/mastery"
        print(f"{f'{count(Mark)} marks':32} seconds     CPU queries")
    with Site("http://127.0.0.1", app) as site:
        teacher = site.teacher()
        teacher.get(page)
        measure(app, teacher, "class", page)
        measure(app, teacher, "class, capitals", f"{page}?skill=capital")
        measure(app, teacher, "one student", own_page)
        measure(app, teacher, "class, after a quiz", page, lambda: year.add_quiz(class_id))
        measure(app, teacher, "class, no record stored", page, lambda: records.forget(true()))
    close(app)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
