"""Making one student of two records that belong to the same child. No mark is deleted."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import msgspec
from sqlalchemy import select, update

from quizapp.core import clock, sign_ins, snapshots
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.models import (
    DELETED_STUDENTS,
    Badge,
    ClassSession,
    Handout,
    KeptCard,
    Mark,
    Match,
    Merge,
    Seat,
    SignIn,
    Student,
)
from quizapp.core.session_kinds import PRACTICE
from quizapp.features.album import badges, cards
from quizapp.features.merging import overlaps, refiling
from quizapp.features.merging.overlaps import Overlap
from quizapp.features.privacy import hiding, purging, record_counts, turns
from quizapp.features.privacy.turns import Turns
from quizapp.lessons.interface import Refusal, Time
from quizapp.lessons.practice.cards import Card
from quizapp.lessons.solo.lesson import END
from quizapp.live import bots, play, sessions
from quizapp.live.presence import activity

_SWITCHES = (
    "fewer_choices",
    "any_spelling",
    "larger_text",
    "read_aloud",
    "word_bank",
    "fewer_states",
)
_SESSIONS_AT_ONCE = 10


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

    `kept` has the same name, pictures and card afterwards. One transaction hides the duplicate and
    hands over what is in play. The past follows in short ones, which a restart takes up again.
    """
    ids, class_id = (kept.id, duplicate.id), kept.class_id
    for earlier in unfinished(class_id):
        turns.take(earlier)
    _refuse_unless_classmates(ids)
    hiding.refuse_newer_formats(duplicate)
    refiling.refuse_if_playing(overlaps.between(kept, duplicate, _current_sessions(class_id)))
    won = [card for student in (kept, duplicate) for card in cards.of_student(student).won]
    with write_transaction(class_id):
        _refuse_unless_classmates(ids)  # Another request may have had the writer first.
        _end_older_rounds(ids)
        refiling.refile(kept, duplicate, _current_sessions(class_id))
        _combine_details(Plan(kept, duplicate, []))
        _move_sign_ins(kept, duplicate)
        for table in (KeptCard, Badge):
            db.session.execute(update(table).filter_by(student_id=ids[1]).values(student_id=ids[0]))
        badges.drop_repeats(kept.id)
        _refresh_screens(kept)
        if live := sessions.live(class_id):
            after_commit(partial(activity().lobbies.left, live.id, ids[1]))
        db.session.add(Merge(kept_id=ids[0], duplicate_id=ids[1], cards=snapshots.encode(won)))
        hiding.hide_student(duplicate, hiding.new_deleted_class(kept.school_class))
    turns.take(_finish(*ids))


def unfinished(class_id: int | None = None) -> list[Turns]:
    """Return the work that is left of each merge, in one class or in all."""
    query = select(Merge.kept_id, Merge.duplicate_id).join(Student, Student.id == Merge.kept_id)
    query = query if class_id is None else query.where(Student.class_id == class_id)
    return [_finish(*ids) for ids in db.session.execute(query.order_by(Merge.id))]


def _current_sessions(class_id: int) -> Sequence[int]:
    query = select(ClassSession.id).filter_by(class_id=class_id).where(hiding.is_current())
    return db.session.scalars(query).all()


def _refuse_unless_classmates(ids: tuple[int, int]) -> None:
    """Refuse students who are in different classes, deleted, or in the middle of a merge."""
    free = Student.id.not_in(DELETED_STUDENTS), Student.id.not_in(select(Merge.kept_id))
    classes = db.session.scalars(select(Student.class_id).where(Student.id.in_(ids), *free)).all()
    if len(classes) != len(ids) or classes[0] != classes[1]:
        raise Refusal("not_found")


def _finish(kept_id: int, duplicate_id: int) -> Turns:
    """Hand over the duplicate's past, and remove them. It ends early if `kept` is deleted."""
    this = select(Merge).filter_by(duplicate_id=duplicate_id)
    if (begun := db.session.scalar(this)) is None:
        return
    won = msgspec.json.decode(begun.cards, type=list[Card])
    kept, duplicate = (db.session.get_one(Student, each) for each in (kept_id, duplicate_id))
    classes = class_id, deleted_id = kept.class_id, duplicate.class_id

    def refile(session_ids: Sequence[int]) -> None:
        if db.session.scalar(this):
            duplicate.class_id = class_id  # Or their marks could not be read.
            refiling.refile(kept, duplicate, session_ids)
            duplicate.class_id = deleted_id

    printed = select(Handout.session_id).filter_by(student_id=duplicate_id)
    theirs = record_counts.took_part(duplicate) | ClassSession.id.in_(printed)
    past, shared = (
        {*db.session.scalars(select(ClassSession.id).where(which))}
        for which in (theirs, theirs & record_counts.took_part(kept))
    )
    yield from turns.in_turns(classes, sorted(past - shared), _SESSIONS_AT_ONCE, refile)
    yield from turns.in_turns(classes, sorted(shared), 1, refile)
    missing = cards.lacking(kept, won) if db.session.scalar(this) else []
    with write_transaction(*classes):
        if begun := db.session.scalar(this):
            cards.store({kept_id: missing})
            in_no_match = update(Mark).filter_by(student_id=duplicate_id, match_id=None)
            db.session.execute(in_no_match.values(student_id=kept_id))
            db.session.delete(begun)
    yield
    yield from purging.purge(deleted_id)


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
