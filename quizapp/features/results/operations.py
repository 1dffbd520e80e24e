"""A quiz's results, and lists of past sessions with their scores, from marks and totals."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from flask_babel import gettext
from sqlalchemy import ColumnElement, Select, func, select

from quizapp.core import audiences, excusals, marks, retakes, rosters, snapshots, totals
from quizapp.core.database import db
from quizapp.core.marks import Score, StandingMark
from quizapp.core.models import ClassSession, Mark, Match, SchoolClass, Seat, Student
from quizapp.core.session_kinds import MAP_TEST, PRACTICE
from quizapp.features.paper_entry import piles
from quizapp.features.worksheets import operations as worksheets
from quizapp.lesson_ui.registry import ALL_PAGES
from quizapp.lessons.interface import Question, Verdict
from quizapp.lessons.map_test.state import Phase
from quizapp.live import bots, sessions, standings
from quizapp.live.self_paced import attempts, map_attempts
from quizapp.live.self_paced.attempts import Attempt, Progress
from quizapp.live.self_paced.terms import sheet_of

MISSES = (Verdict.WRONG, Verdict.UNANSWERED)


@dataclass(frozen=True)
class Item:
    """One question, with the whole class's score on it."""

    number: int
    question: Question
    lesson: str
    score: Score
    thrown_out: bool
    column: str = ""
    """Of its cell, in a map test."""

    @property
    def text(self) -> str:
        return ALL_PAGES[self.lesson].in_print(self.question)


@dataclass(frozen=True)
class Line:
    """One student on one question."""

    item: Item
    given: str
    verdict: Verdict
    number: int
    """As the student saw it: in their version of a worksheet, or as its row in a map test."""
    asked: bool = True
    """False if it was not on their test, which had fewer states or only their misses."""


@dataclass(frozen=True)
class StudentResult:
    student_id: int
    name: str
    """As the teacher's lists have it, with namesakes numbered."""
    own_name: str
    """For a page that goes home, where "Ava Bell (2)" is just Ava Bell."""
    score: Score
    points: int
    lines: tuple[Line, ...]
    version: str = ""
    """Of the paper that they handed in."""
    excused: bool = False
    """Their score is shown, but is in no average."""
    progress: Progress = Progress.DONE
    """With an assignment. One that is not done has no score."""
    total_only: bool = False
    """The teacher entered their score alone, so no line says anything."""

    @property
    def own_lines(self) -> list[Line]:
        """The lines that they were asked, in the order that they saw them."""
        return sorted((line for line in self.lines if line.asked), key=lambda line: line.number)

    @property
    def away(self) -> int:
        return sum(line.verdict is Verdict.AWAY for line in self.own_lines)


@dataclass(frozen=True)
class SessionResult:
    items: tuple[Item, ...]
    students: tuple[StudentResult, ...]
    """All whom it was for, by surname."""
    score: Score
    removed: int
    """How many removed students have marks here."""
    on_paper: bool = False
    still_to_sit: bool = False
    """Whether a student who was absent may yet get these questions on a worksheet."""
    columns: tuple[str, ...] = ()
    """Those of a map test's table."""

    def of(self, student_id: int) -> StudentResult | None:
        """Return one student's result, without any question that they may still be asked."""
        mine = next((found for found in self.students if found.student_id == student_id), None)
        if mine and self.still_to_sit and not mine.score.asked:
            return replace(mine, lines=())
        return mine


@dataclass(frozen=True)
class _Numbering:
    """How one student's questions were numbered."""

    numbers: Mapping[int, int]
    """By item. It lacks those that they were not asked."""
    version: str = ""


def of_session(session: ClassSession, only: Student | None = None) -> SessionResult:
    """Return a quiz's or a map test's results, by question and by student.

    With `only`, no classmate's marks are read, and the results are as if that student were alone.
    """
    marked = [Mark.student_id == only.id] if only else []
    seated = [Seat.student_id == only.id] if only else []
    names, on_paper = rosters.full_names(session.school_class), session.kind.on_paper
    stored = marks.for_teacher(Match.session_id == session.id, *marked, excused=True).standing()
    shown = {(mark.student_id, mark.item): mark for mark in stored if mark.student_id in names}
    items, entered = _items(session, list(shown.values())), totals.in_session(session.id)
    played = [] if session.kind.self_paced else session.matches
    points = dict(won for match in played for won in standings.points(match).items())
    excused = excusals.excused_in(session)
    made = attempts.by_student(session, *seated) if session.kind.assigned else None
    numberings = _numberings(session, made or {})

    def result_of(student: Student) -> StudentResult:
        theirs, total = [shown.get((student.id, i.number)) for i in items], entered.get(student.id)
        score = total or Score.of(filter(None, theirs))
        usual = _Numbering({item.number: item.number for item in items})
        seen = _Numbering({}) if total else numberings.get(student.id, usual)
        only = audiences.items_for(session, student.id) or seen.numbers
        lines = tuple(
            _line(item, mark, seen.numbers.get(item.number) if item.number in only else None)
            for item, mark in zip(items, theirs, strict=True)
        )
        return StudentResult(
            student_id=student.id,
            name=names[student.id],
            own_name=student.name,
            score=score,
            points=cards(session, points.get(student.id, 0), score),
            lines=lines,
            version=seen.version,
            excused=student.id in excused,
            progress=Progress.DONE if made is None else attempts.progress(made[student.id]),
            total_only=total is not None,
        )

    students = tuple(result_of(each) for each in audiences.roster(session) if only in (None, each))
    removed = {*entered, *(mark.student_id for mark in stored)} - set(names)
    still_to_sit = on_paper or bool(worksheets.copy_of(session) or retakes.of_test(session))
    score = Score.pooled(student.score for student in students if not student.excused)
    columns = sheet_of(session).columns if session.kind is MAP_TEST else ()
    return SessionResult(items, students, score, len(removed), on_paper, still_to_sit, columns)


