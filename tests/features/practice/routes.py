from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Student
from quizapp.core.session_kinds import PRACTICE
from quizapp.features.practice.records import today
from quizapp.lessons.practice import planning
from quizapp.lessons.practice.record import Record
from quizapp.lessons.solo.lesson import END
from quizapp.live import play
from quizapp.live.self_paced import matches as solo
from tests.support.audiences import STUDENTS, routes_for
from tests.support.learner import NO_UNIT

ROUTES = [
    *routes_for(STUDENTS - {"name-only student"}, post="practice.start"),
    *routes_for({"student"}, get="practice.ending"),
]


def prepare(school):
    """Ava's class is in a lesson, so her finished round is stored directly."""
    with school._app.app_context(), write_transaction():
        ava = db.session.get_one(Student, school.values["student_id"])
        session = ClassSession(
            class_id=ava.class_id, kind=PRACTICE, lesson="practice", owner_id=ava.id, started_at=0
        )
        session.settings, session.seed, session.counts, session.name_only = "null", "", False, False
        db.session.add(session)
        play.command(
            solo.seat_in_new_match(
                session, ava, planning.plan(Record(), today(ava), NO_UNIT)
            ).match,
            END,
        )
        school.other_values["practice"] = {"session_id": session.id}
    school.before["POST", "practice.start"] = lambda: school.desk.play("end")
