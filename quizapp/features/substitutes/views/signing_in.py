"""A substitute helps students sign in."""

from flask import Blueprint, abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, rosters, sign_ins, substitute_links
from quizapp.core.access import Who, allow
from quizapp.core.models import Student
from quizapp.live import join_context, quick_start, tables

blueprint = Blueprint(
    "substitute_help",
    __name__,
    url_prefix=f"{substitute_links.PATH}classes/<id:class_id>/students",
)


@blueprint.get("")
@allow(Who.SUBSTITUTE)
def roster(class_id: int) -> ResponseReturnValue:
    lesson = access.substitutes_lesson(class_id)
    school_class, session = lesson.school_class, lesson.session
    live = session if session and session.is_live else None
    return render_template(
        "substitutes/roster.html",
        roster=rosters.roster(school_class),
        names=rosters.full_names(school_class),
        live=live,
        unattended=len(tables.unattended(live)) if live and live.kind.at_tables else 0,
        **join_context.context(school_class),
    )


@blueprint.get("/<id:student_id>")
@allow(Who.SUBSTITUTE)
def student(class_id: int, student_id: int) -> ResponseReturnValue:
    found = _on_roster(class_id, student_id)
    return render_template(
        "substitutes/student.html",
        student=found,
        is_locked=sign_ins.is_locked(found),
        is_in=found.id in quick_start.held_names(found.school_class),
    )


@blueprint.post("/<id:student_id>/unlock")
@allow(Who.SUBSTITUTE)
def unlock(class_id: int, student_id: int) -> ResponseReturnValue:
    found = _on_roster(class_id, student_id)
    sign_ins.unlock(found)
    flash(f"{found.name} can try again.")
    return redirect(url_for(".student", class_id=class_id, student_id=student_id), 303)


@blueprint.post("/<id:student_id>/free-name")
@allow(Who.SUBSTITUTE)
def free_name(class_id: int, student_id: int) -> ResponseReturnValue:
    found = _on_roster(class_id, student_id)
    quick_start.free_name(found)
    flash(f"{found.name} is signed out, and the name is free.")
    return redirect(url_for(".student", class_id=class_id, student_id=student_id), 303)


def _on_roster(class_id: int, student_id: int) -> Student:
    roster = rosters.roster(access.substitutes_lesson(class_id).school_class)
    return next((one for one in roster if one.id == student_id), None) or abort(404)
