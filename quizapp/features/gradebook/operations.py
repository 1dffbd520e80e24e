"""Building the gradebook, which the screen, the exports and the reports all read."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from sqlalchemy import select

from quizapp.core import marks, rosters, school_time, snapshots
from quizapp.core.database import db
from quizapp.core.marks import Score
from quizapp.core.models import (
    ClassSession,
    Excusal,
    Mark,
    Match,
    SchoolClass,
    Seat,
    Student,
    of_kind,
)
from quizapp.features.results import operations as results
from quizapp.live import sessions
from quizapp.live.self_paced import attempts
from quizapp.live.self_paced.attempts import Progress
from quizapp.live.self_paced.terms import terms_of

GAME_POINTS = 10
"""What a board game is out of, since each player is asked a different number of questions."""
Topics = dict[tuple[str, str], Score]
"""One student's scores, by postal code and skill."""


@dataclass(frozen=True)
class DateRange:
    """Days by the school's time zone, both ends included."""

    first: date = date.min
    last: date = date.max


class Status(StrEnum):
    """What a cell shows. Only a scored one goes into an average: the others are not zeros."""

    SCORED = "scored"
    ABSENT = "absent"
    NO_SCORE = "no_score"
    """They took part, but no question counts for them."""
    NOT_STARTED = "not_started"
    UNFINISHED = "unfinished"
    EXCUSED = "excused"


@dataclass(frozen=True)
class Cell:
    status: Status
    score: Score


@dataclass(frozen=True)
class Column:
    session: ClassSession
    most_asked: int
    """The most that anyone was asked. A latecomer, or a player in a game, may have had fewer."""
    total: Score

    @property
    def counts(self) -> bool:
        return self.session.counts and not self.session.in_progress


@dataclass(frozen=True)
class Row:
    student: Student
    name: str
    cells: tuple[Cell, ...]
    total: Score
    """Pooled over the columns that count."""


@dataclass(frozen=True)
class Gradebook:
    school_class: SchoolClass
    date_range: DateRange
    columns: tuple[Column, ...]
    """The oldest first. A student's own games are practice, and are never here."""
    rows: tuple[Row, ...]
    """By surname."""
    total: Score


def of_class(school_class: SchoolClass, date_range: DateRange) -> Gradebook:
    """Return the class's gradebook, with a column for each marked session in the range."""
    roster, names = rosters.roster(school_class), rosters.full_names(school_class)
    zone, first, last = school_class.teacher.zone, date_range.first, date_range.last
    history = reversed(sessions.history(school_class))
    found = [s for s in history if first <= school_time.local(s.started_at, zone).date() <= last]
    begun = attempts.in_class(school_class.id) if any(s.kind.assigned for s in found) else {}
    in_class = Match.session_id.in_(select(ClassSession.id).filter_by(class_id=school_class.id))
    scores = marks.for_teacher(in_class, excused=True).scores(Match.session_id, Mark.student_id)
    excusals = select(Excusal.session_id, Excusal.student_id).join(ClassSession)
    excused = set(map(tuple, db.session.execute(excusals.filter_by(class_id=school_class.id))))
    took_part = _took_part(school_class, found)

    columns, by_student = [], defaultdict(list)
    for session in found:
        keys = [(session.id, student.id) for student in roster]
        cells = [
            _cell(session, scores.get(k, Score()), k in excused, begun.get(k), k in took_part)
            for k in keys
        ]
        if most_asked := _most_asked(session, cells):
            columns.append(Column(session, most_asked, _pooled(cells)))
            for student, cell in zip(roster, cells, strict=True):
                by_student[student.id].append(cell)

    counting = [number for number, column in enumerate(columns) if column.counts]
    rows = tuple(
        Row(s, names[s.id], tuple(cells), _pooled([cells[number] for number in counting]))
        for s, cells in ((student, by_student[student.id]) for student in roster)
    )
    return Gradebook(
        school_class, date_range, tuple(columns), rows, Score.pooled(r.total for r in rows)
    )


def _took_part(school_class: SchoolClass, found: Sequence[ClassSession]) -> set[tuple[int, int]]:
    """Return who is known to have been in a lesson, as session and student ids.

    A quiz that is asked aloud seats the whole class list, so a seat there proves nothing.
    """
    seats = select(Match.session_id, Seat.student_id).join(Seat).join(ClassSession)
    on_devices = of_kind(lambda kind: kind.on_devices and not kind.owned)
    came = seats.where(
        ClassSession.class_id == school_class.id, on_devices, results.seat_was_attended()
    )
    quizmasters = {(s.id, s.quizmaster_id) for s in found if s.quizmaster_id}
    return quizmasters | {(key, student) for key, student in db.session.execute(came) if student}


def _most_asked(session: ClassSession, cells: list[Cell]) -> int:
    """Return the most that anyone was asked. An assignment has its column before it is done."""
    if session.kind.assigned:
        return len(terms_of(session).counted)
    return max((cell.score.asked for cell in cells), default=0)


def _cell(
    session: ClassSession, score: Score, excused: bool, progress: Progress | None, took_part: bool
) -> Cell:
    if excused:
        return Cell(Status.EXCUSED, score)
    if session.kind.assigned and progress is None:
        return Cell(Status.NOT_STARTED, score)
    if session.in_progress or progress is Progress.UNFINISHED:
        return Cell(Status.UNFINISHED, score)
    if score.asked:
        return Cell(Status.SCORED, score)
    return Cell(Status.NO_SCORE if took_part else Status.ABSENT, score)


def _pooled(cells: list[Cell]) -> Score:
    return Score.pooled(cell.score for cell in cells if cell.status is Status.SCORED)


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
        quiz = snapshots.load_shared(matches[session.id])
        return len(quiz.rulings or quiz.questions)  # A worksheet has no rulings.

    return list(map(total, shown))


def numbering(
    session: ClassSession, student: Student, items: list[int]
) -> tuple[dict[int, int], str]:
    """Return each item's number as the student saw it, and the version of their paper."""
    if session.kind.assigned:
        return {item: item for item in items}, ""
    numbers = {item: number for number, item in enumerate(items, 1)}
    if session.kind.at_tables or not (mine := results.of_session(session).of(student.id)):
        return numbers, ""
    return numbers | {line.item.number: line.number for line in mine.lines}, mine.version


def by_topic(book: Gradebook, rows: Sequence[Row]) -> dict[int, Topics]:
    """Return the scores behind the averages, by student id."""
    counting = [column.session.id for column in book.columns if column.counts]
    chosen = Mark.student_id.in_([row.student.id for row in rows])
    found = marks.for_teacher(Match.session_id.in_(counting), chosen)
    topics: dict[int, Topics] = defaultdict(dict)
    for (key, postal, skill), score in found.scores(
        Mark.student_id, Mark.postal, Mark.skill
    ).items():
        topics[key][postal, skill] = score
    return topics
