"""Building the screen that shows all of a session's tables, or its lobby."""

from collections.abc import Container
from dataclasses import dataclass
from functools import partial
from typing import Any

from flask import g

from quizapp.core import audiences, avatars, clock, names, snapshots
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, Match, Seat
from quizapp.lesson_ui.registry import GAMES
from quizapp.lessons.interface import Role
from quizapp.lessons.table.views import TableView
from quizapp.live import dealing, devices, join_context, sessions, tables, urls
from quizapp.live.presence import activity
from quizapp.live.screens import Screen, fragment, table_endings, table_names
from quizapp.live.screens.table_endings import Finisher
from quizapp.live.screens.table_screens import short_names_at
from quizapp.live.self_paced import mid_test

_SLOW_SECONDS = 30


@dataclass(frozen=True)
class Player:
    seat: Seat
    name: str
    credited: str
    """The name that the seat's money and place go under, which may be a bot's."""
    listed: bool
    """Whether it is the seat of a student who is still in the class."""
    here: bool
    awaited: bool
    thinking: bool
    """They have a question open, which play may or may not be waiting for."""
    standing: str
    won: bool
    avatar: str
    """Empty for a bot."""


@dataclass(frozen=True, eq=False)
class Summary:
    """A table as it stands. It is the same object for as long as nothing at the table changes."""

    match: Match
    view: TableView[Any]
    progress: tuple[int, int]
    waited: int
    """Seconds, in steps of _SLOW_SECONDS, so that the screen does not change by the second."""
    players: list[Player]
    finishers: list[Finisher]


@dataclass(frozen=True)
class Unseated:
    name: str
    avatar: str
    here: bool
    shares: bool
    in_test: bool


def for_staff(session: ClassSession, role: Role) -> Screen:
    newer = sessions.live(session.class_id)
    if role is Role.PROJECTOR and newer and newer is not session:
        return Screen(go=urls.projector_url(newer))
    matches, lobby = session.matches, activity().lobbies.here(session.id).keys()
    waiting = lobby, mid_test.all_writing(session.class_id), len(matches)
    shown = {
        "summaries": [_summary(match) for match in matches if not match.fault],
        "unseated": get_or_set((_unseated, session.id), partial(_unseated, session), waiting),
        **join_context.context(session.school_class),
    }
    key = for_staff, session.id, role, bool(g.get("substitute"))
    version = shown, session.ended_at, session.shelved
    return get_or_set(key, partial(_drawn, session, role, **shown), version)


def _drawn(session: ClassSession, role: Role, **shown: Any) -> Screen:
    html = fragment(
        f"live/overview_{role}.html",
        lesson_session=session,
        pages=GAMES[session.lesson],
        paused=tables.is_paused(session),
        crowd=[(student.name, student.avatar) for student in shown["unseated"] if student.here],
        unattended=len(tables.unattended(session)),
        **shown,
    )
    return Screen(html)


def _summary(match: Match) -> Summary:
    since = max(0, clock.now() - snapshots.load_shared(match).ready_at)
    now = activity().here(match.id).keys(), int(since) // _SLOW_SECONDS * _SLOW_SECONDS
    return get_or_set((_summary, match.id), partial(_summed_up, match, *now), (match.version, now))


def _summed_up(match: Match, here: Container[int], waited: int) -> Summary:
    lesson, state = snapshots.table_lesson(match.session), snapshots.load(match)
    view, roster = lesson.view(state, Role.TEACHER), audiences.short_names(match.session)
    winners = [standing.seat for standing in view.standings if standing.place == 1]
    seated = short_names_at(match)
    credited = table_names.credited(match, seated, view.over)
    looks = table_endings.looks_at(match)
    players = [
        Player(
            seat=seat,
            name=seated[seat.number],
            credited=credited[seat.number],
            listed=seat.student_id in roster,
            here=seat.number in here,
            awaited=seat.number in view.waiting_for,
            thinking=seat.number in view.thinking and not seat.played_by_bot,
            standing=GAMES[match.session.lesson].standing(view.game, seat.number),
            won=seat.number in winners,
            avatar=looks[seat.number].avatar,
        )
        for seat in match.seats
    ]
    progress = lesson.rules.progress(state.shared.game)
    finishers = table_endings.finishers(match, view, credited)
    return Summary(match, view, progress, waited, players, finishers)


def _unseated(session: ClassSession) -> list[Unseated]:
    seated = {seat.student_id for match in session.matches for seat in match.seats}
    here = {student.id: student for student in dealing.in_lobby(session)}
    parties = devices.parties(session) if here else []
    sharing = {
        student.id for party in parties if party[1:] and party[0].id in here for student in party
    }
    writing = mid_test.all_writing(session.class_id)
    worn = avatars.of_class(session.school_class)
    found = (
        Unseated(name, worn[each].avatar, each in here, each in sharing, each in writing)
        for each, name in audiences.short_names(session).items()
        if each not in seated
    )
    return sorted(found, key=lambda student: names.sort_key(student.name))
