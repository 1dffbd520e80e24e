"""Merging two records of one child, in every way that each can have taken a test and its retake."""

from functools import partial
from random import Random

import pytest

from quizapp.core import clock, due_dates
from quizapp.core.database import db
from quizapp.core.models import ClassSession, Student
from quizapp.core.purposes import Purpose
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.merging import operations as merging
from quizapp.features.paper_entry import operations as paper_entry
from quizapp.features.privacy import operations as privacy
from quizapp.features.privacy import student_export
from quizapp.features.retakes import operations as retakes
from quizapp.lessons.interface import Verdict
from quizapp.live.details import Details
from quizapp.live.self_paced import handouts
from tests.support.device_tests import HOUR, DeviceTest

pytestmark = pytest.mark.slow
NAMES = "Ava Bell", "Ben Cho"
RIGHT = {"FL state": "Florida", "FL capital": "Tallahassee", "NC capital": "Raleigh"}


@pytest.mark.parametrize("seed", range(12))
def test_a_merged_child_keeps_the_better_grade_and_every_page_still_opens(app, room, seed):
    rng, ids = Random(seed), [room.ids()[name] for name in NAMES]
    test = DeviceTest(app, room, details=Details(purpose=Purpose.TEST))

    def do(action, session_id=test.id):
        with app.test_request_context():
            students = [db.session.get(Student, each) for each in ids]
            return action(db.session.get_one(ClassSession, session_id), *filter(None, students))

    def on_paper(n, session, *both):
        student = both[n]
        items = handouts.given_to(session, student).items
        if rng.random() < 0.4:
            paper_entry.enter_total(session, student, rng.randrange(2 * len(items)) / 2)
        else:
            misses = {
                i: rng.choice([Verdict.WRONG, Verdict.HALF])
                for i in items
                if i == items[0] or rng.random() < 0.4
            }
            paper_entry.enter(session, student, misses)

    for n, name in enumerate(NAMES):
        if rng.random() < 0.4:
            test.take(
                room.sign_in(name), dict(rng.sample(sorted(RIGHT.items()), rng.randint(1, 3)))
            )
        else:
            do(partial(on_paper, n))
    test.close()
    do(lambda session, *_: due_dates.extend(session, ids, clock.now() + HOUR))
    who = rng.choice([ids, ids[:1], ids[1:]])
    retake_id = do(lambda session, *_: retakes.make(session, who, retakes.Options()).id)
    for n in range(2):
        if ids[n] in who and rng.random() < 0.7:
            do(partial(on_paper, n), retake_id)

    def grades(session, *students):
        """The best share that any of them has on the test, and on what its retake asked."""
        found = {}
        for one in (
            one for cell in gradebook.cells_of(session, students) for one in cell.scored_tries
        ):
            own = one.own or one.score
            found[one.session.id] = max(found.get(one.session.id, 0), own.points / own.asked)
        return found

    before = do(grades)
    do(lambda _, kept, duplicate: merging.merge(kept, duplicate))
    assert do(grades) == before

    def open_teachers_pages():
        for each in (test.id, retake_id):
            for page in (f"tests/{each}", f"sessions/{each}", f"sessions/{each}/papers"):
                room.teacher.read(f"/teacher/{page}")

    open_teachers_pages()
    child = room.sign_in(NAMES[0])
    for page in ("", f"tests/{test.id}", f"tests/{retake_id}"):
        child.read(f"/student/{page}")
    assert NAMES[1] not in do(lambda _, kept: student_export.as_text(kept))
    do(lambda _, kept: privacy.delete_student(kept))
    open_teachers_pages()
