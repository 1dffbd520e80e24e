"""Making one student of two records that belong to the same child. No mark is deleted."""

from dataclasses import dataclass
from functools import partial

from sqlalchemy import delete, select, update

from quizapp.core import clock, sign_ins, snapshots
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.models import (
    ClassSession,
    Correction,
    Excusal,
    Mark,
    Match,
    Seat,
    SignIn,
    Student,
)
from quizapp.features.merging import overlaps
from quizapp.features.merging.overlaps import Overlap
from quizapp.features.practice import records
from quizapp.features.privacy import operations as erasing
from quizapp.lessons.interface import Refusal, Time, Verdict
from quizapp.lessons.quiz.merging import merge_seats
from quizapp.lessons.registry import SOLOS
from quizapp.lessons.solo.lesson import END
from quizapp.live import bots, play, sessions
from quizapp.live.presence import activity
from quizapp.live.self_paced import attempts

_SWITCHES = ("fewer_choices", "any_spelling", "larger_text", "read_aloud")
_OWNERS = (
    Mark.student_id,
    Seat.student_id,
    Excusal.student_id,
    ClassSession.owner_id,
    ClassSession.quizmaster_id,
)


@dataclass(frozen=True)
class Plan:
    """What a merge would do."""

    kept: Student
    duplicate: Student
    overlaps: list[Overlap]

    @property
    def number(self) -> str:
        return self.kept.number or self.duplicate.number

    @property
    def must_wait(self) -> bool:
        return any(overlap.must_end_first for overlap in self.overlaps)


def plan(kept: Student, duplicate: Student) -> Plan:
    """Work out the merge, and change nothing."""
    if kept.id == duplicate.id or kept.class_id != duplicate.class_id:
        raise Refusal("not_found")
    return Plan(kept, duplicate, overlaps.between(kept, duplicate))


def merge(kept: Student, duplicate: Student) -> None:
    """Give `kept` all that `duplicate` has, and delete `duplicate`.

    `kept` has the same name, pictures and card afterwards.
    """
    ids = kept.id, duplicate.id
    with write_transaction():
        if not all(db.session.scalar(select(Student.id).filter_by(id=each)) for each in ids):
            raise Refusal("not_found")  # Another request had the writer first.
        planned = plan(kept, duplicate)
        if planned.must_wait:
            raise Refusal("merge_during_lesson")
        records.forget(Mark.student_id.in_(ids))
        for overlap in planned.overlaps:
            _settle(overlap, ids)
        _combine_details(planned)
        _move_sign_ins(kept, duplicate)
        for column in _OWNERS:
            moved = update(column.class_).where(column == duplicate.id)
            db.session.execute(moved.values({column: kept.id}))
        db.session.execute(delete(Student).filter_by(id=duplicate.id))
        db.session.expire_all()
        for overlap in planned.overlaps:
            if sessions.is_assigned(overlap.session):
                attempts.choose_counted(overlap.session, kept.id)
        _carry_on(kept)
        if live := sessions.live(kept.class_id):
            after_commit(partial(activity().lobbies.left, live.id, ids[1]))


def _settle(overlap: Overlap, student_ids: tuple[int, int]) -> None:
    """Leave the two with one seat, one mark for each question and at most one excusal."""
    session, excused, seats = overlap.session, overlap.excused, overlap.seats
    counting, set_aside = overlap.counting, overlap.set_aside
    if seats:
        staying, leaving = seats
        taken = [one.mark for one in counting if one.mark.student_id == leaving.student_id]
        if staying.match_id != leaving.match_id:
            _move_to_table(taken, staying, after=max((c.mark.item for c in counting), default=0))
        elif not (sessions.at_tables(session) or sessions.on_paper(session)):
            _merge_quiz_seats(staying, leaving, {mark.item for mark in taken})
        erasing.vacate(leaving)
    for one in set_aside:
        _set_aside(one.mark)
    theirs = Excusal.session_id == session.id, Excusal.student_id.in_(student_ids)
    db.session.execute(delete(Excusal).where(*theirs))
    if excused:
        db.session.add(Excusal(session_id=session.id, student_id=student_ids[0]))


def _set_aside(mark: Mark) -> None:
    """It stays in its match, under a number that no question has, and does not count."""
    mark.item = -mark.id
    db.session.add(Correction(mark_id=mark.id, verdict=Verdict.AWAY, at=clock.now()))


def _move_to_table(moving: list[Mark], seat: Seat, after: int) -> None:
    """Each table numbers its own questions, so these follow on from the seat's last."""
    for item, mark in enumerate(moving, after + 1):
        mark.match_id, mark.item = seat.match_id, item


def _merge_quiz_seats(staying: Seat, leaving: Seat, taken: set[int]) -> None:
    outcome = merge_seats(snapshots.load(staying.match), staying.number, leaving.number, taken)
    staying.snapshot = snapshots.encode(outcome.seats[staying.number])
    staying.match.snapshot = snapshots.encode(outcome.shared)


def _combine_details(planned: Plan) -> None:
    """The child has every accommodation that either record had."""
    kept, duplicate = planned.kept, planned.duplicate
    kept.number = planned.number
    kept.removed = kept.removed and duplicate.removed
    kept.time = max(kept.time, duplicate.time, key=list(map(str, Time)).index)
    if kept.language == "en":
        kept.language = duplicate.language
    for switch in _SWITCHES:
        setattr(kept, switch, getattr(kept, switch) or getattr(duplicate, switch))


def _move_sign_ins(kept: Student, duplicate: Student) -> None:
    """A browser that signed in with the duplicate's pictures carries on as the kept student.

    As when anybody signs in with pictures, that ends their sign-ins by name and as a guest.
    """
    lesser = SignIn.only_session_id.is_not(None) | SignIn.host_id.is_not(None)
    theirs = SignIn.student_id == duplicate.id
    sign_ins.revoke(theirs, lesser | (SignIn.expires_at <= clock.now()))
    if db.session.scalar(select(SignIn.id).where(theirs).limit(1)):
        sign_ins.revoke(SignIn.student_id == kept.id, lesser)
        db.session.execute(update(SignIn).where(theirs).values(student_id=kept.id))


def _carry_on(student: Student) -> None:
    """Redraw what is still being played, and keep only the latest unfinished round of each kind."""
    query = select(Match).join(Seat).join(ClassSession).where(Seat.student_id == student.id)
    unfinished = query.where(ClassSession.ended_at.is_(None)).order_by(Match.id.desc())
    rounds = set()
    for match in db.session.scalars(unfinished).all():
        if match.session.lesson in rounds:
            play.command(match, END)
        elif match.session.lesson in SOLOS:
            rounds.add(match.session.lesson)
        bots.occupant_changed(match)
