"""The practice board for the projector, and the teacher's log of who practiced."""

from datetime import date

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from quizapp.core import access, rosters, units
from quizapp.core.access import Who, allow
from quizapp.features.practice_log import board, operations, weeks
from quizapp.live import sessions

blueprint = Blueprint(
    "practice_log", __name__, url_prefix="/teacher/classes/<id:class_id>/practice"
)

_FIRST_YEAR = 2000


@blueprint.get("")
@allow(Who.TEACHER)
def show(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    return render_template(
        "practice_log/show.html",
        school_class=school_class,
        board=board.of_class(school_class),
        lesson_session=sessions.live(class_id),
    )


@blueprint.get("/students")
@allow(Who.TEACHER)
def students(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    today = units.today(school_class)
    week = weeks.containing(school_class, _chosen_day(today))
    is_current = today <= week.last
    met = operations.states_met(school_class, week.step.states) if week.step and is_current else {}
    return render_template(
        "practice_log/students.html",
        school_class=school_class,
        week=week,
        today=today,
        is_current=is_current,
        has_earlier=(operations.first_day(school_class) or today) < week.first,
        efforts=operations.efforts(school_class, week),
        met=met,
        names=rosters.full_names(school_class),
        max_pause=operations.MAX_PAUSE_SECONDS,
    )


def _chosen_day(today: date) -> date:
    """Return the day in the query string, but none later than today."""
    try:
        day = date.fromisoformat(request.args.get("day") or today.isoformat())
    except ValueError:
        abort(400)
    return min(day, today) if day.year >= _FIRST_YEAR else abort(400)
