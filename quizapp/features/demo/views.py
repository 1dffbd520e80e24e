"""Links that sign straight in. This blueprint is registered in the demo only."""

from flask import Blueprint, current_app, redirect, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, sign_ins
from quizapp.core.access import Who, allow
from quizapp.core.database import db
from quizapp.core.models import Student, Teacher
from quizapp.features.accounts.views.account import check_link
from quizapp.live import quick_start

blueprint = Blueprint("demo", __name__, url_prefix="/demo")


@blueprint.get("/teacher/<token>")
@allow(Who.ANYONE)
def teacher(token: str) -> ResponseReturnValue:
    check_link("demo-teacher", token)
    started = sign_ins.start(db.get_or_404(Teacher, current_app.config["DEMO_TEACHER"]))
    return access.set_sign_in_cookie(redirect(url_for("classes.home")), Who.TEACHER, started)


@blueprint.get("/student/<token>")
@allow(Who.ANYONE)
def student(token: str) -> ResponseReturnValue:
    check_link("demo-student", token)
    found = db.one_or_404(
        db.select(Student).filter_by(id=current_app.config["DEMO_STUDENT"], removed=False)
    )
    quick_start.take_back(found, access.token(Who.STUDENT))
    return access.set_sign_in_cookie(
        redirect(url_for("student.home")), Who.STUDENT, sign_ins.start(found)
    )
