"""A substitute's link: its token, and the lessons that it opens today.

The substitute's cookie holds the link's own token, so revoking the link signs them out.
"""

import re
import secrets
from collections.abc import Iterable

from sqlalchemy import select, update

from quizapp.core import sign_ins, units
from quizapp.core.database import db
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import Student, SubstituteLesson, SubstituteLink

PATH = "/sub/"
COOKIE_SECONDS = 12 * 3600

_LETTERS = "ACDEFHJKMNPQRTUVWXY3479"  # None looks like another, as it may be typed from paper.
_GROUPS, _GROUP_LENGTH = 4, 4


def new_token() -> str:
    return tidy("".join(secrets.choice(_LETTERS) for _ in range(_GROUPS * _GROUP_LENGTH)))


def tidy(typed: str) -> str:
    """Return a token as it was issued, whatever its case, dashes and spaces."""
    letters = re.sub("[^A-Z0-9]", "", typed.upper())
    return "-".join(letters[i : i + _GROUP_LENGTH] for i in range(0, len(letters), _GROUP_LENGTH))


def find(token: str | None) -> list[SubstituteLink]:
    """Return a link's row for each of its classes that is not archived."""
    token_hash = sign_ins.hashed(tidy(token or ""))
    found = get_or_set((find, token_hash), lambda: with_hash(token_hash))
    return [link for link in found if not link.school_class.archived]


def with_hash(token_hash: str) -> list[SubstituteLink]:
    query = select(SubstituteLink).filter_by(token_hash=token_hash)
    return list(db.session.scalars(query.order_by(SubstituteLink.class_id)))


def lessons_today(token: str | None) -> list[SubstituteLesson]:
    """Return what a link opens now, by each class's own time zone."""
    return [
        lesson
        for link in find(token)
        for lesson in link.lessons
        if lesson.day == units.today(link.school_class)
    ]


def erase_notes_naming(students: Iterable[Student]) -> None:
    """Empty each note that names one of these students, inside the caller's transaction."""
    for student in students:
        words = "|".join(map(re.escape, filter(None, (student.first_name, student.surname))))
        theirs = select(SubstituteLink).filter_by(class_id=student.class_id)
        for link in db.session.scalars(theirs.where(SubstituteLink.note != "")).all():
            if re.search(rf"(?<!\w)({words})(?!\w)", link.note, re.IGNORECASE):
                copies = update(SubstituteLink).filter_by(token_hash=link.token_hash)
                db.session.execute(copies.values(note=""))