def _numberings(session: ClassSession, made: Mapping[int, list[Attempt]]) -> dict[int, _Numbering]:
    """Return how each worksheet that is in, or each map test that counts, was numbered."""
    found = {}
    if session.kind.on_paper:
        sheets = worksheets.sheets_of(session)
        for seat in session.matches[0].seats:
            if seat.student_id and (entry := piles.entered_at(seat)):
                found[seat.student_id] = _Numbering(sheets.numbers(entry.version), entry.version)
    elif session.kind is MAP_TEST:
        for student_id, theirs in made.items():
            for copy in (map_attempts.copy_of(a.seat) for a in theirs if a.match.counts):
                numbers = {cell.item: row.number for row in copy.rows for cell in row.cells}
                version = copy.version if copy.phase is Phase.ON_PAPER else ""
                found[student_id] = _Numbering(numbers, version)
    return found


def cards(session: ClassSession, won: int, score: Score) -> int:
    """Count a card for each mark that stands as right, or in a race only for those won (Q3)."""
    if session.kind.at_tables or session.kind is MAP_TEST:
        return won
    with suppress(snapshots.Unreadable):
        if not session.kind.self_paced and worksheets.quiz_of(session).settings.race:
            return min(won, score.right)
    return score.right


def _items(session: ClassSession, found: list[StandingMark]) -> tuple[Item, ...]:
    by_item = defaultdict(list)
    for mark in found:
        by_item[mark.item].append(mark)
    cells, items = sheet_of(session).cells if session.kind is MAP_TEST else (), []
    for number, group in by_item.items():
        thrown_out = any(mark.verdict is Verdict.THROWN_OUT for mark in group)
        question, column = group[0].question, cells[number - 1].column if cells else ""
        items.append(Item(number, question, session.lesson, Score.of(group), thrown_out, column))
    return tuple(items)


def _line(item: Item, mark: StandingMark | None, number: int | None) -> Line:
    """Return a student's line. With no number, they were not asked."""
    if mark is None or mark.verdict is Verdict.AWAY:
        verdict = Verdict.THROWN_OUT if item.thrown_out and number else Verdict.AWAY
        return Line(item, "", verdict, number or item.number, asked=number is not None)
    return Line(item, mark.given, mark.verdict, number or item.number)


def with_excusal(name: str, excused: bool) -> str:
    return str(gettext("%(name)s (excused)", name=name)) if excused else name


def of_class(school_class: SchoolClass) -> list[tuple[ClassSession, Score]]:
    """Return every lesson in which somebody was marked or a game was dealt, the newest first."""
    held, shown = sessions.history(school_class), rosters.full_names(school_class)
    marked, counted = totals.pooled_with_marks([session.id for session in held], shown)
    return [
        (session, counted.get(session.id, Score()))
        for session in held
        if _has_score(session, marked) or (session.kind.at_tables and session.matches)
    ]


def of_student(
    student: Student, for_teacher: bool = False, among: Collection[int] | None = None
) -> list[tuple[ClassSession, Score]]:
    """Return the sessions in which the student was marked or sat at a table, but for practice.

    With `among`, no other session is read.
    """
    seated = _attended(student, ClassSession)
    if among is not None:
        matches = select(Match.id).where(Match.session_id.in_(among))
        seated = seated.where(Seat.match_id.in_(matches.correlate(None)))
    found = db.session.scalars(seated).unique().all()
    in_them = marks.in_sessions([session.id for session in found])
    if for_teacher:
        seen = marks.for_teacher(Mark.student_id == student.id, in_them, excused=True)
    else:
        seen = marks.for_student(student.id, in_them, excused=True)
    marked = {key[0]: score for key, score in seen.scores(Match.session_id).items()}
    marked |= totals.of_student(student.id, for_teacher)
    return [
        (session, marked.get(session.id, Score()))
        for session in sorted(found, key=lambda session: (-session.started_at, session.id))
        if _has_score(session, marked) or session.kind.at_tables
    ]


def latest_of(student: Student, count: int) -> tuple[set[int], bool]:
    """Return the ids of the sessions of the student's last seats, and whether they have had more.

    A test and its retakes make one grade, so any of them brings in the others.
    """
    columns = _attended(student, func.coalesce(ClassSession.retake_of_id, ClassSession.id))
    tests = db.session.scalars(columns.order_by(Seat.id.desc()).limit(count + 1)).all()
    again = select(ClassSession.id).where(ClassSession.retake_of_id.in_(tests[:count]))
    return {*tests[:count], *db.session.scalars(again)}, len(tests) > count


def _attended(student: Student, column: Any) -> Select[Any]:
    seats = select(column).select_from(Seat).join(Match).join(ClassSession)
    theirs = Seat.student_id == student.id, seat_was_attended()
    return seats.where(*theirs, ClassSession.kind != PRACTICE)


def seat_was_attended() -> ColumnElement[bool]:
    """Match every seat but one that a bot kept, from first to last, for a student who was away."""
    return (Seat.seq > 0) | (Seat.stand_in != bots.StandIn.UNTIL_BACK)


def _has_score(session: ClassSession, marked: Mapping[int, Score]) -> bool:
    """Return whether it has marks. A paper that was taken back out has none."""
    score = marked.get(session.id)
    return score is not None and bool(score.asked or not session.kind.on_paper)
