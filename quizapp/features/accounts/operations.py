"""Teachers' accounts and preferences."""

from functools import cache
from zoneinfo import available_timezones

from sqlalchemy import delete, select
from werkzeug.security import check_password_hash, generate_password_hash

from quizapp.core import names, sign_ins
from quizapp.core.database import db, write_transaction
from quizapp.core.models import SignIn, Teacher, TeacherLink
from quizapp.lessons.interface import Refusal

MIN_PASSWORD_LENGTH = 8
MAX_PASSWORD_LENGTH = 200


def any_exist() -> bool:
    return db.session.scalar(select(Teacher.id).limit(1)) is not None


def all_names() -> list[str]:
    return list(db.session.scalars(select(Teacher.name).order_by(Teacher.login)))


def find(name: str) -> Teacher | None:
    return db.session.scalar(select(Teacher).where(Teacher.login == _login(name)))


def create_first(name: str, password: str) -> Teacher:
    """Create the first teacher, who is the administrator."""
    password_hash = hashed(password)
    with write_transaction():
        if any_exist():
            raise Refusal("setup_done")
        teacher = add(name, password_hash)
        teacher.is_admin = True
    return teacher


def add(name: str, password_hash: str) -> Teacher:
    name = names.checked(name)
    with write_transaction():
        refuse_if_taken(name)
        teacher = Teacher(name=name, login=_login(name), password_hash=password_hash)
        db.session.add(teacher)
        db.session.flush()
    return teacher


def refuse_if_taken(name: str, by_other_than: Teacher | None = None) -> None:
    if find(name) not in (None, by_other_than):
        raise Refusal("teacher_name_taken")


def sign_in(name: str, password: str) -> str:
    """Check a teacher's password, and return the token of a new sign-in."""
    teacher = find(name)
    if teacher is None:
        raise Refusal("wrong_password")
    return _sign_in(teacher, password, wrong="wrong_password")


def _sign_in(teacher: Teacher, password: str, wrong: str) -> str:
    sign_ins.refuse_if_locked(teacher, "teacher_locked")
    checked_hash = teacher.password_hash
    right = check_password_hash(checked_hash, password)  # Slow: not while writing.
    return sign_ins.attempt(
        teacher,
        lambda: right and teacher.password_hash == checked_hash,
        wrong=wrong,
        locked="teacher_locked",
    )


def change_account(teacher: Teacher, password: str, name: str, new_password: str) -> str | None:
    """Change a teacher's own name and, unless `new_password` is empty, their password.

    A wrong `password` counts as a try at signing in. A new one ends every sign-in, and the token
    of a fresh one is returned.
    """
    name = names.checked(name)
    new_hash = hashed(new_password) if new_password else None
    proof = _sign_in(teacher, password, wrong="wrong_current_password")
    try:
        with write_transaction():
            if sign_ins.find(proof) is None:  # The password was reset meanwhile.
                raise Refusal("wrong_current_password")
            refuse_if_taken(name, by_other_than=teacher)
            teacher.name, teacher.login = name, _login(name)
            if new_hash is None:
                return None
            set_password(teacher, new_hash)
            return sign_ins.start(teacher)
    finally:
        sign_ins.end(proof)


def reset_password(teacher: Teacher, password: str) -> None:
    set_password(teacher, hashed(password))


def set_password(teacher: Teacher, password_hash: str) -> None:
    """Store a new password, sign out the teacher's browsers, and void any link to reset it."""
    with write_transaction():
        teacher.password_hash = password_hash
        sign_ins.unlock(teacher)
        sign_ins.revoke(SignIn.teacher_id == teacher.id)
        db.session.execute(delete(TeacherLink).filter_by(teacher_id=teacher.id))


@cache
def zone_names() -> tuple[str, ...]:
    """List the zones on offer. The rest are old aliases, or offsets with a misleading sign."""
    regional = (name for name in available_timezones() if "/" in name)
    return (*sorted(name for name in regional if not name.startswith(("Etc/", "US/"))), "UTC")


def choose_zone(teacher: Teacher, name: str) -> None:
    """Set a teacher's zone. An administrator takes along everybody who shared theirs.

    Empty means the server's own. Due dates stay the moments that they were.
    """
    if name and name not in zone_names():
        raise Refusal("not_offered")
    with write_transaction():
        sharing = select(Teacher).filter_by(time_zone=teacher.time_zone)
        for moved in db.session.scalars(sharing).all() if teacher.is_admin else [teacher]:
            moved.time_zone = name


def is_same_name(one: str, other: str) -> bool:
    return _login(one) == _login(other)


def _login(name: str) -> str:
    """Reduce a name to what sign-in compares: Ms. Muñoz can sign in as "ms munoz"."""
    return "".join(filter(str.isalnum, names.sort_key(name)))


def hashed(password: str) -> str:
    """Return a password's hash. Refuse one that is too short or too long."""
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        raise Refusal("password_length", least=MIN_PASSWORD_LENGTH, most=MAX_PASSWORD_LENGTH)
    return generate_password_hash(password)
