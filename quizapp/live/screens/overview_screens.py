"""Building the screen that shows all of a session's tables, or its lobby."""

from collections.abc import Container
from functools import partial
from typing import NamedTuple

from flask import g

from quizapp.core import clock, snapshots
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, Match
from quizapp.lesson_ui.registry import GAMES
from quizapp.lessons.interface import Role
from quizapp.live import dealing, devices, join_context, sessions, tables, urls
from quizapp.live.presence import activity
from quizapp.live.screens import Screen, fragment, roll
from quizapp.live.screens.table_screens import Room, room_at
from quizapp.live.self_paced import mid_test

_SLOW_SECONDS = 30


class Summary(NamedTuple):
    """All that the overview shows of a table, so that an equal one need not be drawn again."""

    match: Match
    room: Room
    here: Container[int]
    progress: tuple[int, int]
    waited: int
    """Seconds, in steps of _SLOW_SECONDS, so that the screen does not change by the second."""


def for_staff(session: ClassSession, role: Role) -> Screen:
    newer = sessions.live(session.class_id)
    if role is Role.PROJECTOR and newer and newer is not session:
        return Screen(go=urls.projector_url(newer))
    writing = mid_test.all_writing(session.class_id)
    lobby = activity().lobbies.here(session.id).keys(), writing, len(session.matches)
    shown = {
        "summaries": [_summary(match) for match in session.matches if not match.fault],
        **get_or_set((_lobby, session.id), partial(_lobby, session, writing), lobby),
        **join_context.context(session.school_class),
    }
    key = for_staff, session.id, role, bool(g.get("substitute"))
    draw = partial(_drawn, session, role, shown)
    return get_or_set(key, draw, (shown, session.ended_at, session.shelved))


def _drawn(session: ClassSession, role: Role, shown: dict[str, object]) -> Screen:
    now = {"paused": tables.is_paused(session), "unattended": len(tables.unattended(session))}
    context = {"lesson_session": session, "pages": GAMES[session.lesson], **now, **shown}
    return Screen(fragment(f"live/overview_{role}.html", **context))


def _summary(match: Match) -> Summary:
    lesson, table = snapshots.table_lesson(match.session), snapshots.load_shared(match)
    room, here = room_at(match, lesson.hides_facts(table)), activity().here(match.id).keys()
    waited = int(max(0, clock.now() - table.ready_at)) // _SLOW_SECONDS * _SLOW_SECONDS
    return Summary(match, room, here, lesson.rules.progress(table.game), waited)


def _lobby(session: ClassSession, writing: set[int]) -> dict[str, object]:
    """Return the class list's ids, who is at no table, and which of those share a device."""
    seated = {seat.student_id for match in session.matches for seat in match.seats}
    here = {student.id for student in dealing.in_lobby(session)}
    parties = devices.parties(session) if here else []
    everyone = roll.listed(session, {}, here, writing)
    return {
        "roster": {student.id for student in everyone},
        "unseated": [student for student in everyone if student.id not in seated],
        "sharing": {s.id for party in parties if party[1:] and party[0].id in here for s in party},
    }
