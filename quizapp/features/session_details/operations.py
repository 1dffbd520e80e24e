"""Changing a session's name, date and purpose, which can join it to an earlier test's column."""

from dataclasses import dataclass
from datetime import date

from quizapp.core import names, retakes
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession
from quizapp.core.purposes import Purpose, RetakeRule
from quizapp.features.gradebook.cells import key_of
from quizapp.features.map_tests import operations as map_tests
from quizapp.features.worksheets.operations import quiz_of
from quizapp.lessons.interface import Refusal
from quizapp.live import sessions

FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2099, 12, 31)


@dataclass(frozen=True)
class Changes:
    name: str
    """Empty means its usual one."""
    day: date
    purpose: Purpose
    retake_of_id: int | None = None
    rule: RetakeRule | None = None
    """For the column that it is in. None leaves it as it is."""


def joinable(session: ClassSession) -> list[ClassSession]:
    """Return the tests that the session could be a retake of, the newest first."""
    if not session.kind.retakable:
        return []
    earlier = (each for each in sessions.history(session.school_class) if each.id < session.id)
    return [each for each in earlier if each.kind.retakable and not each.retake_of_id]


def edit(session: ClassSession, changes: Changes) -> None:
    """Store all the changes or none. Only a new purpose resets whether the session counts."""
    name = names.checked(changes.name) if changes.name.strip() else ""
    if not FIRST_DAY <= changes.day <= LAST_DAY:
        raise Refusal("session_day")
    if session.kind.own_pace and changes.purpose is not Purpose.REVIEW:
        raise Refusal("never_graded")
    with write_transaction(session.class_id):
        session.name = name
        if changes.day != session.day:
            session.held_on = changes.day
            if session.kind.paper_or_device:
                map_tests.move_to(session, changes.day)
        if changes.purpose is Purpose.RETAKE:
            _join(session, _test_for(session, changes.retake_of_id))
        elif changes.purpose != session.purpose:
            _stand_alone(session, changes.purpose)
        if changes.rule:
            retakes.retaken_test(session).retake_rule = changes.rule


def _test_for(session: ClassSession, chosen_id: int | None) -> ClassSession:
    """Return the test whose column the session is to join. A retake's stands for the retake."""
    if chosen_id is None:
        raise Refusal("retake_of_nothing")
    chosen = db.session.get(ClassSession, chosen_id)
    if chosen is None or chosen.class_id != session.class_id or chosen.kind.owned:
        raise Refusal("retake_of_deleted")
    test = retakes.retaken_test(chosen)
    if test is session:
        raise Refusal("retake_of_itself")
    if not (session.kind.retakable and test.kind.retakable):
        raise Refusal("retake_of_game")
    if test.id > session.id:
        raise Refusal("retake_of_later")
    return test


def _join(session: ClassSession, test: ClassSession) -> None:
    """Make the session a retake of the test, along with any retakes of its own."""
    if session.retake_of_id == test.id:
        return
    moving = [session, *retakes.of_test(session)]
    if retakes.asks_only_misses(session) and not _has_questions_of(session, test):
        raise Refusal("retake_of_other_questions")
    for each in moving:
        each.purpose, each.retake_of_id, each.counts = Purpose.RETAKE, test.id, test.counts


def _has_questions_of(retake: ClassSession, test: ClassSession) -> bool:
    return {*map(key_of, quiz_of(retake).questions)} <= {*map(key_of, quiz_of(test).questions)}


def _stand_alone(session: ClassSession, purpose: Purpose) -> None:
    if retakes.asks_only_misses(session) and purpose is not Purpose.REVIEW:
        raise Refusal("retake_is_a_part")
    session.purpose, session.retake_of_id = purpose, None
    for each in retakes.in_column(session):
        each.counts = purpose.counts
