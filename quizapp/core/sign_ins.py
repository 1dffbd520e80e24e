"""Signed-in browsers. A browser holds a random token, and the server only its hash."""

import hashlib
import math
import secrets
from collections.abc import Callable
from enum import StrEnum

from sqlalchemy import ColumnElement, bindparam, delete, func, select, update

from quizapp.core import clock
from quizapp.core.database import db, write_transaction
from quizapp.core.database.cache import cached_class, get_or_set
from quizapp.core.models import Account, SignIn, Student, Teacher
from quizapp.lessons.interface import Refusal

STUDENT_SECONDS = 8 * 3600
TEACHER_SECONDS = 7 * 24 * 3600
MAX_WRONG_TRIES = 5
LOCK_SECONDS = 5 * 60

# Built once, as every request runs it.
_BY_HASH = select(SignIn).where(SignIn.token_hash == bindparam("hash"))
_OF_CLASS = select(SignIn).where(
    SignIn.student_id.in_(select(Student.id).where(Student.class_id == bindparam("class_id")))
)


class EndReason(StrEnum):
    """Why a student's sign-in ended early. The values are stored."""

    NAME_TAKEN = "name_taken"
    NAME_FREED = "name_freed"
    LEFT = "left"


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _classes(account: Account | None) -> tuple[int, ...]:
    """Return what `write_transaction` locks for an account: for a teacher, the whole school."""
    return (account.class_id,) if isinstance(account, Student) else ()


def start(account: Teacher | Student, only_session_id: int | None = None) -> str:
    """Sign a browser in, and return the token for its cookie."""
    token = new_token()
    with write_transaction(*_classes(account)):
        add(account, hashed(token)).only_session_id = only_session_id
    return token


def add(account: Teacher | Student, token_hash: str) -> SignIn:
    """Add a sign-in inside the caller's transaction, and delete those long expired.

    A student's transaction locks only their class, so it deletes only that class's.
    """
    cookie_is_gone = func.coalesce(SignIn.ended_at, 0) < clock.now() - STUDENT_SECONDS
    in_reach = (SignIn.student.has(class_id=each) for each in _classes(account))
    revoke(SignIn.expires_at < clock.now(), cookie_is_gone, *in_reach)
    if isinstance(account, Teacher):
        sign_in = SignIn(teacher=account, expires_at=clock.now() + TEACHER_SECONDS)
    elif account.removed:
        raise Refusal("not_found")
    elif account.school_class.archived:
        raise Refusal("class_archived")
    else:
        revoke(SignIn.student_id == account.id, SignIn.host_id.is_not(None))  # No longer a guest.
        sign_in = SignIn(student=account, expires_at=clock.now() + STUDENT_SECONDS)
    sign_in.token_hash, sign_in.started_at = token_hash, clock.now()
    db.session.add(sign_in)
    return sign_in


def find(token: str | None) -> SignIn | None:
    """Return the token's sign-in, unless it has expired."""
    if not token:
        return None
    token_hash = hashed(token)
    found = get_or_set((find, token_hash), lambda: _stored(token_hash))
    return found if found and found.expires_at > clock.now() else None


def _stored(token_hash: str) -> SignIn | None:
    """Read a sign-in. The live thread reads a whole class's at once."""
    if class_id := cached_class():
        query = _OF_CLASS, {"class_id": class_id}
        known = get_or_set(_stored, lambda: {s.token_hash: s for s in db.session.scalars(*query)})
        if token_hash in known:
            return known[token_hash]
    return db.session.scalar(_BY_HASH, {"hash": token_hash})


def find_ended(token: str | None) -> SignIn | None:
    """Return the token's sign-in, if somebody at another device ended it."""
    query = select(SignIn).where(SignIn.token_hash == hashed(token or ""))
    return db.session.scalar(query.where(SignIn.end_reason != EndReason.LEFT.value))


def end(token: str | None) -> None:
    """Sign a browser out. That a name-only sign-in left is kept, for whoever has the name next."""
    this = SignIn.token_hash == hashed(token or "")
    if token and (found := db.session.scalar(select(SignIn).where(this))):
        with write_transaction(*_classes(found.student)):  # Not always the next child's class.
            expire(EndReason.LEFT, this, SignIn.only_session_id.is_not(None))
            revoke(this, SignIn.only_session_id.is_(None))


def expire(reason: EndReason, *which: ColumnElement[bool]) -> None:
    """End students' sign-ins and their guests', and keep the reason while a cookie may last."""
    with write_transaction():
        running = select(SignIn.id).where(*which, SignIn.expires_at > clock.now())
        ids = db.session.scalars(running).all()
        if not ids:
            return
        revoke(SignIn.host_id.in_(ids))
        ending = update(SignIn).where(SignIn.id.in_(ids))
        db.session.execute(
            ending.values(expires_at=0, ended_at=clock.now(), end_reason=reason.value, host_id=None)
        )


def revoke(*which: ColumnElement[bool]) -> None:
    with write_transaction():
        db.session.execute(delete(SignIn).where(*which))


def is_locked(account: Account) -> bool:
    return account.locked_until > clock.now()


def refuse_if_locked(account: Account, code: str) -> None:
    if is_locked(account):
        raise Refusal(code, minutes=math.ceil((account.locked_until - clock.now()) / 60))


def attempt(
    account: Teacher | Student, is_right: Callable[[], bool], *, wrong: str, locked: str
) -> str:
    """Sign in, or count a wrong try. A lock-out refuses any try; browsers that are in stay in.

    `is_right` is asked while writing, so that no reset can come between it and the sign-in.
    """
    with write_transaction(*_classes(account)):
        refuse_if_locked(account, locked)
        if is_right():
            account.wrong_tries = 0
            return start(account)
        account.wrong_tries += 1
        if last_try := account.wrong_tries >= MAX_WRONG_TRIES:
            account.wrong_tries = 0
            account.locked_until = clock.now() + LOCK_SECONDS
    if last_try:  # Or an earlier try could be told of a lock that a later one made.
        refuse_if_locked(account, locked)
    raise Refusal(wrong)


def unlock(account: Account) -> None:
    with write_transaction(*_classes(account)):
        account.wrong_tries = 0
        account.locked_until = 0


def pick_language(sign_in: SignIn, language: str) -> None:
    """Set the language of one sign-in, and leave the student's stored one as it is."""
    with write_transaction(*_classes(sign_in.student)):
        sign_in.picked_language = language
