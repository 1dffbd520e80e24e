"""Building the screen of a match for a seat, the teacher or the projector."""

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import partial

from flask import g, url_for

from quizapp.core import audiences, avatars, clock, due_dates, marks, names, rosters, snapshots
from quizapp.core.database import db
from quizapp.core.database.cache import get_or_set
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Mark, Match, SchoolClass, Seat, Student
from quizapp.core.session_kinds import MAP_TEST
from quizapp.lesson_ui.registry import ALL_PAGES, PAGES
from quizapp.lesson_ui.solo.pages import SoloPages
from quizapp.lessons.interface import Role
from quizapp.lessons.quiz.views import PlayerView
from quizapp.lessons.solo.state import Phase
from quizapp.lessons.solo.views import SoloView
from quizapp.live import aloud, join_context, open_questions, sessions, teams, urls
from quizapp.live.presence import activity
from quizapp.live.screens import (
    Screen,
    attempt_screens,
    digest,
    fragment,
    map_test_screens,
    own_pace_screens,
    player_screens,
    quiz_standings,
    table_endings,
    table_screens,
)
from quizapp.live.self_paced import mid_test, self_study


@dataclass(frozen=True)
class ListedStudent:
    """A student on the roster. `seat` is None until they join."""

    id: int
    name: str
    seat: int | None
    here: bool
    in_test: bool
    avatar: str


def etag(seats: list[Seat], student: Student, language: str) -> str | None:
    """Return a cheap stand-in for the digest of a player's screen, or None if there is none."""
    match = seats[0].match
    session = match.session
    if not session.is_live and not _is_last_lesson(seats[0]):
        return None
    if is_quizmaster(seats[0]) or _would_give_away(seats[0]):
        return None
    shown = [
        match.id,
        match.version,
        [(seat.number, seat.seq) for seat in seats],
        student.accommodations,
        student.avatar,
    ]
    if session.kind.at_tables:
        hidden = session.ended_at and open_questions.facts_are_hidden(student)
        shown += [table_screens.short_names_at(match), session.ended_at, hidden]
        shown += [table_endings.looks_at(match), session.school_class.standings]
    elif session.ended_at or teams.lineup_of(match).team_of:
        shown.append(_classmates_digest(session.school_class))
    return digest([shown, language])


def _classmates_digest(school_class: SchoolClass) -> str:
    """Return a digest of the names and looks that a team's screen, or an ending, depends on."""

    def find() -> str:
        return digest([rosters.short_names(school_class), avatars.of_class(school_class)])

    return get_or_set((_classmates_digest, school_class.id), find)


def _is_last_lesson(seat: Seat) -> bool:
    """Return whether no lesson has followed the seat's, so that its screen stays on it."""
    session = seat.match.session
    return session.kind.holds_class and not session.shelved and not _is_called_away(seat)


def _is_called_away(seat: Seat) -> bool:
    """Return whether another lesson is live, and is for the seat's student."""
    newer = _successor(seat.match.session)
    return newer is not None and sessions.calls(newer, seat.student_id)


def for_device(seats: list[Seat]) -> Screen:
    """Return the screen of a student's device, which has several seats only at a table."""
    seat, match = seats[0], seats[0].match
    if match.session.shelved or _is_called_away(seat) or _would_give_away(seat):
        return Screen(go=url_for("student.home"))
    if match.session.kind is MAP_TEST:
        return map_test_screens.for_seat(seat)
    if due_dates.is_closed_for(match.session, seat.student_id):
        return Screen(go=url_for("my_assignments.show", session_id=match.session_id))
    if match.session.kind.at_tables:
        return table_screens.for_device(seats)
    if match.session.kind.own_pace:
        return own_pace_screens.for_seat(seat)
    pages = ALL_PAGES[match.session.lesson]
    view = snapshots.lesson_of(match).view(snapshots.load(match, seat), seat.number)
    if isinstance(view, PlayerView):
        return player_screens.for_seat(seat, view)
    if isinstance(view, SoloView) and match.session.kind.assigned:
        return attempt_screens.for_seat(seat, view)
    if isinstance(pages, SoloPages) and pages.ending and _is_last_screen(view):
        return Screen(go=pages.ending(match))
    context = {"view": view, "pages": pages, "match": match}
    if is_quizmaster(seat):
        html = fragment(f"{pages.templates}/quizmaster.html", students=_students(match), **context)
    else:
        html = fragment(f"{pages.templates}/seat.html", **context)
    return Screen(html, pages.scene(view), match.version, seat.seq)


