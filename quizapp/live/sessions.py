"""Opening and closing a class's sessions. A class runs one at a time."""

import secrets
from random import Random

from sqlalchemy import select, update

from quizapp.core import clock, sign_ins, snapshots
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, Match, Mode, SchoolClass, SignIn
from quizapp.lessons.interface import MoveContext, Refusal
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.registry import GAMES, LESSONS, SOLOS
from quizapp.lessons.table.state import TableSettings
from quizapp.live import aloud
from quizapp.live.presence import activity

# Long enough for a student who came in by name to read their own result.
NAME_ONLY_GRACE_SECONDS = 10 * 60


def live(class_id: int) -> ClassSession | None:
    found = get_or_set((live, class_id), lambda: _find_live(class_id))
    return found if found and is_live(found) else None


def _find_live(class_id: int) -> ClassSession | None:
    query = select(ClassSession).filter_by(
        class_id=class_id, owner_id=None, ended_at=None, shelved=False
    )
    return db.session.scalar(query)


def is_live(session: ClassSession) -> bool:
    """Whether `live` would find it."""
    return session.owner_id is None and session.ended_at is None and not session.shelved


def history(school_class: SchoolClass) -> list[ClassSession]:
    """Those that the teacher opened, the newest first."""
    query = select(ClassSession).filter_by(class_id=school_class.id, owner_id=None)
    return list(db.session.scalars(query.order_by(ClassSession.started_at.desc())))


def last_name_only(school_class: SchoolClass) -> bool:
    """The next lesson starts from this, so a session that has no use for it passes it on."""
    return all(last.name_only for last in history(school_class)[:1])


def at_tables(session: ClassSession) -> bool:
    return session.lesson in GAMES


def on_paper(session: ClassSession) -> bool:
    return session.mode == Mode.PAPER


def is_assigned(session: ClassSession) -> bool:
    return session.mode == Mode.ASSIGNED


def self_paced(session: ClassSession) -> bool:
    return is_assigned(session) or session.lesson in SOLOS


def is_open(session: ClassSession) -> bool:
    """Whether it is an assignment that is not due yet."""
    return is_assigned(session) and not is_closed(session)


def is_closed(session: ClassSession) -> bool:
    """Whether it is an assignment whose time is up."""
    return is_assigned(session) and (session.ended_at or 0) <= clock.now()


def new_seed() -> str:
    return secrets.token_hex(16)


def new_session(
    school_class: SchoolClass, key: str, settings: object, seed: str = ""
) -> ClassSession:
    session = ClassSession(
        class_id=school_class.id,
        lesson=key,
        settings=snapshots.encode(settings),
        seed=seed or new_seed(),
        counts=key not in GAMES,
        name_only=False,
        started_at=clock.now(),
    )
    db.session.add(session)
    db.session.flush()
    return session


def open_session(
    school_class: SchoolClass, key: str, settings: object, name_only: bool, seed: str = ""
) -> ClassSession:
    """A quiz gets its one match now. A board game gets its tables when they are dealt."""
    with write_transaction():
        refuse_if_busy(school_class.id)
        session, lesson = new_session(school_class, key, settings, seed), LESSONS[key]
        session.name_only = name_only
        settle_name_only(session)
        context = MoveContext(clock.now(), Random(session.seed))
        if isinstance(settings, TableSettings):
            lesson.set_up(settings, settings.players, context)  # Refuses what could never be dealt.
        else:
            shared = lesson.set_up(settings, 0, context).shared
            match = Match(
                seed=session.seed, format=lesson.format, snapshot=snapshots.encode(shared)
            )
            session.matches.append(match)
            if isinstance(settings, QuizSettings) and settings.aloud:
                session.mode = Mode.ALOUD
                aloud.seat_everyone(match)
    return session


def refuse_if_busy(class_id: int) -> None:
    if live(class_id):
        raise Refusal("session_running")
    if db.session.get_one(SchoolClass, class_id).archived:
        raise Refusal("class_archived")


def settle_name_only(session: ClassSession) -> None:
    """Whoever is still in the last session by name alone moves to this one, if it allows that."""
    earlier = select(ClassSession.id).where(ClassSession.class_id == session.class_id)
    by_name = SignIn.only_session_id.in_(earlier)
    if not session.name_only:
        sign_ins.revoke(by_name)
        return
    moved = update(SignIn).where(by_name, SignIn.expires_at > clock.now())
    until = clock.now() + sign_ins.STUDENT_SECONDS
    db.session.execute(moved.values(only_session_id=session.id, expires_at=until))


def allow_name_only(session: ClassSession, allowed: bool) -> None:
    """Turning it off shuts the door, and leaves those who are in."""
    with write_transaction():
        session.name_only = allowed


def close_if_finished(session: ClassSession) -> None:
    lesson = LESSONS[session.lesson]
    if not session.ended_at and all(
        lesson.is_over(snapshots.load_shared(match)) for match in session.matches
    ):
        session.ended_at, session.shelved = clock.now(), False
        wind_down(session)


def wind_down(session: ClassSession) -> None:
    """After a session stops being live."""
    until = clock.now() + NAME_ONLY_GRACE_SECONDS
    outlasting = (SignIn.only_session_id == session.id, SignIn.expires_at > until)
    db.session.execute(update(SignIn).where(*outlasting).values(expires_at=until))
    session_id, match_ids = session.id, [match.id for match in session.matches]

    def forget_who_is_here() -> None:
        activity().lobbies.forget(session_id)
        for match_id in match_ids:
            activity().forget(match_id)

    after_commit(forget_who_is_here)
