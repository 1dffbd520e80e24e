"""The ways in for a student: a picture secret, a name alone, as a guest, or asking to join."""

import secrets

from sqlalchemy import select

from quizapp.core import names, rosters, secret_pictures, sign_ins, similar_names
from quizapp.core.database import db, write_transaction
from quizapp.core.models import JoinRequest, SchoolClass, SignIn, Student
from quizapp.core.name_notes import without_codes
from quizapp.lessons.interface import Refusal
from quizapp.live import devices, quick_start, seating, sessions

MAX_REQUESTS = 100


def by_secret(student: Student, secret: str, device_token: str | None = None) -> str:
    """Sign in with pictures. `device_token` is the sign-in that this browser had until now."""
    if not secret_pictures.is_well_formed(secret):
        raise Refusal("secret_incomplete")
    token = sign_ins.attempt(
        student,
        lambda: secrets.compare_digest(secret, student.secret),
        wrong="wrong_secret",
        locked="student_locked",
    )
    end_weaker_sign_ins(student, device_token)
    return token


def end_weaker_sign_ins(student: Student, device_token: str | None) -> None:
    """End what lets a device in without the pictures: a name alone, or an unused admission."""
    quick_start.take_back(student, device_token)
    unused = SignIn.student_id == student.id, SignIn.shows_secret.is_(True)
    if db.session.scalar(select(SignIn.id).where(*unused).limit(1)):
        with write_transaction(student.class_id):
            sign_ins.revoke(*unused)


def name_only_refusal(student: Student, host: Student | None = None) -> str | None:
    """Return the code of why this student needs their pictures just now, or None.

    A guest needs them on the device of a `host` who is not in the lesson.
    """
    session = sessions.live_for(student)
    if session is None or not session.name_only or (host and not sessions.live_for(host)):
        return "needs_secret"
    return "name_in_use" if quick_start.is_taken(session, student) else None


def by_name(student: Student, host: Student | None = None) -> str:
    """Sign in by name alone, for the running session only, and return the token."""
    with write_transaction(student.class_id):
        session = sessions.live_for(student)
        if (code := name_only_refusal(student, host)) or session is None:
            raise Refusal(code or "needs_secret")
        quick_start.take_over(student)
        return sign_ins.start(student, only_session_id=session.id)


def as_guest(host: SignIn, student: Student, secret: str) -> None:
    """Sign in beside a classmate, on their device. With no secret, by name alone."""
    with write_transaction(student.class_id):  # A guest who is turned away stays where they were.
        try:
            token = by_secret(student, secret) if secret else by_name(student, host.student)
        except Refusal as refusal:
            not_let_in = refusal  # Raised after the commit, so that a wrong try counts.
        else:
            guest = sign_ins.find(token)
            assert guest is not None
            devices.add_guest(host, guest)
            seating.seat_guest(host, student)
            return
    raise not_let_in


def take_requests(school_class: SchoolClass, allowed: bool) -> None:
    with write_transaction(school_class.id):
        school_class.takes_requests = allowed


def ask_to_join(
    school_class: SchoolClass, typed: str, earlier_token: str | None, namesake: bool = False
) -> str:
    """Store a request, and return the token that becomes a sign-in when it is admitted.

    The device's earlier request stays, unless it has the same name. A name that is on the list
    is refused, unless the child says that it is a `namesake`'s.
    """
    name, token = names.checked(without_codes(typed)), sign_ins.new_token()
    with write_transaction(school_class.id):
        earlier = find_request(earlier_token)
        if earlier and earlier.class_id == school_class.id and _is_same_name(earlier.name, name):
            db.session.delete(earlier)
            db.session.flush()
            db.session.expire(school_class, ["requests"])
        if not school_class.takes_requests:
            raise Refusal("requests_closed")
        if len(school_class.requests) >= MAX_REQUESTS:
            raise Refusal("too_many_requests")
        if not namesake and any(_is_same_name(s.name, name) for s in rosters.roster(school_class)):
            raise Refusal("name_on_list")
        school_class.requests.append(JoinRequest(name=name, token_hash=sign_ins.hashed(token)))
    return token


def find_request(token: str | None) -> JoinRequest | None:
    query = select(JoinRequest).where(JoinRequest.token_hash == sign_ins.hashed(token or ""))
    return db.session.scalar(query)


def admit(school_class: SchoolClass, request_id: int, name: str, as_new: bool = False) -> None:
    """Add the child under the name that the teacher has seen, and may have changed.

    A name that the class has, or had, is refused unless the teacher says that this child is new.
    The request keeps that name, so that the teacher is then offered the student who has it.
    """
    name = names.checked(without_codes(name))
    with write_transaction(school_class.id):
        request = _find_waiting(school_class, request_id)
        if as_new or not any(_is_same_name(s.name, name) for s in school_class.students):
            _let_in(request, rosters.add_student(school_class, names.split(name)))
            return
        request.name = name
    raise Refusal("name_in_class", name=name)


def admit_as(school_class: SchoolClass, request_id: int, student_id: int) -> None:
    """Sign the request's device in as the student whom the teacher names, put back if removed."""
    with write_transaction(school_class.id):
        request = _find_waiting(school_class, request_id)
        student = next((s for s in school_class.students if s.id == student_id), None)
        if student is None:
            raise Refusal("not_found")
        rosters.restore_student(student)
        end_weaker_sign_ins(student, None)
        _let_in(request, student)


def _let_in(request: JoinRequest, student: Student) -> None:
    sign_ins.add(student, request.token_hash).shows_secret = True
    db.session.delete(request)


def decline(school_class: SchoolClass, request_id: int) -> None:
    with write_transaction(school_class.id):
        db.session.delete(_find_waiting(school_class, request_id))


def secret_was_seen(sign_in: SignIn) -> None:
    with write_transaction():
        sign_in.shows_secret = False


def _is_same_name(one: str, other: str) -> bool:
    """Return whether two names differ only in case, accents, spaces and punctuation."""
    likeness = similar_names.likeness(names.Name(one), names.Name(other))
    return likeness is similar_names.Likeness.SAME


def _find_waiting(school_class: SchoolClass, request_id: int) -> JoinRequest:
    request = next((r for r in school_class.requests if r.id == request_id), None)
    if request is None:
        raise Refusal("request_gone")
    return request
