"""Making one student of two records that belong to the same child. No mark is deleted."""

from dataclasses import dataclass
from functools import partial

from sqlalchemy import delete, select, update

from quizapp.core import clock, sign_ins, snapshots, totals
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.models import (
    AudienceMember,
    Badge,
    ClassSession,
    Correction,
    Excusal,
    Extension,
    Handout,
    KeptCard,
    Mark,
    Match,
    Seat,
    SignIn,
    Student,
    Total,
)
from quizapp.core.session_kinds import MAP_TEST, PRACTICE
from quizapp.features.album import badges, cards
from quizapp.features.merging import overlaps
from quizapp.features.merging.overlaps import Overlap
from quizapp.features.paper_entry import operations as paper_entry
from quizapp.features.practice import records
from quizapp.lessons.interface import Refusal, Time, Verdict
from quizapp.lessons.quiz.merging import merge_seats
from quizapp.lessons.solo.lesson import END
from quizapp.live import bots, play, seating, sessions
from quizapp.live.presence import activity
from quizapp.live.self_paced import attempts

_SWITCHES = (
    "fewer_choices",
    "any_spelling",
    "larger_text",
    "read_aloud",
    "word_bank",
    "fewer_states",
)
_STUDENT_COLUMNS = (
    Mark.student_id,
    Seat.student_id,
    Excusal.student_id,
    Total.student_id,
    AudienceMember.student_id,
    Extension.student_id,
    Handout.student_id,
    KeptCard.student_id,
    Badge.student_id,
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
        albums = [cards.of_student(student) for student in (kept, duplicate)]
        records.forget(Mark.student_id.in_(ids))
        for overlap in planned.overlaps:
            _resolve_overlap(overlap, ids)
        _end_older_rounds(ids)
        _combine_details(planned)
        _move_sign_ins(kept, duplicate)
        _drop_earlier_extensions(ids)
        kept_has = select(Handout.session_id).filter_by(student_id=kept.id)
        second_papers = delete(Handout).where(Handout.session_id.in_(kept_has))
        db.session.execute(second_papers.filter_by(student_id=duplicate.id))
        for column in _STUDENT_COLUMNS:
            moved = update(column.class_).where(column == duplicate.id)
            db.session.execute(moved.values({column: kept.id}))
        db.session.execute(delete(Student).filter_by(id=duplicate.id))
        badges.drop_repeats(kept.id)
        db.session.expire_all()
        for overlap in planned.overlaps:
            if overlap.session.kind.assigned:
                attempts.choose_counted(overlap.session, kept.id)
        cards.keep_best(kept, albums)
        _refresh_screens(kept)
        if live := sessions.live(kept.class_id):
            after_commit(partial(activity().lobbies.left, live.id, ids[1]))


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


def _combine_details(planned: Plan) -> None:
    """Give the kept student what only the duplicate had, and every accommodation of either."""
    kept, duplicate = planned.kept, planned.duplicate
    kept.number = planned.number
    kept.team = duplicate.team if kept.team is None else kept.team
    kept.avatar, kept.truck = kept.avatar or duplicate.avatar, kept.truck or duplicate.truck
    kept.removed = kept.removed and duplicate.removed
    kept.time = max(kept.time, duplicate.time, key=list(map(str, Time)).index)
    if kept.language == "en":
        kept.language = duplicate.language
    for switch in _SWITCHES:
        setattr(kept, switch, getattr(kept, switch) or getattr(duplicate, switch))


def _move_sign_ins(kept: Student, duplicate: Student) -> None:
    """Let a browser that signed in with the duplicate's pictures carry on as the kept student.

    As when anybody signs in with pictures, that ends their sign-ins by name and as a guest.
    """
    lesser = SignIn.only_session_id.is_not(None) | SignIn.host_id.is_not(None)
    theirs = SignIn.student_id == duplicate.id
    sign_ins.revoke(theirs, lesser | (SignIn.expires_at <= clock.now()))
    if db.session.scalar(select(SignIn.id).where(theirs).limit(1)):
        sign_ins.revoke(SignIn.student_id == kept.id, lesser)
        db.session.execute(update(SignIn).where(theirs).values(student_id=kept.id))


def _end_older_rounds(student_ids: tuple[int, int]) -> None:
    """Keep only the latest unfinished practice round of each lesson."""
    query = select(Match).join(ClassSession).filter_by(kind=PRACTICE, ended_at=None)
    theirs = query.where(ClassSession.owner_id.in_(student_ids)).order_by(Match.id.desc())
    lessons = set()
    for match in db.session.scalars(theirs).all():
        if match.session.lesson in lessons:
            play.command(match, END)
        lessons.add(match.session.lesson)


def _refresh_screens(student: Student) -> None:
    """Refresh the screens of what the student is still playing."""
    query = select(Match).join(Seat).join(ClassSession).where(Seat.student_id == student.id)
    for match in db.session.scalars(query.where(ClassSession.ended_at.is_(None))).all():
        if match.session.in_progress:
            bots.occupant_changed(match)
