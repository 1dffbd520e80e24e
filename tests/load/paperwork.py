"""Times the gradebook, its exports and its reports: python -m tests.load.paperwork"""

import tempfile
import time
from pathlib import Path
from statistics import median

from quizapp.app import close, create_app
from quizapp.features.accounts import operations as teachers
from tests.classroom.school import statements
from tests.load import year
from tests.support.client import PASSWORD, TEACHER, Site

SIZES = ((35, 200), (35, 2000), (350, 200))
PAGES = ("gradebook", "exports/xlsx", "reports.pdf", "certificates.pdf")
RUNS = 3


def measure(folder, students, quizzes):
    app = create_app(folder)
    with app.app_context():
        class_id = year.fill(teachers.create_first(TEACHER, PASSWORD), students, quizzes).id
    with Site("http://127.0.0.1", app) as site:
        teacher = site.teacher()
        for page in PAGES:
            seconds = []
            for _ in range(RUNS):
                with app.app_context(), statements() as queries:
                    started = time.perf_counter()
                    response = teacher.get(f"/teacher/classes/{class_id}/{page}")
                    seconds.append(time.perf_counter() - started)
                assert response.status_code == 200
            marks = students * quizzes * 10
            print(f"{students:8} {marks:8} {page:18} {median(seconds):7.2f} {len(queries):7}")
    close(app)


if __name__ == "__main__":
    print("students    marks page               seconds queries")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), *size)
