"""The page of a map test on a device, and the little that changes on it: what has been typed."""

from flask import render_template, url_for

from quizapp.core import snapshots
from quizapp.core.database import db
from quizapp.core.models import Seat, Student
from quizapp.lesson_ui.map_test import pages
from quizapp.lesson_ui.quiz.scenes import SAFE_PLACE_NAMES
from quizapp.lessons.asking import MAX_ANSWER_LENGTH
from quizapp.lessons.map_test.lesson import CopyView
from quizapp.lessons.map_test.state import Phase
from quizapp.live import screens
from quizapp.live.screens import Screen, attempt_screens
from quizapp.live.self_paced import handouts, map_attempts


def for_seat(seat: Seat) -> Screen:
    """Return each cell's text as the scene. Once the student cannot go on, it leads away."""
    match = seat.match
    view = snapshots.lesson_of(match).view(snapshots.load(match, seat), seat.number)
    assert isinstance(view, CopyView)
    over = view.phase is not Phase.WRITING or map_attempts.is_overdue(seat)
    leaves = over or attempt_screens.is_excused(seat)
    go = url_for("my_tests.show", session_id=match.session_id) if leaves else None
    return Screen(scene=view.typed, version=match.version, seq=seat.seq, go=go)


def page(seat: Seat, first: Screen, outbox: str) -> str:
    copy, test = map_attempts.copy_of(seat), seat.match.session
    given = handouts.given_to(test, db.session.get_one(Student, seat.student_id))
    return render_template(
        "map_test/seat.html",
        lesson_session=test,
        outbox=outbox,
        first_view=screens.payload(first),
        rows=pages.rows(copy),
        columns=pages.columns(copy),
        cell_count=len(copy.items),
        bank=pages.word_bank(given.bank),
        place_names=SAFE_PLACE_NAMES,
        max_length=MAX_ANSWER_LENGTH,
    )
