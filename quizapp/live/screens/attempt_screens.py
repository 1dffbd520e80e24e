"""The screen of an attempt at an assignment.

The lesson only knows how it graded each answer. What the student is told comes from their marks
as they stand, with the teacher's rulings and corrections. Those raise no version, so this screen
has no etag: its digest is that of what it shows.
"""

from dataclasses import replace

from flask import url_for
from sqlalchemy import ColumnElement

from quizapp.core import excusals, marks, snapshots
from quizapp.core.database import db
from quizapp.core.database.cache import get_or_set
from quizapp.core.marks import Score, StandingMark
from quizapp.core.models import Mark, Seat, Student
from quizapp.lesson_ui.solo.pages import ASSIGNMENT
from quizapp.lessons.interface import Verdict
from quizapp.lessons.solo.state import Reply
from quizapp.lessons.solo.views import SoloView
from quizapp.live.screens import Screen, fragment


def for_seat(seat: Seat, view: SoloView) -> Screen:
    match = seat.match
    if is_excused(seat):  # The atlas is open to them, and nothing here counts.
        return Screen(go=url_for("my_assignments.show", session_id=match.session_id))
    if view.reply:
        view = replace(view, reply=_as_it_stands(view.reply, seat))
    score = None if view.replies is None else Score.of(_marks(seat))
    html = fragment(
        "solo/assignment_seat.html", view=view, pages=ASSIGNMENT, match=match, score=score
    )
    return Screen(html, ASSIGNMENT.scene(view), match.version, seat.seq)


def is_excused(seat: Seat) -> bool:
    def look() -> frozenset[int]:
        return excusals.excused_from(db.session.get_one(Student, seat.student_id))

    return seat.match.session_id in get_or_set((is_excused, seat.student_id), look)


def _marks(seat: Seat, *which: ColumnElement[bool]) -> list[StandingMark]:
    assert seat.student_id is not None
    here = Mark.match_id == seat.match_id
    return marks.for_student(seat.student_id, here, *which, every_attempt=True).standing()


def _as_it_stands(reply: Reply, seat: Seat) -> Reply:
    """Return the reply to the question on the screen, with the verdict that its mark has now."""
    item = snapshots.load_shared(seat.match).step.item
    for mark in _marks(seat, Mark.item == item):
        if mark.verdict in (Verdict.AWAY, Verdict.THROWN_OUT):
            return replace(reply, verdict=Verdict.THROWN_OUT, misspelt=False)
        if mark.verdict is not reply.verdict:
            return replace(reply, verdict=mark.verdict, misspelt=False)
    return reply
