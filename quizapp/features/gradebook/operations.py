"""Students by sessions. The screen, the exports and the reports all read this one result."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from zoneinfo import ZoneInfo

from sqlalchemy import select

from quizapp.core import marks, rosters, school_time, snapshots
from quizapp.core.database import db
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Excusal, Mark, Match, Mode, SchoolClass, Seat, Student
from quizapp.features.results import table_results
from quizapp.live import sessions
from quizapp.live.self_paced import attempts
from quizapp.live.self_paced.attempts import Progress
from quizapp.live.self_paced.terms import terms_of

GAME_POINTS = 10
"""What a board game is out of, since each player is asked a different number of questions."""


@dataclass(frozen=True)
class DateRange:
    """Days by the school's time zone, both ends included."""

    first: date = date.min
    last: date = date.max

    def holds(self, moment: float, zone: ZoneInfo | None) -> bool:
        return self.first <= school_time.local(moment, zone).date() <= self.last


class Status(StrEnum):
    """Only a scored cell goes into an average. The others are not zeros."""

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
        return self.session.counts and self.session.ended_at is not None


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
    roster, names = rosters.roster(school_class), rosters.full_names(school_class)
    zone = school_class.teacher.zone
    found = [
        s for s in reversed(sessions.history(school_class)) if date_range.holds(s.started_at, zone)
    ]
    begun = attempts.in_class(school_class.id) if any(map(sessions.is_assigned, found)) else {}
    in_class = Match.session_id.in_(select(ClassSession.id).filter_by(class_id=school_class.id))
    scores = marks.scores([Match.session_id, Mark.student_id], in_class, marks.graded())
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
    on_devices = (
        ClassSession.class_id == school_class.id,
        ClassSession.mode.not_in([Mode.ALOUD, Mode.PAPER]),
    )
    came = seats.where(
        *on_devices, ClassSession.owner_id.is_(None), table_results.seat_was_attended()
    )
    quizmasters = {(s.id, s.quizmaster_id) for s in found if s.quizmaster_id}
    return quizmasters | {(key, student) for key, student in db.session.execute(came) if student}


def _most_asked(session: ClassSession, cells: list[Cell]) -> int:
    """An assignment has its column before anybody has done it."""
    if sessions.is_assigned(session):
        return len(terms_of(session).counted)
    return max((cell.score.asked for cell in cells), default=0)


def _cell(
    session: ClassSession, score: Score, excused: bool, progress: Progress | None, took_part: bool
) -> Cell:
    if excused:
        return Cell(Status.EXCUSED, score)
    if sessions.is_assigned(session) and progress is None:
        return Cell(Status.NOT_STARTED, score)
    if session.ended_at is None or progress is Progress.UNFINISHED:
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
    quizzes = [s.id for s in shown if not (sessions.at_tables(s) or sessions.is_assigned(s))]
    found = db.session.scalars(select(Match).where(Match.session_id.in_(quizzes)))
    matches = {match.session_id: match for match in found}

    def total(session: ClassSession) -> int:
        if sessions.at_tables(session):
            return GAME_POINTS
        if sessions.is_assigned(session):
            return len(terms_of(session).quiz.questions)
        quiz = snapshots.load_shared(matches[session.id])
        return len(quiz.rulings or quiz.questions)  # A worksheet has no rulings.

    return list(map(total, shown))


def by_topic(book: Gradebook, rows: Sequence[Row]) -> dict[tuple[int, str, str], Score]:
    """The marks behind the averages, by student id, postal code and skill."""
    counting = [column.session.id for column in book.columns if column.counts]
    by = [Mark.student_id, Mark.postal, Mark.skill]
    chosen = Mark.student_id.in_([row.student.id for row in rows])
    return marks.scores(
        by, Match.session_id.in_(counting), chosen, marks.not_excused(), marks.graded()
    )
