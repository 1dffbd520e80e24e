"""Students' copies of a map test, on devices and on paper. Each copy is a match."""

from dataclasses import replace

from sqlalchemy import ColumnElement, select

from quizapp.core import due_dates, snapshots
from quizapp.core.database import db
from quizapp.core.models import ClassSession, Match, Seat, Student
from quizapp.core.session_kinds import MAP_TEST
from quizapp.lessons.interface import Move
from quizapp.lessons.map_test.lesson import item_of
from quizapp.lessons.map_test.sheet import Version
from quizapp.lessons.map_test.state import SEAT, Answer, Answers, Copy, Phase, Start
from quizapp.live import sessions
from quizapp.live.self_paced import handouts


def copy_of(seat: Seat) -> Copy:
    copy: Copy = snapshots.load_shared(seat.match)
    return copy


def answers_of(seat: Seat) -> Answers:
    answers: Answers = snapshots.load(seat.match, seat).seats[SEAT]
    return answers


def is_overdue(seat: Seat) -> bool:
    """Return whether the seat is in a map test that has closed with its student still writing."""
    test = seat.match.session
    closed = test.kind is MAP_TEST and due_dates.is_closed_for(test, seat.student_id)
    return closed and copy_of(seat).phase is Phase.WRITING


def begin(test: ClassSession, student: Student) -> Seat:
    """Give the student a blank copy on a device, inside the caller's transaction."""
    given = handouts.given_to(test, student)
    return _seat(test, student, Start(Copy(given.sheet, given.version, given.items)))


def go_on(seat: Seat) -> Seat:
    """Return a new copy that holds all that was typed in one that is over, late answers too."""
    copy = replace(copy_of(seat), phase=Phase.WRITING, continues=seat.match_id)
    student = db.session.get_one(Student, seat.student_id)
    return _seat(seat.match.session, student, Start(copy, answers_of(seat).with_late))


def also_belongs_in(seat: Seat, move: Move) -> Seat | None:
    """Return the newer copy that should get a late answer too, if the student has been given one.

    A device may be offline while the test closes and is handed back. What has been changed in the
    newer copy since stays.
    """
    test = seat.match.session
    if test.kind is not MAP_TEST or copy_of(seat).phase is not Phase.COLLECTED:
        return None
    latest = on_devices(test, Seat.student_id == seat.student_id).get(seat.student_id or 0, seat)
    if latest.match_id <= seat.match_id or copy_of(latest).phase is Phase.HANDED_IN:
        return None
    item = item_of(move.prompt)
    was, now = (answers_of(each).typed.get(item, Answer()).text for each in (seat, latest))
    fits = item in copy_of(latest).items and (now == was or move.value.startswith(now))
    return latest if fits else None


def paper_seat(test: ClassSession, student: Student, version: Version) -> Seat:
    """Return the seat of the student's paper, in a finished match, inside the caller's transaction.

    The caller records its marks, and then calls `attempts.choose_counted`.
    """
    if entered := papers(test, Seat.student_id == student.id).get(student.id):
        seat = entered[0]
        seat.match.snapshot = snapshots.encode(replace(copy_of(seat), version=version))
        return seat
    given = handouts.given_to(test, student)
    seat = _seat(test, student, Start(Copy(given.sheet, version, given.items, Phase.ON_PAPER)))
    seat.match.finished = True
    return seat


def papers(test: ClassSession, *which: ColumnElement[bool]) -> dict[int, tuple[Seat, Version]]:
    """Return the seat and version of each paper that has been entered, by student id."""
    return {
        student_id: (seat, copy_of(seat).version)
        for student_id, seat in _latest(test, *which, on_paper=True).items()
    }


def on_devices(test: ClassSession, *which: ColumnElement[bool]) -> dict[int, Seat]:
    """Return the seat of each student's latest copy on a device, by student id."""
    return _latest(test, *which, on_paper=False)


def _latest(test: ClassSession, *which: ColumnElement[bool], on_paper: bool) -> dict[int, Seat]:
    """Return one seat for each student. Of the two that a merge leaves, it is the one in use."""
    query = select(Seat, Match).join(Match).where(Match.session_id == test.id, *which)
    rows = db.session.execute(query.where(Match.fault.is_(None)).order_by(Match.id)).all()
    seats = [seat for seat, _ in rows if (copy_of(seat).phase is Phase.ON_PAPER) == on_paper]
    continued = {copy_of(seat).continues for seat in seats}
    seats.sort(key=lambda seat: (copy_of(seat).phase is Phase.WRITING, seat.match.counts))
    return {s.student_id: s for s in seats if s.student_id and s.match_id not in continued}


def _seat(test: ClassSession, student: Student, start: Start) -> Seat:
    match = sessions.start_match(test, sessions.new_seed(), start, [student])
    match.counts = False
    return match.seats[0]
