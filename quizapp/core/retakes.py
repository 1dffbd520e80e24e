"""Which sessions share a column of the gradebook: a test and its retakes."""

from collections.abc import Collection

from sqlalchemy import select

from quizapp.core.database import db
from quizapp.core.models import ClassSession
from quizapp.core.purposes import Purpose


def retaken_test(session: ClassSession) -> ClassSession:
    """Return the test that a session is a retake of, or else the session itself."""
    key = session.retake_of_id
    return db.session.get_one(ClassSession, key) if key else session


def of_test(test: ClassSession) -> list[ClassSession]:
    """Return a test's retakes, in the order in which they were made."""
    query = select(ClassSession).filter_by(retake_of_id=test.id)
    return list(db.session.scalars(query.order_by(ClassSession.id)))


def in_column(session: ClassSession) -> list[ClassSession]:
    """Return the test and the retakes whose column the session is in, the test first."""
    test = retaken_test(session)
    return [test, *of_test(test)]


def asks_only_misses(session: ClassSession) -> bool:
    """Return whether anybody is asked only a part of it, so that it is no test by itself."""
    return any(member.items for member in session.members)


def release(session_ids: Collection[int]) -> None:
    """Free the retakes of sessions that are about to be deleted, inside the caller's transaction.

    The first whole retake takes its test's place, and the later ones join it. A retake of misses
    with no try left to build on becomes a review, so that a part is never graded as the whole.
    """
    query = select(ClassSession).where(ClassSession.retake_of_id.in_(session_ids))
    successors: dict[int, ClassSession] = {}
    for retake in db.session.scalars(query.order_by(ClassSession.id)).all():
        test = retaken_test(retake)
        if test.id in successors:
            retake.retake_of_id = successors[test.id].id
        elif retake.id in session_ids or asks_only_misses(retake):
            retake.retake_of_id, retake.purpose, retake.counts = None, Purpose.REVIEW, False
        else:
            retake.retake_of_id, retake.purpose = None, test.purpose
            retake.name, retake.retake_rule = retake.name or test.name, test.retake_rule
            successors[test.id] = retake
    db.session.flush()
