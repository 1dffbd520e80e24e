"""Filing a duplicate's part in some sessions under the student who is kept."""

from collections.abc import Sequence

from sqlalchemy import delete, select, update

from quizapp.core import clock, snapshots, totals
from quizapp.core.database import db
from quizapp.core.models import (
    AudienceMember,
    ClassSession,
    Correction,
    Excusal,
    Extension,
    Handout,
    Mark,
    Match,
    Seat,
    Student,
    Total,
)
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.merging import overlaps
from quizapp.features.merging.overlaps import Overlap
from quizapp.features.paper_entry import operations as paper_entry
from quizapp.features.practice import records
from quizapp.lessons.interface import Refusal, Verdict
from quizapp.lessons.quiz.merging import merge_seats
from quizapp.live import seating
from quizapp.live.self_paced import attempts

_BY_SESSION = Excusal, Total, AudienceMember, Extension, Handout


def refile(kept: Student, duplicate: Student, session_ids: Sequence[int]) -> None:
    """Leave the duplicate nothing in these sessions, inside the caller's transaction."""
    ids = kept_id, duplicate_id = kept.id, duplicate.id
    shared = overlaps.between(kept, duplicate, session_ids)
    refuse_if_playing(shared)
    for overlap in shared:
        _resolve_overlap(overlap, ids)
    _drop_earlier_extensions(ids)
    kept_has = select(Handout.session_id).filter_by(student_id=kept_id)
    second_papers = delete(Handout).where(Handout.session_id.in_(kept_has))
    db.session.execute(second_papers.filter_by(student_id=duplicate_id))
    matches = select(Match.id).where(Match.session_id.in_(session_ids))
    for column, which in (
        (Mark.student_id, Mark.match_id.in_(matches)),
        (Seat.student_id, Seat.match_id.in_(matches)),
        (ClassSession.owner_id, ClassSession.id.in_(session_ids)),
        (ClassSession.quizmaster_id, ClassSession.id.in_(session_ids)),
        *((table.student_id, table.session_id.in_(session_ids)) for table in _BY_SESSION),
    ):
        moved = update(column.class_).where(column == duplicate_id, which).values({column: kept_id})
        db.session.execute(moved.execution_options(synchronize_session=False))
    db.session.expire_all()
    records.forget(Mark.match_id.in_(matches) & (Mark.student_id == kept_id))
    for overlap in shared:
        if overlap.session.kind.assigned:
            attempts.choose_counted(overlap.session, kept_id)


def refuse_if_playing(shared: Sequence[Overlap]) -> None:
    if any(overlap.must_end_first for overlap in shared):
        raise Refusal("merge_during_lesson")


def _resolve_overlap(overlap: Overlap, student_ids: tuple[int, int]) -> None:
    """Leave the two with one seat, one mark for each question and at most one excusal and total."""
    session, excused, seats = overlap.session, overlap.excused, overlap.seats
    counting, set_aside, weightier = overlap.counting, overlap.set_aside, overlap.by_weight[0]
    if seats:
        staying, leaving = seats
        taken = [one.mark for one in counting if one.mark.student_id == leaving.student_id]
        last = max((one.mark.item for one in counting), default=0)
        if staying.match_id != leaving.match_id:
            _move_to_seat(taken, staying, after=last)
        elif session.kind.own_pace:  # The next number is kept for an answer that comes late.
            _move_to_seat(taken, staying, after=last + 1)
        elif session.kind.led:
            _merge_quiz_seats(staying, leaving, {mark.item for mark in taken})
        seating.vacate(leaving)
    for one in set_aside:
        _set_aside(one.mark)
    for student_id, part in zip(student_ids, (overlap.kept, overlap.duplicate), strict=True):
        if part is not weightier:
            _drop_lesser_part(session, student_id, student_ids)
    theirs = Excusal.session_id == session.id, Excusal.student_id.in_(student_ids)
    db.session.execute(delete(Excusal).where(*theirs))
    if excused:
        db.session.add(Excusal(session_id=session.id, student_id=student_ids[0]))


def _drop_lesser_part(session: ClassSession, student_id: int, both: tuple[int, int]) -> None:
    """Drop one student's total and paper, and what they were to be asked if the other has that."""
    totals.remove(session.id, student_id)
    if session.kind is MAP_TEST:
        paper_entry.withdraw(session, student_id)
    for table in (AudienceMember, Handout):
        theirs = select(table).where(table.session_id == session.id, table.student_id.in_(both))
        if len(db.session.scalars(theirs).all()) == len(both):
            db.session.execute(
                delete(table).filter_by(session_id=session.id, student_id=student_id)
            )


def _drop_earlier_extensions(student_ids: tuple[int, int]) -> None:
    """Keep only the later due date, where both have one for a session."""
    theirs = select(Extension).where(Extension.student_id.in_(student_ids))
    latest = {e.session_id: e.id for e in db.session.scalars(theirs.order_by(Extension.due_at))}
    earlier = Extension.student_id.in_(student_ids), Extension.id.not_in(latest.values())
    db.session.execute(delete(Extension).where(*earlier))


def _set_aside(mark: Mark) -> None:
    """Stop a mark from counting. It stays in its match, under a number that no question has."""
    mark.item = -mark.id
    db.session.add(Correction(mark_id=mark.id, verdict=Verdict.AWAY, at=clock.now()))


def _move_to_seat(moving: list[Mark], seat: Seat, after: int) -> None:
    """Move marks to the seat's match, numbered on from the seat's last question."""
    for item, mark in enumerate(moving, after + 1):
        mark.match_id, mark.item = seat.match_id, item


def _merge_quiz_seats(staying: Seat, leaving: Seat, taken: set[int]) -> None:
    outcome = merge_seats(snapshots.load(staying.match), staying.number, leaving.number, taken)
    staying.snapshot = snapshots.encode(outcome.seats[staying.number])
    staying.match.snapshot = snapshots.encode(outcome.shared)
