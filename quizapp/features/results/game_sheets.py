"""A board game's results in words. The screen and the PDF show the same rows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from flask_babel import gettext

from quizapp.core import excusals, formats, marks, rosters, snapshots
from quizapp.core.database import db
from quizapp.core.i18n import facts
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Mark, Match, Seat, Student
from quizapp.core.pdf.rows import Ledger
from quizapp.features.results.operations import with_excusal
from quizapp.lesson_ui.registry import GAMES
from quizapp.lessons.interface import Role, Verdict, ranked
from quizapp.lessons.table.state import BotPlay
from quizapp.live import bots, seating
from quizapp.live.screens import table_names


@dataclass(frozen=True)
class StandingRow:
    place: int | None
    """None at a table whose game cannot be read."""
    name: str
    standing: str
    score: str
    student_id: int | None
    """None for a bot or a removed student, who has no score either."""


@dataclass(frozen=True)
class TableRow:
    number: int
    note: str
    places: list[StandingRow]
    """The winner first."""


@dataclass(frozen=True)
class AnswerRow:
    text: str
    given: str
    answer: str
    right: bool


@dataclass(frozen=True)
class PlayerPage:
    name: str
    table: int
    ledger: Ledger
    right: int
    answers: list[AnswerRow]


def tables(session: ClassSession) -> list[TableRow]:
    """Return each table's standings, with its students' scores."""
    lesson, excused = snapshots.table_lesson(session), excusals.excused_in(session)
    names = rosters.full_names(session.school_class)
    listed = {key: with_excusal(name, key in excused) for key, name in names.items()}
    scores = marks.for_teacher(Match.session_id == session.id, excused=True).scores(Mark.student_id)
    found = []
    for number, match in enumerate(session.matches, 1):
        if not snapshots.is_readable(match):
            unranked = _unranked(match, listed, scores)
            found.append(TableRow(number, _status(snapshots.is_over(match), False), unranked))
            continue
        state, seated, rows = snapshots.load(match), table_names.seated(match, listed), []
        view = lesson.view(state, Role.TEACHER)
        for rank in ranked(lesson.points(state)):
            seat, name = match.seats[rank.seat], seated[rank.seat]
            student_id = seat.student_id if seat.student_id in names else None
            name, score = (
                _credit(seat, name, scores.get((student_id,))) if student_id else (name, "")
            )
            standing = GAMES[session.lesson].standing(view.game, seat.number)
            rows.append(StandingRow(rank.place, name, standing, score, student_id))
        found.append(TableRow(number, _status(snapshots.is_over(match), view.played_out), rows))
    return found


def _unranked(
    match: Match, names: Mapping[int, str], scores: Mapping[Any, Score]
) -> list[StandingRow]:
    """Return a table's students and their scores, which need no readable game."""
    rows = []
    for seat in match.seats:
        if (student_id := seat.student_id) is not None and student_id in names:
            name, score = _credit(seat, names[student_id], scores.get((student_id,)))
            rows.append(StandingRow(None, name, "", score, student_id))
    return rows


def _credit(seat: Seat, name: str, score: Score | None) -> tuple[str, str]:
    """Return the name and the score under which a student's seat is listed."""
    if not bots.made_every_move(seat):
        return name, formats.score(score) if score else gettext("No questions")
    absent = seat.stand_in == bots.StandIn.UNTIL_BACK
    words = gettext("Absent; a bot played") if absent else gettext("A bot played")
    return table_names.bot_for(seat.number, name), words


def _status(over: bool, played_out: bool) -> str:
    if played_out:
        return str(gettext("Finished"))
    return str(gettext("Ended early") if over else gettext("Still playing"))


def players(session: ClassSession) -> list[int]:
    """Return the ids of the students who played, by surname. A bot's moves are not theirs."""
    seats = (seat for match in session.matches for seat in match.seats)
    played = {seat.student_id for seat in seats if not bots.made_every_move(seat)}
    return [student.id for student in rosters.roster(session.school_class) if student.id in played]


def page_of(session: ClassSession, student_id: int) -> PlayerPage | None:
    """Return a student's ledger and answers, or None if they have no seat or were removed."""
    student = db.session.get(Student, student_id)
    if not student or student.removed or not (seat := seating.seat_of(session, student)):
        return None
    pages = GAMES[session.lesson]
    answers = [
        AnswerRow(
            text=pages.in_print(mark.question),
            given=facts.given_to(pages.say(mark.question.code, mark.given), mark.question),
            answer=facts.place(pages.say(mark.question.code, mark.question.answer)),
            right=mark.verdict is Verdict.RIGHT,
        )
        for mark in marks.for_student(
            student_id, Match.session_id == session.id, excused=True
        ).standing()
        if mark.verdict is not Verdict.AWAY  # The teacher has said that it does not count.
    ]
    # A page goes home, so it has no number to tell two children of one name apart.
    name = with_excusal(student.name, student_id in excusals.excused_in(session))
    table, right = session.matches.index(seat.match) + 1, sum(row.right for row in answers)
    return PlayerPage(name, table, ledger_of(seat), right, answers)


def ledger_of(seat: Seat) -> Ledger:
    """Return the seat's ledger, which gives its student nothing that a bot did as their own."""
    if not snapshots.is_readable(seat.match):
        return Ledger(gettext("Ended early"), (), 0, (), (), note=gettext("The app got stuck."))
    if bots.made_every_move(seat):
        note = gettext("A bot made every move in this seat, so there is nothing to show.")
        return Ledger(gettext("A bot played"), (), 0, (), (), note=note)
    session, table = seat.match.session, snapshots.load_shared(seat.match)
    game = snapshots.table_lesson(session).rules.look(table.game, facts_hidden=True)
    by_bot = table.bot_play.get(seat.number, BotPlay())
    ledger = GAMES[session.lesson].ledger(game, seat.number, by_bot.lines)
    if not by_bot.moved:
        return ledger
    return replace(ledger, note=gettext("A bot played part of this game for you."))
