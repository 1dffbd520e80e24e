"""Building the gradebook, which the screen, the exports and the reports all read."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import select

from quizapp.core import marks, retakes, rosters, snapshots, units
from quizapp.core.database import db, write_transaction
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Mark, Match, SchoolClass, Student
from quizapp.features.gradebook.cells import Cell, Status
from quizapp.features.gradebook.grades import Grade, rounded
from quizapp.features.gradebook.work import Work
from quizapp.features.results import corrections
from quizapp.features.results import operations as results
from quizapp.live import sessions
from quizapp.live.self_paced.terms import terms_of

GAME_POINTS = 10
"""What a board game is out of, since each player is asked a different number of questions."""
_EQUAL_POINTS = 100
Topics = dict[tuple[str, str], Score]
"""One student's scores, by postal code and skill."""
_WAITING = Status.NOT_STARTED, Status.NOT_ENTERED, Status.NOT_ASSIGNED, Status.EXCUSED


@dataclass(frozen=True)
class DateRange:
    """Days by the school's time zone, both ends included."""

    first: date = date.min
    last: date = date.max


@dataclass(frozen=True)
class Column:
    session: ClassSession
    most_asked: int
    """The most that anyone was asked. A latecomer, or a player in a game, may have had fewer."""
    total: Grade
    retakes: tuple[ClassSession, ...] = ()

    @property
    def counts(self) -> bool:
        return self.session.counts and not self.session.in_progress


@dataclass(frozen=True)
class Row:
    student: Student
    name: str
    cells: tuple[Cell, ...]
    total: Grade
    """Pooled over the columns that count. With equal weights, each is out of 100."""


@dataclass(frozen=True)
class Gradebook:
    school_class: SchoolClass
    date_range: DateRange
    columns: tuple[Column, ...]
    """The oldest first. Only the kinds of session that are `graded` are here."""
    rows: tuple[Row, ...]
    """By surname."""
    total: Grade
    coming_up: tuple[ClassSession, ...] = ()
    """Those in the range whose day has not come, and that nobody has begun. They have no column."""
    equal_weights: bool = False

    def weights(self) -> list[int | None]:
        """Return each column's percent of the average, for a student who did all that is graded."""
        points = [c.most_asked if c.counts and c.total.asked else 0 for c in self.columns]
        if self.equal_weights:
            points = [min(n, 1) for n in points]
        whole = sum(points)
        return [rounded(100 * n, whole) if n else None for n in points]

    def shown_order(self) -> list[int]:
        """Return the columns' indexes, the newest first. In a unit, those that count lead."""
        newest_first = list(range(len(self.columns)))[::-1]
        if not self.school_class.unit_steps:
            return newest_first
        return sorted(newest_first, key=lambda n: not self.columns[n].session.counts)


def of_class(
    school_class: SchoolClass,
    date_range: DateRange,
    with_marks: Callable[[Sequence[ClassSession]], bool] = lambda column: False,
) -> Gradebook:
    """Return the class's gradebook, with a column for each marked session in the range.

    A retake is in its test's column, whatever its own date. `with_marks` is given each column's
    sessions, the test first, and says whether its tries are to hold their single marks.
    """
    by_test = defaultdict(list)
    for session in sorted(sessions.history(school_class), key=lambda session: session.id):
        if session.kind.graded:
            by_test[session.retake_of_id or session.id].append(session)
    found = [c for c in by_test.values() if date_range.first <= c[0].day <= date_range.last]
    found.sort(key=lambda column: (column[0].day, column[0].started_at))
    work = Work(school_class, found, {column[0] for column in found if with_marks(column)})
    roster, today = rosters.roster(school_class), units.today(school_class)

    columns, coming_up, by_student = [], [], defaultdict(list)
    for column in found:
        test, out_of = column[0], work.out_of(column)
        cells = [work.cell(column, student.id, out_of) for student in roster]
        if test.day > today and all(cell.status in _WAITING for cell in cells):
            coming_up.append(test)
        elif out_of:
            columns.append(Column(test, out_of, average(cells), tuple(column[1:])))
            for student, cell in zip(roster, cells, strict=True):
                by_student[student.id].append(cell)

    counting = [number for number, column in enumerate(columns) if column.counts]
    names, equal = rosters.full_names(school_class), school_class.equal_weights
    rows = tuple(
        Row(s, names[s.id], tuple(cells), average((cells[n] for n in counting), equal))
        for s, cells in ((student, by_student[student.id]) for student in roster)
    )
    total = Grade.pooled(row.total for row in rows)
    return Gradebook(school_class, date_range, tuple(columns), rows, total, tuple(coming_up), equal)