def _is_last_screen(view: object) -> bool:
    return isinstance(view, SoloView) and view.phase is Phase.OVER


def _would_give_away(seat: Seat) -> bool:
    """Return whether the seat must wait for a map test, or for any graded question.

    Own games and practice wait for those, and so do endings, with their cards and postcards.
    """
    session = seat.match.session
    if session.kind is not MAP_TEST and mid_test.is_writing(session.class_id, seat.student_id):
        return True
    if not (session.kind.owned or (session.kind.one_match and session.ended_at)):
        return False
    student = db.session.get_one(Student, seat.student_id)
    return self_study.has_work_open(student) and self_study.in_graded_question(student)


def is_quizmaster(seat: Seat) -> bool:
    session = seat.match.session
    return session.ended_at is None and session.quizmaster_id == seat.student_id


def for_staff(match: Match, role: Role) -> Screen:
    session = match.session
    if role is Role.PROJECTOR and (newer := _successor(session)):
        return Screen(go=urls.projector_url(newer))
    if session.kind.at_tables:
        return table_screens.for_projector(match)
    if session.shelved:
        on_projector = role is Role.PROJECTOR
        html = fragment("live/put_away.html", lesson_session=session, on_projector=on_projector)
        return Screen(html, None, match.version, match.seq)
    aloud.seat_everyone(match)
    students, joining = _students(match), join_context.context(session.school_class)
    moves = match.version, match.snapshot, match.seq, [seat.seq for seat in match.seats]
    render = partial(_of_quiz, match, role, students, joining)
    if session.kind.own_pace:
        render = partial(own_pace_screens.for_staff, match, role, students=students, **joining)
    key = _of_quiz, match.id, role, bool(g.get("substitute"))
    return get_or_set(key, render, (moves, students, joining))


def _of_quiz(
    match: Match, role: Role, students: list[ListedStudent], joining: dict[str, object]
) -> Screen:
    pages = PAGES[match.session.lesson]
    state, listed = snapshots.load(match), {student.seat for student in students}
    seats = {number: seat for number, seat in state.seats.items() if number in listed}
    view = snapshots.lesson_of(match).view(replace(state, seats=seats), role)
    html = fragment(
        f"{pages.templates}/{role}.html",
        view=view,
        pages=pages,
        match=match,
        students=students,
        marked=_scores_by_item(match, students) if role is Role.TEACHER else {},
        **quiz_standings.for_staff(match),
        **joining,
    )
    return Screen(html, pages.scene(view), match.version, match.seq)


def seconds_left(match: Match, viewer: Seat | Role) -> float | None:
    if match.deadline is None:
        return None
    seat, actor = (viewer, viewer.number) if isinstance(viewer, Seat) else (None, viewer)
    ends = snapshots.lesson_of(match).time_ends(snapshots.load(match, seat), actor)
    return None if ends is None else max(0, ends - clock.now())


def _successor(session: ClassSession) -> ClassSession | None:
    """Return the class's live lesson, if it is another. A game's board shows capitals (C2)."""
    return None if session.is_live else sessions.live(session.class_id)


def _scores_by_item(match: Match, students: list[ListedStudent]) -> dict[int, Score]:
    """Return each question's score, among the students who have not been removed."""
    ids = [student.id for student in students]

    def find() -> dict[tuple[int], Score]:
        theirs = Mark.match_id == match.id, Mark.student_id.in_(ids)
        return marks.for_teacher(*theirs, excused=True).scores(Mark.item)

    found = get_or_set((_scores_by_item, match.id), find, (match.version, ids))
    return {item: score for (item,), score in found.items()}


def _students(match: Match) -> list[ListedStudent]:
    here = activity().here(match.id).keys()
    writing = mid_test.all_writing(match.session.class_id)
    session = match.session
    listed = audiences.short_names(session), avatars.of_class(session.school_class)
    version = len(match.seats), here, writing, listed
    return get_or_set((_students, match.id), lambda: _listed(match, here, writing), version)


def _listed(match: Match, here: Container[int | None], writing: set[int]) -> list[ListedStudent]:
    seats = {seat.student_id: seat.number for seat in match.seats}
    looks = avatars.of_class(match.session.school_class)
    students = (
        ListedStudent(
            each,
            name,
            seats.get(each),
            seats.get(each) in here,
            each in writing,
            looks[each].avatar,
        )
        for each, name in audiences.short_names(match.session).items()
    )
    return sorted(students, key=lambda student: names.sort_key(student.name))
