"""Scores and standings. A score is right out of asked, and comes from marks alone."""

from dataclasses import dataclass, replace

from sqlalchemy import select

from quizapp.core import excusals, marks, rosters
from quizapp.core.database import db
from quizapp.core.marks import Score, StandingMark
from quizapp.core.models import ClassSession, Mark, Match, SchoolClass, Seat, Student
from quizapp.features.results import table_results
from quizapp.features.worksheets import operations as worksheets
from quizapp.features.worksheets import paper_marks
from quizapp.lessons.interface import Question, Verdict
from quizapp.lessons.registry import SOLOS
from quizapp.live import sessions
from quizapp.live.self_paced import attempts
from quizapp.live.self_paced.attempts import Progress
from quizapp.live.standings import standings


@dataclass(frozen=True)
class Item:
    number: int
    question: Question
    score: Score
    thrown_out: bool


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
        """What the student may see, which is no question that they may still be asked."""
        mine = next((found for found in self.students if found.student_id == student_id), None)
        if mine and self.still_to_sit and not mine.score.asked:
            return replace(mine, lines=())
        return mine


def of_session(session: ClassSession) -> SessionResult:
    names = rosters.full_names(session.school_class)
    stored = marks.standing(Match.session_id == session.id, marks.graded())
    shown = [mark for mark in stored if mark.student_id in names]
    items = _items(shown)
    by_student: dict[int, dict[int, StandingMark]] = {student_id: {} for student_id in names}
    for mark in shown:
        by_student[mark.student_id][mark.item] = mark
    played = [] if sessions.self_paced(session) else session.matches
    points = {place.student_id: place.points for match in played for place in standings(match)}
    scores = {student_id: Score.of(found.values()) for student_id, found in by_student.items()}
    excused = excusals.excused_in(session)
    students = tuple(
        StudentResult(
            student_id=student.id,
            name=names[student.id],
            own_name=student.name,
            score=scores[student.id],
            points=cards(session, points.get(student.id, 0), scores[student.id]),
            lines=tuple(_line(item, by_student[student.id].get(item.number)) for item in items),
            excused=student.id in excused,
        )
        for student in rosters.roster(session.school_class)
    )
    if on_paper := sessions.on_paper(session):
        students = _as_handed_in(session, students)
    if sessions.is_assigned(session):
        students = _as_attempted(session, students)
    removed = {mark.student_id for mark in stored} - set(names)
    still_to_sit = on_paper or worksheets.copy_of(session) is not None
    score = Score.pooled(student.score for student in students if not student.excused)
    return SessionResult(items, students, score, len(removed), on_paper, still_to_sit)


def cards(session: ClassSession, won: int, score: Score) -> int:
    """Q3: a card for each mark that stands as right, or in a race those of them that were won."""
    if sessions.at_tables(session):
        return won
    is_race = not sessions.self_paced(session) and worksheets.quiz_of(session).settings.race
    return min(won, score.right) if is_race else score.right


def _as_handed_in(
    worksheet: ClassSession, students: tuple[StudentResult, ...]
) -> tuple[StudentResult, ...]:
    sheets, versions = worksheets.sheets_of(worksheet), paper_marks.versions(worksheet)

    def handed_in(student: StudentResult) -> StudentResult:
        if not (version := versions.get(student.student_id)):
            return student
        numbers = sheets.numbers(version)
        lines = tuple(replace(line, number=numbers[line.item.number]) for line in student.lines)
        return replace(student, lines=lines, version=version)

    return tuple(map(handed_in, students))


def _as_attempted(
    assignment: ClassSession, students: tuple[StudentResult, ...]
) -> tuple[StudentResult, ...]:
    made = attempts.by_student(assignment)
    return tuple(replace(one, progress=attempts.progress(made[one.student_id])) for one in students)


def _items(found: list[StandingMark]) -> tuple[Item, ...]:
    by_item: dict[int, list[StandingMark]] = {}
    for mark in found:
        by_item.setdefault(mark.item, []).append(mark)
    return tuple(
        Item(
            number,
            group[0].question,
            Score.of(group),
            thrown_out=any(mark.verdict is Verdict.THROWN_OUT for mark in group),
        )
        for number, group in by_item.items()
    )


def _line(item: Item, mark: StandingMark | None) -> Line:
    if mark is None or mark.verdict is Verdict.AWAY:
        return Line(item, "", Verdict.THROWN_OUT if item.thrown_out else Verdict.AWAY, item.number)
    return Line(item, mark.given, mark.verdict, item.number)


def of_class(school_class: SchoolClass) -> list[tuple[ClassSession, Score]]:
    """Every lesson in which somebody was marked or a game was dealt, the newest first."""
    shown = [student.id for student in rosters.roster(school_class)]
    theirs = Mark.student_id.in_(shown), marks.graded()
    marked = marks.scores([Match.session_id], *theirs)
    counted = marks.scores([Match.session_id], *theirs, marks.not_excused())
    return [
        (session, counted.get((session.id,), Score()))
        for session in sessions.history(school_class)
        if _has_score(session, marked) or (sessions.at_tables(session) and session.matches)
    ]


def of_student(student: Student, for_teacher: bool = False) -> list[tuple[ClassSession, Score]]:
    """Those in which the student was marked or sat at a table, but for practice rounds."""
    told = () if for_teacher else (~marks.withheld(),)
    marked = marks.scores([Match.session_id], Mark.student_id == student.id, marks.graded(), *told)
    seats = select(Match.session_id).join(Seat).where(Seat.student_id == student.id)
    seats = seats.where(table_results.seat_was_attended())
    seated = select(ClassSession).where(
        ClassSession.id.in_(seats), ClassSession.lesson.not_in(SOLOS)
    )
    return [
        (session, marked.get((session.id,), Score()))
        for session in db.session.scalars(seated.order_by(ClassSession.started_at.desc()))
        if _has_score(session, marked) or sessions.at_tables(session)
    ]


def _has_score(session: ClassSession, marked: dict[tuple[int], Score]) -> bool:
    """A paper that was taken back out of the grid was never handed in."""
    score = marked.get((session.id,))
    return score is not None and bool(score.asked or not sessions.on_paper(session))