def cells_of(session: ClassSession, students: Sequence[Student]) -> list[Cell]:
    """Return the students' cells in the session's column, with the single marks of each try."""
    column = retakes.in_column(session)
    work = Work(session.school_class, [column], column[:1])
    out_of = work.out_of(column)
    return [work.cell(column, student.id, out_of) for student in students]


def let_count(session: ClassSession, counts: bool) -> None:
    """Set whether the session's column counts, for its test and its retakes alike."""
    with write_transaction(session.class_id):
        for each in retakes.in_column(session):
            corrections.let_count(each, counts)


def weigh_equally(classes: Iterable[SchoolClass], equal: bool) -> None:
    with write_transaction():
        for school_class in classes:
            school_class.equal_weights = equal


def average(cells: Iterable[Cell], equal_weights: bool = False) -> Grade:
    """Pool the cells that have a score, by their points or with each as heavy as any other."""
    grades = (cell.weighted for cell in cells if cell.status is Status.SCORED)
    return Grade.pooled(g.out_of(_EQUAL_POINTS) if equal_weights else g for g in grades)


def points_possible(book: Gradebook) -> list[int]:
    """Return each column's total for another gradebook. It is fixed once the lesson has ended.

    It is the number of questions that were put to the class, with those thrown out since.
    """
    shown = [column.session for column in book.columns]
    quizzes = [s.id for s in shown if not (s.kind.at_tables or s.kind.assigned)]
    found = db.session.scalars(select(Match).where(Match.session_id.in_(quizzes)))
    matches = {match.session_id: match for match in found}

    def total(session: ClassSession) -> int:
        if session.kind.at_tables:
            return GAME_POINTS
        if session.kind.assigned:
            return len(terms_of(session).quiz.questions)
        try:
            quiz = snapshots.load_shared(matches[session.id])
        except snapshots.Unreadable:
            asked = marks.for_teacher(Match.session_id == session.id, excused=True)
            return len(asked.scores(Mark.item))
        return len(quiz.rulings or quiz.questions)  # A worksheet has no rulings.

    return list(map(total, shown))


def numbering(
    session: ClassSession, student: Student, items: list[int]
) -> tuple[dict[int, int], str]:
    """Return each item's number as the student saw it, and the version of their paper."""
    if session.kind.assigned:
        return {item: item for item in items}, ""
    numbers = {item: number for number, item in enumerate(items, 1)}
    own_order = session.kind.at_tables or session.kind.own_pace
    if own_order or not (mine := results.of_session(session).of(student.id)):
        return numbers, ""
    return numbers | {line.item.number: line.number for line in mine.lines}, mine.version


def by_topic(book: Gradebook, rows: Sequence[Row]) -> dict[int, Topics]:
    """Return the scores behind the averages, by student id.

    A retaken test gives those of the try that counts, or of the latest if they are averaged.
    The book must have been read `with_marks` for those tests.
    """
    counting = [(n, column) for n, column in enumerate(book.columns) if column.counts]
    once = Match.session_id.in_([c.session.id for _, c in counting if not c.retakes])
    summed = marks.for_teacher(once, Mark.student_id.in_([row.student.id for row in rows]))
    topics: dict[int, Topics] = defaultdict(dict)
    for (key, *topic), score in summed.scores(Mark.student_id, Mark.postal, Mark.skill).items():
        topics[key][topic[0], topic[1]] = score
    for row in rows:
        theirs = topics[row.student.id]
        retaken = (row.cells[n].counted for n, column in counting if column.retakes)
        for mark in (mark for tries in retaken if tries for mark in tries[-1].marks):
            about = mark.question.postal, str(mark.question.skill)
            theirs[about] = Score.pooled([theirs.get(about, Score()), Score.of([mark])])
    return topics
