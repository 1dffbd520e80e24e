"""Times reading a class's records: python -m tests.load.records"""

import tempfile
import time
from pathlib import Path
from statistics import median

from sqlalchemy import event, func, insert, select, true

from quizapp.core.database import db, write_transaction
from quizapp.core.models import Correction, Mark
from quizapp.features.accounts import operations as teachers
from quizapp.features.practice import records
from tests.classroom.school import PASSWORD, TEACHER, count, running
from tests.load import year

STUDENTS, QUIZZES, RUNS = 35, 200, 3


def correct_the_last_quiz():
    last = select(func.max(Mark.match_id)).scalar_subquery()
    with write_transaction():
        ids = db.session.scalars(select(Mark.id).where(Mark.match_id == last))
        rows = [{"mark_id": each, "verdict": "wrong", "at": 0} for each in ids]
        db.session.execute(insert(Correction), rows)


def timed(name, prepare, read):
    runs = []
    for _ in range(RUNS):
        prepare()
        moments.clear()
        started, used = time.perf_counter(), time.process_time()
        read()
        ended, used = time.perf_counter(), time.process_time() - used
        runs.append((ended - started, used, ended - moments[0] if moments else 0))
    print(f"{name:36}", *(f"{median(column):7.3f}" for column in zip(*runs, strict=True)))


def note_write(connection):
    if connection.get_execution_options().get("write_transaction"):
        moments.append(time.perf_counter())


if __name__ == "__main__":
    moments = []
    with tempfile.TemporaryDirectory() as folder, running(Path(folder) / "school.db"):
        room = year.fill(teachers.create_first(TEACHER, PASSWORD), STUDENTS, QUIZZES)
        event.listen(db.engine, "begin", note_write)
        print(f"{count(Mark)} marks{'':25} seconds     CPU writing")
        for case, before in {
            "class, from nothing": lambda: records.forget(true()),
            "class, a whole quiz corrected": correct_the_last_quiz,
            "class, a quiz behind": lambda: year.add_quiz(room.id),
            "class, caught up": db.session.rollback,
        }.items():
            timed(case, before, lambda: records.of_students(room.students))
        timed(
            "student, caught up", db.session.rollback, lambda: records.of_student(room.students[0])
        )
