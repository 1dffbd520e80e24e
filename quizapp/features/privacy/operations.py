"""Archiving a class, and deleting a student or a class for good.

A deletion hides (`hiding.py`), then removes the rows (`purging.py`), and then the database's files
are scrubbed (`cleaning.py`). A `delete_` function returns whether that has happened already.
"""

from sqlalchemy import select, update
from sqlalchemy.exc import NoResultFound

from quizapp.core import names, sign_ins, substitute_links
from quizapp.core.database import db, write_transaction
from quizapp.core.models import (
    AudienceMember,
    ClassSession,
    CoTeacher,
    Excusal,
    Extension,
    Handout,
    InvitedCoTeacher,
    JoinRequest,
    Merge,
    SchoolClass,
    Seat,
    SignIn,
    Student,
    SubstituteLink,
    Total,
)
from quizapp.features.privacy import cleaning, hiding, purging
from quizapp.features.privacy.purging import drop
from quizapp.features.privacy.purging import drop_sessions as drop_sessions
from quizapp.lessons.interface import Refusal
from quizapp.live import sessions


def archive(school_class: SchoolClass) -> None:
    """Archive a class and sign its students out. `sign_ins.add` keeps them out."""
    with write_transaction(school_class.id):
        if sessions.live(school_class.id):
            raise Refusal("archive_while_running")
        school_class.archived = True
        _sign_out(school_class)


def unarchive(school_class: SchoolClass) -> None:
    with write_transaction(school_class.id):
        refuse_deleted(school_class)
        school_class.archived = False


def delete_student(student: Student) -> bool:
    hiding.refuse_newer_formats(student)
    with write_transaction(student.class_id):
        refuse_deleted(student.school_class)
        deleted_id = hiding.new_deleted_class(student.school_class)
        purging.release_own_games([student.id])
        hiding.hide_sessions(ClassSession.owner_id == student.id, deleted_id)
        in_class = ClassSession.class_id == student.class_id
        purging.vacate(Seat.student_id == student.id, in_class, hiding.is_current())
        db.session.execute(
            update(ClassSession).filter_by(quizmaster_id=student.id).values(quizmaster_id=None)
        )
        for model in (SignIn, Total, Excusal, Extension, AudienceMember, Handout):
            drop(model, model.student_id == student.id)
        drop(Merge, Merge.kept_id == student.id)  # So the duplicate goes too.
        _erase_mentions(student)
        hiding.hide_student(student, deleted_id)
    return cleaning.follow_up([deleted_id])


def delete_class(school_class: SchoolClass, typed_name: str) -> bool:
    class_id = school_class.id
    with write_transaction(class_id):
        refuse_deleted(school_class)
        if names.sort_key(names.tidy(typed_name)) != names.sort_key(school_class.name):
            raise Refusal("class_name_differs")
        _sign_out(school_class)
        for model in (CoTeacher, InvitedCoTeacher, SubstituteLink):
            drop(model, model.class_id == class_id)
        drop(Merge, Merge.kept_id.in_(select(Student.id).filter_by(class_id=class_id)))
        hiding.hide_class(class_id)
    return cleaning.follow_up([class_id])


def refuse_deleted(school_class: SchoolClass) -> None:
    """Stop a request that waited to write while another deleted what it is about."""
    if school_class.deleted:
        raise NoResultFound


def _erase_mentions(student: Student) -> None:
    """Erase what has the student's name, but not their id."""
    substitute_links.erase_notes_naming([student])
    key = names.sort_key(student.name)  # A removed student may have asked to join again.
    theirs = [r.id for r in student.school_class.requests if names.sort_key(r.name) == key]
    drop(JoinRequest, JoinRequest.id.in_(theirs))


def _sign_out(school_class: SchoolClass) -> None:
    students = select(Student.id).filter_by(class_id=school_class.id)
    sign_ins.revoke(SignIn.student_id.in_(students))
    drop(JoinRequest, JoinRequest.class_id == school_class.id)
