"""A quiz's results, and lists of past sessions with their scores, all from marks alone."""

from collections import defaultdict
from dataclasses import dataclass, replace

from flask_babel import gettext
from sqlalchemy import ColumnElement, select

from quizapp.core import excusals, marks, retakes, rosters
from quizapp.core.database import db
from quizapp.core.marks import Score, StandingMark
from quizapp.core.models import ClassSession, Mark, Match, SchoolClass, Seat, Student
from quizapp.core.session_kinds import PRACTICE
from quizapp.features.worksheets import operations as worksheets
from quizapp.features.worksheets import paper_marks
from quizapp.lesson_ui.registry import ALL_PAGES
from quizapp.lessons.interface import Question, Verdict
from quizapp.live import bots, sessions
from quizapp.live.self_paced import attempts
from quizapp.live.self_paced.attempts import Progress
from quizapp.live.standings import standings


@dataclass(frozen=True)
class Item:
    """One question, with the whole class's score on it."""

    number: int
    question: Question
    lesson: str
    score: Score
    thrown_out: bool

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
    """As the student saw it. On version B of a worksheet, that is not the item's number."""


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
    """Of the worksheet that they handed in."""
    excused: bool = False
    """Their score is shown, but is in no average."""
    progress: Progress = Progress.DONE
    """With an assignment. One that is not done has no score."""

    @property
    def away(self) -> int:
        return sum(line.verdict is Verdict.AWAY for line in self.lines)


@dataclass(frozen=True)
class SessionResult:
    items: tuple[Item, ...]
    students: tuple[StudentResult, ...]
    """The whole roster, by surname."""
    score: Score
    removed: int
    """How many removed students have marks here."""
    on_paper: bool = False
    still_to_sit: bool = False
    """Whether a student who was absent may yet get these questions on a worksheet."""

    def of(self, student_id: int) -> StudentResult | None:
        """Return one student's result, without any question that they may still be asked."""
        mine = next((found for found in self.students if found.student_id == student_id), None)
        if mine and self.still_to_sit and not mine.score.asked:
            return replace(mine, lines=())
        return mine


def of_session(session: ClassSession) -> SessionResult:
    """Return a quiz's results, by question and by student."""
    names, on_paper = rosters.full_names(session.school_class), session.kind.on_paper
    stored = marks.for_teacher(Match.session_id == session.id, excused=True).standing()
    shown = {(mark.student_id, mark.item): mark for mark in stored if mark.student_id in names}
    items = _items(session, list(shown.values()))
    played = [] if session.kind.self_paced else session.matches
    points = {place.student_id: place.points for match in played for place in standings(match)}
    excused = excusals.excused_in(session)
    versions = paper_marks.versions(session) if on_paper else {}
    numbers = {v: worksheets.sheets_of(session).numbers(v) for v in set(versions.values())}
    made = attempts.by_student(session) if session.kind.assigned else None

    def result_of(student: Student) -> StudentResult:
        theirs = [shown.get((student.id, item.number)) for item in items]
        score, version = Score.of(filter(None, theirs)), versions.get(student.id)
        lines = tuple(
            _line(item, mark, numbers[version][item.number] if version else item.number)
            for item, mark in zip(items, theirs, strict=True)
        )
        return StudentResult(
            student_id=student.id,
            name=names[student.id],
            own_name=student.name,
            score=score,
            points=cards(session, points.get(student.id, 0), score),
            lines=lines,
            version=version or "",
            excused=student.id in excused,
            progress=Progress.DONE if made is None else attempts.progress(made[student.id]),
        )

    students = tuple(map(result_of, rosters.roster(session.school_class)))
    removed = {mark.student_id for mark in stored} - set(names)
    still_to_sit = on_paper or bool(worksheets.copy_of(session) or retakes.of_test(session))
    score = Score.pooled(student.score for student in students if not student.excused)
    return SessionResult(items, students, score, len(removed), on_paper, still_to_sit)


def cards(session: ClassSession, won: int, score: Score) -> int:
    """Count a card for each mark that stands as right, or in a race only for those won (Q3)."""
    if session.kind.at_tables:
        return won
    is_race = not session.kind.self_paced and worksheets.quiz_of(session).settings.race
    return min(won, score.right) if is_race else score.right


def _items(session: ClassSession, found: list[StandingMark]) -> tuple[Item, ...]:
    by_item = defaultdict(list)
    for mark in found:
        by_item[mark.item].append(mark)
    items = []
    for number, group in by_item.items():
        thrown_out = any(mark.verdict is Verdict.THROWN_OUT for mark in group)
        items.append(Item(number, group[0].question, session.lesson, Score.of(group), thrown_out))
    return tuple(items)


def _line(item: Item, mark: StandingMark | None, number: int) -> Line:
    if mark is None or mark.verdict is Verdict.AWAY:
        return Line(item, "", Verdict.THROWN_OUT if item.thrown_out else Verdict.AWAY, number)
    return Line(item, mark.given, mark.verdict, number)


def with_excusal(name: str, excused: bool) -> str:
    return str(gettext("%(name)s (excused)", name=name)) if excused else name


def of_class(school_class: SchoolClass) -> list[tuple[ClassSession, Score]]:
    """Return every lesson in which somebody was marked or a game was dealt, the newest first."""
    theirs = Mark.student_id.in_(rosters.full_names(school_class))
    marked = marks.for_teacher(theirs, excused=True).scores(Match.session_id)
    counted = marks.for_teacher(theirs).scores(Match.session_id)
    return [
        (session, counted.get((session.id,), Score()))
        for session in sessions.history(school_class)
        if _has_score(session, marked) or (session.kind.at_tables and session.matches)
    ]


def of_student(student: Student, for_teacher: bool = False) -> list[tuple[ClassSession, Score]]:
    """Return the sessions in which the student was marked or sat at a table, but for practice."""
    if for_teacher:
        seen = marks.for_teacher(Mark.student_id == student.id, excused=True)
    else:
        seen = marks.for_student(student.id, excused=True)
    marked = seen.scores(Match.session_id)
    seats = select(Match.session_id).join(Seat).where(Seat.student_id == student.id)
    seats = seats.where(seat_was_attended())
    seated = select(ClassSession).where(ClassSession.id.in_(seats), ClassSession.kind != PRACTICE)
    return [
        (session, marked.get((session.id,), Score()))
        for session in db.session.scalars(seated.order_by(ClassSession.started_at.desc()))
        if _has_score(session, marked) or session.kind.at_tables
    ]


def seat_was_attended() -> ColumnElement[bool]:
    """Match every seat but one that a bot kept, from first to last, for a student who was away."""
    return (Seat.seq > 0) | (Seat.stand_in != bots.StandIn.UNTIL_BACK)


def _has_score(session: ClassSession, marked: dict[tuple[int], Score]) -> bool:
    """Return whether it has marks. A paper that was taken back out of the grid has none."""
    score = marked.get((session.id,))
    return score is not None and bool(score.asked or not session.kind.on_paper)
