from quizapp.core.database import db
from quizapp.core.models import Student
from quizapp.lessons.interface import Move
from quizapp.lessons.map_test.lesson import HAND_IN, WRITE, cell_prompt
from quizapp.live import play
from quizapp.live.self_paced import map_attempts
from tests.support.audiences import routes_for
from tests.support.device_tests import DeviceTest

ROUTES = [
    *routes_for(
        {"teacher"},
        get="test_answers.show test_answers.progress",
        post="""test_answers.rule test_answers.count_late
            test_answers.hand_back test_answers.hand_back_collected""",
    ),
    *routes_for({"student", "classmate"}, get="my_tests.show", post="my_tests.start"),
]


def prepare(school):
    """A map test that Ava has handed in, with her own name for an answer."""

    def take(session):
        seat = map_attempts.begin(session, db.session.get_one(Student, ava))
        for move in (Move(seat.number, cell_prompt(2), WRITE, school.student_name), HAND_IN):
            play.command(seat.match, move)

    test, ava = DeviceTest(school._app, school.room), school.values["student_id"]
    test.change(take)
    values = {"session_id": test.id, "student_id": ava}
    school.other_values["test_answers"] = school.other_values["my_tests"] = values
    school.forms["test_answers.rule"] = {"item": 1, "ruling": "throw_out"}
    school.before["POST", "my_tests.start"] = lambda: school.desk.play("end")
