"""Starting a substitute's quiz, game or test. Each is the class's own from then on."""

from dataclasses import dataclass

from quizapp.core import addresses, audiences, clock, due_dates
from quizapp.core.database import write_transaction
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession, SubstituteLesson
from quizapp.core.purposes import Purpose
from quizapp.features.map_tests import operations as map_tests
from quizapp.features.units import activities
from quizapp.features.units.activities import Activity
from quizapp.lessons.interface import Refusal
from quizapp.lessons.map_test.sheet import LESSON_KEY
from quizapp.lessons.map_test.state import Phase
from quizapp.live import sessions, shelving
from quizapp.live.details import Details
from quizapp.live.self_paced import collecting, map_attempts

add_messages(
    substitute_class_is_busy=N_(
        "Another lesson is running in this class. Ask its teacher to end it."
        " One that was left on is put away by itself, after an hour or two."
    )
)


@dataclass(frozen=True)
class Turnout:
    """How many students have got how far with a test on devices. It names nobody."""

    students: int
    working: int
    handed_in: int


def play(lesson: SubstituteLesson) -> ClassSession:
    """Return the lesson's quiz or game, live: the one that was begun, or else a new one."""
    with write_transaction(lesson.link.class_id):
        session = lesson.session
        if sessions.live(lesson.link.class_id) not in (None, session):
            raise Refusal("substitute_class_is_busy")
        if session and session.in_progress:
            shelving.bring_back(session)
            return session
        school_class, step = lesson.school_class, lesson.step
        session = activities.start_game(
            school_class, Activity(lesson.activity), lesson.states, step
        )
        lesson.session = session
    addresses.give_out(school_class.teacher)
    return session


def test_of(lesson: SubstituteLesson) -> ClassSession:
    """Return the lesson's map test. If it has none, it takes its step's, or one is made."""
    with write_transaction(lesson.link.class_id):
        if lesson.session is None and lesson.step:
            lesson.session = activities.test_for(lesson.school_class, lesson.step)
        if lesson.session is None:
            details = Details(purpose=Purpose.TEST, held_on=lesson.day)
            details = details.completed(lesson.school_class, LESSON_KEY, lesson.states)
            lesson.session = map_tests.make(lesson.school_class, lesson.states, None, details)
        return lesson.session


def close_test(test: ClassSession) -> None:
    """Close a test for the class. A later date that the teacher gave a student stands."""
    with write_transaction(test.class_id):
        if not map_tests.is_open(test):
            return
        if due_dates.later_dates(test):
            test.due_at = clock.now()
        else:
            map_tests.close(test)
    collecting.collect_due(test.class_id)


def turnout(test: ClassSession) -> Turnout:
    ids = {student.id for student in audiences.roster(test)}
    seats = [seat for i, seat in map_attempts.on_devices(test).items() if i in ids]
    working = sum(map_attempts.copy_of(seat).phase is Phase.WRITING for seat in seats)
    return Turnout(len(ids), working, len(seats) - working)
