"""The key in the QR code of a student's sign-in card: issuing, checking and voiding it."""

import base64
import hmac
import re
from collections.abc import Sequence

from sqlalchemy import event

from quizapp.core import sign_ins
from quizapp.core.database import db, write_transaction
from quizapp.core.models import SignIn, Student
from quizapp.features.joining import operations as joining
from quizapp.lessons.interface import Refusal

_SIGNATURE_BYTES = 18
_KEY = re.compile(r"([0-9]{1,9})\.[A-Za-z0-9_-]+")


def issue(students: Sequence[Student]) -> dict[int, str]:
    """Return each student's key, by id. It stays the same, so reprinting spoils no card."""
    with write_transaction(*{student.class_id for student in students}):
        for student in students:
            student.card_token = student.card_token or sign_ins.new_token()
        return {student.id: _key(student) for student in students}


def holder(key: str) -> Student:
    """Return the student whose key this is. A made-up key gets the same refusal as a void one."""
    match = _KEY.fullmatch(key)
    student = db.session.get(Student, int(match[1])) if match else None
    if (
        student is None
        or student.card_token is None
        or student.removed
        or student.school_class.archived
        or not hmac.compare_digest(key, _key(student))
    ):
        raise Refusal("card_void")
    return student


def sign_in(key: str, device_token: str | None = None) -> str:
    """Sign a card's holder in, even during a lock-out, which a classmate may have caused."""
    with write_transaction(holder(key).class_id):
        student = holder(key)  # Again, so that no voiding can come before the sign-in.
        joining.end_weaker_sign_ins(student, device_token)
        return sign_ins.start(student)


def void(students: Sequence[Student]) -> None:
    """Void the students' cards, and sign out whoever has used them."""
    with write_transaction(*{student.class_id for student in students}):
        for student in students:
            student.card_token = None
        sign_ins.revoke(SignIn.student_id.in_([student.id for student in students]))


def _key(student: Student) -> str:
    """Sign the pictures with the card token, so that new pictures make a new key.

    The token stays off the card: with it, one could try every set of pictures.
    """
    assert student.card_token
    signature = hmac.digest(student.card_token.encode(), student.secret.encode(), "sha256")
    return f"{student.id}.{base64.urlsafe_b64encode(signature[:_SIGNATURE_BYTES]).decode()}"


@event.listens_for(Student.removed, "set")
def _void_on_removal(student: Student, removed: bool, *_: object) -> None:
    """Void a removed student's card, so that putting them back does not revive it."""
    if removed:
        student.card_token = None
