"""Putting away (shelving) a lesson, bringing it back, and ending it.

A live lesson calls its students in, so one that is forgotten would shut them out of their
assignments and practice. Putting it away loses nothing.
"""

from contextlib import suppress
from functools import partial

from sqlalchemy import func, select

from quizapp.core import clock, snapshots
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.models import IS_LIVE, ClassSession, LogEntry, Mark, Match, of_kind
from quizapp.lessons.interface import Event, Move, Refusal, Role
from quizapp.lessons.quiz import prompts
from quizapp.lessons.quiz.state import Phase
from quizapp.live import play, sessions, tables
from quizapp.live.presence import activity

_DAY_SECONDS = 24 * 3600
IDLE_SECONDS = 3600
IDLE_SECONDS_WITH_STUDENTS = 2 * 3600
"""A class may be just coming in. But a screen that was left on must not hold it for ever."""


def shelve_idle() -> None:
    """Put away every live lesson in which nothing has happened for long."""
    old = select(ClassSession).where(IS_LIVE, ClassSession.started_at <= clock.now() - IDLE_SECONDS)
    for session_id in [each.id for each in db.session.scalars(old).all() if _is_idle(each)]:
        with suppress(Refusal), write_transaction():  # One saved by a newer version is left alone.
            session = db.session.scalar(old.where(ClassSession.id == session_id))
            if session and _is_idle(session):
                _shelve(session)


def _is_idle(session: ClassSession) -> bool:
    here = activity().lobbies.here(session.id) or any(
        activity().here(match.id) for match in session.matches
    )
    patience = IDLE_SECONDS_WITH_STUDENTS if here else IDLE_SECONDS
    return clock.now() - _last_active(session) >= patience


def _last_active(session: ClassSession) -> float:
    """Return when it was last opened, dealt, paused, played or brought back."""
    logged = select(func.max(LogEntry.at)).join(Match).where(Match.session_id == session.id)
    times = [session.started_at, db.session.scalar(logged) or 0]
    if session.kind.own_pace:
        answered = select(func.max(Mark.at)).filter_by(match_id=session.matches[0].id)
        times.append(db.session.scalar(answered) or 0)
    if session.kind.at_tables:
        with suppress(Refusal):
            times += [snapshots.load_shared(match).ready_at for match in session.matches]
    return max(times)


def shelve_game(session: ClassSession) -> None:
    """Put away a board game, which frees the class for other lessons."""
    with write_transaction():
        if not tables.playing(session):
            raise Refusal("over")
        _shelve(session)


def put_away(session: ClassSession) -> None:
    """Put away any lesson that is live, with its clock stopped. A second press changes nothing."""
    with write_transaction():
        if session.is_live:
            _shelve(session)


def _shelve(session: ClassSession) -> None:
    if session.kind.at_tables:
        tables.pause(session)
    elif session.matches[0].deadline is not None:  # It would run out on whoever looked in.
        _step(session.matches[0], "pause")
    session.shelved = True
    sessions.wind_down(session)
    refresh_screens(session)


def bring_back(session: ClassSession) -> None:
    """Make a put-away lesson live again. A game stays paused while the class signs in."""
    with write_transaction():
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
        if has_open_question(session):
            _close_question(session.matches[0])
        refresh_screens(session)


def has_begun(session: ClassSession) -> bool:
    if session.kind.at_tables:
        return bool(session.matches)
    shared = snapshots.load_shared(session.matches[0])
    if session.kind.own_pace:
        return snapshots.own_pace_lesson(session).has_begun(shared)
    return shared.phase is not Phase.LOBBY


def has_open_question(session: ClassSession) -> bool:
    """Return whether a quiz stopped between a question and its answer."""
    if not session.kind.led:
        return False
    return snapshots.load_shared(session.matches[0]).phase is Phase.OPEN


def _close_question(match: Match) -> None:
    """Reveal it, since the atlas has been open. Silence counts against nobody."""
    activity().forget(match.id)
    if snapshots.load_shared(match).paused:
        _step(match, "resume")
    _step(match, "reveal")


def end(session: ClassSession) -> None:
    """End a put-away lesson as its own End button would, keeping every answer."""
    with write_transaction():
        if not session.in_progress:
            return
        if not session.shelved:
            raise Refusal("not_put_away")
        if session.kind.at_tables:
            tables.end(session)
        else:
            _step(session.matches[0], "end")


def _step(match: Match, action: str) -> None:
    session, shared = match.session, snapshots.load_shared(match)
    find = snapshots.own_pace_lesson(session).step if session.kind.own_pace else prompts.step
    if step := find(shared):
        play.command(match, Move(Role.TEACHER, step.id, action))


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
