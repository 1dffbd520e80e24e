"""Students who share one device. The first to sign in is its host, and the others are guests."""

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import aliased

from quizapp.core import audiences, clock, sign_ins
from quizapp.core.database import db
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, SignIn, Student
from quizapp.lessons.interface import Refusal
from quizapp.lessons.table.state import MAX_PLAYERS

_HOSTS_IN_CLASS = select(SignIn.host_id).join(Student).filter_by(class_id=bindparam("class_id"))


def guests(host: SignIn, session_id: int | None) -> list[Student]:
    """Return a host's guests who may play in a session, or else outside any.

    One who came in by name alone counts only in that session.
    """
    query = select(SignIn).where(SignIn.host_id == host.id, SignIn.expires_at > clock.now())
    found = db.session.scalars(query.order_by(SignIn.id))
    able = [s.student for s in found if s.student and s.only_session_id in (None, session_id)]
    session = db.session.get(ClassSession, session_id) if able and session_id else None
    return [guest for guest in able if not session or audiences.includes(session, guest.id)]


def has_guests(host: SignIn) -> bool:
    """Return whether a sign-in may have guests. A whole class takes one cached query."""
    query = _HOSTS_IN_CLASS, {"class_id": host.student and host.student.class_id}
    return host.id in get_or_set(has_guests, lambda: set(db.session.scalars(*query)))


def party(student: Student, session_id: int) -> list[Student]:
    """Return a student and their guests, who must sit at one table."""
    host = db.session.scalar(_hosts().where(SignIn.student_id == student.id))
    return [student, *guests(host, session_id)] if host else [student]


def parties(session: ClassSession) -> list[list[Student]]:
    """Return each shared device's students whom the session is for, the host first."""
    query = _hosts().join(SignIn.student).where(Student.class_id == session.class_id)
    found = db.session.scalars(query.order_by(SignIn.id)).all()
    hosts = [host for host in found if audiences.includes(session, host.student_id)]
    return [[host.student, *guests(host, session.id)] for host in hosts if host.student]


def _hosts() -> Select[SignIn]:
    hosting = SignIn.id.in_(select(aliased(SignIn).host_id))
    return select(SignIn).where(hosting, SignIn.expires_at > clock.now())


def add_guest(host: SignIn, guest: SignIn) -> None:
    """Attach a guest to a host. Both are signed out elsewhere, so nobody is in two parties."""
    if guest.student_id == host.student_id:
        raise Refusal("not_offered")
    both = (host.student_id, guest.student_id)
    elsewhere = SignIn.student_id.in_(both), SignIn.id.not_in((host.id, guest.id))
    sign_ins.expire(sign_ins.EndReason.NAME_TAKEN, *elsewhere)
    if len(db.session.scalars(select(SignIn).filter_by(host_id=host.id)).all()) + 1 >= MAX_PLAYERS:
        raise Refusal("device_full", most=MAX_PLAYERS)
    guest.host_id = host.id


def remove_guest(host: SignIn, student_id: int) -> None:
    sign_ins.revoke(SignIn.host_id == host.id, SignIn.student_id == student_id)
