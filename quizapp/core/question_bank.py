"""Queries for a teacher's own questions."""

from sqlalchemy import select

from quizapp.core import names
from quizapp.core.database import db
from quizapp.core.models import OwnQuestion, Teacher


def of_teacher(teacher: Teacher) -> list[OwnQuestion]:
    """Return the teacher's questions, oldest first."""
    query = select(OwnQuestion).filter_by(teacher_id=teacher.id)
    return list(db.session.scalars(query.order_by(OwnQuestion.id)))


def by_topic(teacher: Teacher) -> dict[str, list[OwnQuestion]]:
    """Return the teacher's questions under their topics, in alphabetical order of topic."""
    topics: dict[str, list[OwnQuestion]] = {}
    for row in sorted(of_teacher(teacher), key=lambda row: names.sort_key(row.topic)):
        topics.setdefault(row.topic, []).append(row)
    return topics
