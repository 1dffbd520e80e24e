"""Putting away (shelving) a lesson, bringing it back, and ending it.

A live lesson calls its students in, so one that is forgotten would shut them out of their
assignments and practice. Putting it away loses nothing.
"""

from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import func, select

from quizapp.core import clock, snapshots
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.models import IS_LIVE, ClassSession, LogEntry, Mark, Match, of_kind
from quizapp.lessons.interface import Event, Refusal
from quizapp.lessons.quiz.state import Phase
from quizapp.live import faults, play, sessions, tables
from quizapp.live.presence import activity

_DAY_SECONDS = 24 * 3600
IDLE_SECONDS = 3600
IDLE_SECONDS_WITH_STUDENTS = 2 * 3600
"""A class may be just coming in. But a screen that was left on must not hold it for ever."""


def shelve_idle() -> None:
    """Put away every live lesson in which nothing has happened for long."""
    old = select(ClassSession).where(IS_LIVE, ClassSession.started_at <= clock.now() - IDLE_SECONDS)
    for session_id, class_id in [(each.id, each.class_id) for each in db.session.scalars(old)]:
        its = Match.session_id == session_id
        faults.act_on(old.filter_by(id=session_id), class_id, _shelve, _is_idle, to_blame=its)
        faults.for_each(_stop_clock, its, ClassSession.shelved.is_(True))


def _is_idle(session: ClassSession) -> bool:
    here = activity().lobbies.here(session.id) or any(
        activity().here(match.id) for match in session.matches
    )
    patience = IDLE_SECONDS_WITH_STUDENTS if here else IDLE_SECONDS
    return clock.now() - _last_active(session) >= patience


def _last_active(session: ClassSession) -> float:
    """Return when it was last opened, dealt, paused, played or brought back."""
    latest = (select(func.max(row.at)).join(Match) for row in (LogEntry, Mark))
    times = [db.session.scalar(each.where(Match.session_id == session.id)) or 0 for each in latest]
    if session.kind.at_tables:
        for match in session.matches:
            with suppress(Refusal):  # It cannot be read.
                times.append(snapshots.load_shared(match).ready_at)
    return max(session.started_at, *times)


def shelve_game(session: ClassSession) -> None:
    """Put away a board game, which frees the class for other lessons."""
    with write_transaction(session.class_id):
        if not tables.playing(session):
            raise Refusal("over")
        put_away(session)


def put_away(session: ClassSession) -> None:
    """Put away any lesson that is live, with its clock stopped. A second press changes nothing."""
    with write_transaction(session.class_id):
        if session.is_live:
            for match in session.matches:
                _stop_clock(match)
            _shelve(session)


def _stop_clock(match: Match) -> None:
    if match.session.kind.at_tables or match.deadline is not None:
        play.tell(match, "pause")


def _shelve(session: ClassSession) -> None:
    session.shelved = True
    sessions.wind_down(session)
    refresh_screens(session)


def bring_back(session: ClassSession) -> None:
    """Make a put-away lesson live again. A game stays paused while the class signs in."""
    with write_transaction(session.class_id):
        if not session.shelved:
            return
        sessions.refuse_if_busy(session.class_id)
        sessions.move_name_only_sign_ins(session)
        session.shelved = False
        if not has_begun(session):
            session.started_at = clock.now()  # Its results bear the day on which it is played.
        for match in session.matches:
            event = snapshots.encode(Event("brought_back"))
            db.session.add(LogEntry(match_id=match.id, at=clock.now(), event=event))
        if has_open_question(session):  # The atlas has been open. Silence counts against nobody.
            activity().forget(session.matches[0].id)
            play.tell(session.matches[0], "resume")
            play.tell(session.matches[0], "reveal")
        refresh_screens(session)


def has_begun(session: ClassSession) -> bool:
    if session.kind.at_tables or session.matches[0].fault:
        return bool(session.matches)
    lesson: Any = snapshots.lesson_in(session)  # A quiz, or one at the class's own pace.
    return bool(lesson.has_begun(snapshots.load_shared(session.matches[0])))


def has_open_question(session: ClassSession) -> bool:
    """Return whether a quiz stopped between a question and its answer."""
    readable = session.kind.led and snapshots.is_readable(session.matches[0])
    return readable and snapshots.load_shared(session.matches[0]).phase is Phase.OPEN


def end(session: ClassSession) -> None:
    """End a put-away lesson as its own End button would, keeping every answer."""
    with write_transaction(session.class_id):
        if not session.in_progress:
            return
        if not session.shelved:
            raise Refusal("not_put_away")
        tables.end(session)


def refresh_class_screens(class_id: int) -> None:
    """Draw again what may be on a class's screens: what is being played, and today's endings."""
    played = select(ClassSession).filter_by(class_id=class_id)
    played = played.where(of_kind(lambda kind: kind.holds_class or kind.at_tables))
    lately = ClassSession.ended_at.is_(None) | (ClassSession.ended_at > clock.now() - _DAY_SECONDS)
    for session in db.session.scalars(played.where(lately)).all():
        refresh_screens(session)


def refresh_screens(session: ClassSession) -> None:
    for match in session.matches:
        match.version += 1
        after_commit(partial(activity().announce, match.id, True))
