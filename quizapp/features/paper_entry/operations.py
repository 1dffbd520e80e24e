"""Turning the teacher's graded papers into marks and totals."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import time

from quizapp.core import clock, marks, school_time, totals
from quizapp.core.database import write_transaction
from quizapp.core.models import ClassSession, Match, Seat, Student
from quizapp.features.paper_entry import piles
from quizapp.features.paper_entry.piles import Paper, Pile
from quizapp.lessons.interface import Marked, Refusal, Remarked, Verdict
from quizapp.lessons.quiz.paper import Entry, Version
from quizapp.live.self_paced import map_attempts

Verdicts = Mapping[int, Verdict]
"""By item."""

_MIDDAY = time(12)


@dataclass(frozen=True)
class Edit:
    """A student's row when the page was opened, and now. None means not handed in."""

    was: Entry | None
    now: Entry | None
    replaces_device: bool = False
    """The teacher has agreed that the paper counts instead of the student's copy on a device."""


class ConflictError(Exception):
    """Nothing was saved, since it would replace work that the teacher may not have seen."""

    def __init__(self, overtaken: set[int], on_devices: set[int]) -> None:
        super().__init__(overtaken, on_devices)
        self.overtaken = overtaken
        """The students whose papers somebody else changed meanwhile."""
        self.on_devices = on_devices


def entries(session: ClassSession) -> dict[int, Entry]:
    """Return the papers that are in, by student id, with every correction applied."""
    pile = piles.of_session(session)
    return {key: entry for key, paper in pile.papers.items() if (entry := pile.saved(paper))}


def enter(
    session: ClassSession, student: Student, verdicts: Verdicts, version: str | None = None
) -> None:
    """Enter or replace one paper. The items that `verdicts` leaves out are right."""
    with write_transaction(session.class_id):
        pile, paper, usual = _paper_of(session, student)
        entry = pile.layout(paper, Version(version or usual)).entry(verdicts)
        _apply(pile, paper, Edit(pile.saved(paper), entry))


def enter_total(session: ClassSession, student: Student, points: float) -> None:
    """Enter or replace one paper as a total alone."""
    with write_transaction(session.class_id):
        pile, paper, usual = _paper_of(session, student)
        _apply(pile, paper, Edit(pile.saved(paper), Entry(usual, total=round(2 * points))))


def _paper_of(session: ClassSession, student: Student) -> tuple[Pile, Paper, Version]:
    pile = piles.of_session(session)
    if (paper := pile.papers.get(student.id)) is None:
        raise Refusal("not_found")
    return pile, paper, paper.version or paper.printed or Version.A


def save(session: ClassSession, edits: Mapping[int, Edit]) -> None:
    """Store only what the teacher changed, so that any other correction stands. All or none."""
    with write_transaction(session.class_id):
        pile, conflict = piles.of_session(session), ConflictError(set(), set())
        for student_id, paper in pile.papers.items():
            edit, saved = edits.get(student_id), pile.saved(paper)
            if edit is None or edit.now in (edit.was, saved):
                continue
            if not _fits(pile, paper, edit, saved):
                # A form that is sent twice finds its work done, though corrected since.
                if edit.now is None or edit.now != paper.last_entered:
                    conflict.overtaken.add(student_id)
            elif paper.on_device and saved is None and not edit.replaces_device:
                conflict.on_devices.add(student_id)
            else:
                _apply(pile, paper, edit)
        if conflict.overtaken or conflict.on_devices:
            raise conflict


def withdraw(test: ClassSession, student_id: int) -> None:
    """Take out a student's paper for a map test, if one is in, even if they have been removed."""
    for seat, _ in map_attempts.papers(test, Seat.student_id == student_id).values():
        theirs = marks.for_teacher(Match.id == seat.match_id, excused=True, every_attempt=True)
        for mark in theirs.standing():
            marks.correct(seat, Remarked(seat.number, mark.item, Verdict.AWAY), clock.now())
        piles.vacate(seat)


def _fits(pile: Pile, paper: Paper, edit: Edit, saved: Entry | None) -> bool:
    """Return whether the edit leaves alone all that others have changed since it was begun."""
    was, now = edit.was, edit.now
    if was == saved:
        return True
    if not (was and now and saved):
        return False
    if any(one.total is not None or one.version != was.version for one in (was, now, saved)):
        return False
    positions = (box.position for box in pile.layout(paper, was.version).boxes)
    return all(len({one.verdict(at) for one in (was, now, saved)}) < 3 for at in positions)


def _apply(pile: Pile, paper: Paper, edit: Edit) -> None:
    now, out_of = edit.now, pile.out_of(paper)
    totals.remove(pile.session.id, paper.student.id)
    if paper.seat and (now is None or now.total is not None):
        _mark(pile, paper, paper.seat, dict.fromkeys(paper.verdicts, Verdict.AWAY))
        pile.take_out(paper, paper.seat)
    if now:
        seat = pile.take_in(paper, now)
        if now.total is None:
            _mark(pile, paper, seat, _changes(pile, paper, edit.was, now))
        elif out_of and 0 <= now.total <= 2 * out_of:
            totals.store(pile.session.id, paper.student.id, now.total, out_of)
        else:
            raise Refusal("paper_not_total", most=out_of)
    pile.settle(paper)


def _changes(pile: Pile, paper: Paper, was: Entry | None, now: Entry) -> Verdicts:
    before = pile.layout(paper, was.version).verdicts(was) if was else {}
    after = pile.layout(paper, now.version).verdicts(now)
    return {item: verdict for item, verdict in after.items() if verdict is not before.get(item)}


def _mark(pile: Pile, paper: Paper, seat: Seat, changes: Verdicts) -> None:
    now, taken_at = clock.now(), _taken_at(pile.session)
    for item, verdict in sorted(changes.items()):
        if item not in paper.verdicts:
            marks.record(
                seat, Marked(seat.number, item, pile.questions[item - 1], "", verdict, taken_at)
            )
            if item in pile.thrown_out:
                marks.correct(seat, Remarked(seat.number, item, Verdict.THROWN_OUT), now)
        elif paper.verdicts[item] not in (verdict, Verdict.THROWN_OUT):
            marks.correct(seat, Remarked(seat.number, item, verdict), now)


def _taken_at(session: ClassSession) -> float:
    """Return when mastery counts a paper: on its session's day if that is past, and else now."""
    zone = session.school_class.teacher.zone
    if session.day >= school_time.today(zone):
        return clock.now()
    return school_time.moment_of(session.day, _MIDDAY, zone)
