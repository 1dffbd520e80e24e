"""Issuing a substitute's link, replacing it and revoking it."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta

from sqlalchemy import delete, select

from quizapp.core import sign_ins, substitute_links, units
from quizapp.core.database import db, write_transaction
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import SchoolClass, SubstituteLesson, SubstituteLink, Teacher
from quizapp.features.substitutes import running
from quizapp.features.units.activities import Activity
from quizapp.lessons.interface import Refusal

MAX_DAYS = 5
MAX_NOTE_LENGTH = 600
FURTHEST = timedelta(days=365)
_KEPT = timedelta(days=30)

add_messages(
    substitute_days=N_("Check from 1 to %(most)s days. For more, make a second link."),
    substitute_day_out_of_reach=N_("Pick days from today to a year from now."),
    substitute_note_length=N_("The note has room for %(most)s characters. Please shorten it."),
)


def of_class(school_class: SchoolClass) -> list[SubstituteLink]:
    """Return the class's links, the last made first."""
    query = select(SubstituteLink).filter_by(class_id=school_class.id)
    return list(db.session.scalars(query.order_by(SubstituteLink.id.desc())))


def in_reach(link: SubstituteLink, teacher: Teacher) -> list[SubstituteLink]:
    """Return the link's rows for those of its classes that this teacher teaches."""
    rows = substitute_links.with_hash(link.token_hash)
    return [row for row in rows if teacher.teaches(row.school_class)]


def check_days(school_class: SchoolClass, days: Collection[date]) -> None:
    if not 0 < len(set(days)) <= MAX_DAYS:
        raise Refusal("substitute_days", most=MAX_DAYS)
    today = units.today(school_class)
    if min(days) < today or max(days) > today + FURTHEST + _KEPT:
        raise Refusal("substitute_day_out_of_reach")


def issue(
    teacher: Teacher, plans: Mapping[SchoolClass, Sequence[SubstituteLesson]], note: str
) -> str:
    """Store a link, and return its token, which is not stored.

    A test is made now, so that the teacher can print it and change its options beforehand.
    """
    note = "\n".join(filter(None, map(_tidy_line, note.splitlines())))
    if len(note) > MAX_NOTE_LENGTH:
        raise Refusal("substitute_note_length", most=MAX_NOTE_LENGTH)
    token = substitute_links.new_token()
    with write_transaction():
        for school_class, lessons in plans.items():
            _refuse_unless_teaching(teacher, school_class)
            link = SubstituteLink(school_class=school_class, issuer=teacher, note=note)
            link.token_hash, link.lessons = sign_ins.hashed(token), list(lessons)
            db.session.add(link)
            db.session.flush()
            _delete_old(school_class)
            for lesson in lessons:
                if lesson.activity == Activity.TEST:
                    running.test_of(lesson)
    return token


def _tidy_line(line: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in line).split())


def _refuse_unless_teaching(teacher: Teacher, school_class: SchoolClass) -> None:
    """Check while writing, or a link could outlive a co-teacher who is being taken off."""
    if not teacher.teaches(school_class):
        raise Refusal("forbidden")
    if school_class.archived:
        raise Refusal("class_archived")


def _delete_old(school_class: SchoolClass) -> None:
    recent = SubstituteLesson.day >= units.today(school_class) - _KEPT
    old = delete(SubstituteLink).where(~SubstituteLink.lessons.any(recent))
    db.session.execute(old.filter_by(class_id=school_class.id))


def replace(link: SubstituteLink, teacher: Teacher) -> str:
    """Give the same plan a new token, which this teacher then answers for. The old one dies."""
    token = substitute_links.new_token()
    with write_transaction():
        _refuse_unless_teaching(teacher, link.school_class)
        for row in in_reach(link, teacher):
            row.token_hash, row.issuer = sign_ins.hashed(token), teacher
    return token


def revoke(link: SubstituteLink, teacher: Teacher) -> None:
    """Delete a link. Its quizzes, games and tests stay with their classes."""
    with write_transaction():
        ids = [row.id for row in in_reach(link, teacher)]
        db.session.execute(delete(SubstituteLink).where(SubstituteLink.id.in_(ids)))
