"""How each table of a board game stands, and what each of its students answered."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, select

from quizapp.core import marks, rosters, snapshots
from quizapp.core.database import db
from quizapp.core.marks import Score, StandingMark
from quizapp.core.models import ClassSession, Match, Seat
from quizapp.lessons.interface import Role, ranked
from quizapp.live import bots


@dataclass(frozen=True)
class PlayerResult:
    seat: int
    student_id: int | None
    """None for a bot, and for a student who has been removed."""
    absent: bool
    all_by_bot: bool
    """A bot has made every move in the seat, whether or not its student was there."""
    place: int
    marks: tuple[StandingMark, ...]

    @property
    def score(self) -> Score:
        return Score.of(self.marks)


@dataclass(frozen=True)
class TableResult:
    number: int
    game: object
    """As the whole table saw it."""
    over: bool
    played_out: bool
    players: tuple[PlayerResult, ...]
    """The winner first."""


def seat_was_attended() -> ColumnElement[bool]:
    """Match every seat but one that a bot kept, from first to last, for a student who was away."""
    return (Seat.seq > 0) | (Seat.stand_in != bots.StandIn.UNTIL_BACK)


def of_session(session: ClassSession) -> list[TableResult]:
    lesson = snapshots.table_lesson(session)
    shown = {student.id for student in rosters.roster(session.school_class)}
    stored = marks.standing(Match.session_id == session.id)
    seated = select(Seat.student_id).join(Match).where(Match.session_id == session.id)
    attended = set(db.session.scalars(seated.where(seat_was_attended())))
    found = []
    for number, match in enumerate(session.matches, 1):
        state = snapshots.load(match)
        ids = {s.number: s.student_id if s.student_id in shown else None for s in match.seats}
        all_by_bot = {seat.number for seat in match.seats if bots.made_every_move(seat)}
        players = tuple(
            PlayerResult(
                seat=standing.seat,
                student_id=ids[standing.seat],
                absent=ids[standing.seat] not in attended,
                all_by_bot=standing.seat in all_by_bot,
                place=standing.place,
                marks=tuple(mark for mark in stored if mark.student_id == ids[standing.seat]),
            )
            for standing in ranked(lesson.points(state))
        )
        view = lesson.view(state, Role.TEACHER)
        found.append(TableResult(number, view.game, view.over, view.played_out, players))
    return found
