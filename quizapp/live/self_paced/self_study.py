"""When a student may do things outside lessons."""

from quizapp.core import due_dates, excusals, open_work, snapshots
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, Seat, SignIn, Student
from quizapp.core.session_kinds import MAP_TEST, OWN_GAME
from quizapp.lessons.interface import Refusal
from quizapp.live import sessions
from quizapp.live.self_paced import mid_test


def free_to_start(sign_in: SignIn, graded: bool = False) -> Student:
    """Return the student if they may start something now, or refuse.

    Only `graded` work may start while an assignment's question is open: a game's board, or a
    practice round, would give the answer away.
    """
    student = sign_in.student
    if student is None or sign_in.only_session_id is not None:
        raise Refusal("needs_secret")
    if sessions.live_for(student):
        raise Refusal("lesson_first")
    if not graded and in_graded_question(student):
        raise Refusal("facts_hidden")
    return student


def has_work_open(student: Student) -> bool:
    """Return whether the student has an unfinished game, round or attempt. It is cached."""
    return get_or_set((has_work_open, student.id), lambda: bool(_open_seats(student)))


def being_asked(student: Student) -> list[ClassSession]:
    """Return the self-paced sessions that have a question open, but for excused ones."""
    return [
        match.session
        for match in (seat.match for seat in _open_seats(student))
        if match.session.kind.self_paced
        and (match.deadline is not None or match.session.kind is MAP_TEST)  # A test never rests.
        and not due_dates.is_closed_for(match.session, student.id)
        and match.session_id not in excusals.excused_from(student)
        and snapshots.hides_facts(match)
    ]


def in_graded_question(student: Student) -> bool:
    return any(session.kind.assigned for session in being_asked(student))


def in_map_test(student: Student) -> bool:
    return mid_test.is_writing(student.class_id, student.id)


def unfinished(student: Student) -> list[Seat]:
    """Return the student's seats in unfinished own games, whoever started them."""
    return [seat for seat in _open_seats(student) if seat.match.session.kind is OWN_GAME]


def _open_seats(student: Student) -> list[Seat]:
    return [seat for seat in open_work.seats(student.id) if not seat.match.finished]
