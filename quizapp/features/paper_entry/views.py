"""The page on which a worksheet's or a map test's papers are entered."""

from dataclasses import asdict

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.forms import Form
from quizapp.core.models import ClassSession
from quizapp.core.session_kinds import MAP_TEST, PAPER
from quizapp.features.paper_entry import forms, operations, piles

blueprint = Blueprint("paper_entry", __name__, url_prefix="/teacher")


@blueprint.route("/worksheets/<id:session_id>/marks", methods=["GET", "POST"])
@blueprint.route("/sessions/<id:session_id>/papers", methods=["GET", "POST"])
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    if not takes_papers(session):
        abort(404)
    pile, form = piles.of_session(session), Form()
    rows = forms.rows(pile, request.form)
    if form.validate_on_submit():
        rows, edits = forms.read(pile, rows)
        if len(edits) == len(rows):
            try:
                with form.showing_refusals():
                    operations.save(session, edits)
                    flash(gettext("The grades are saved."), "papers_saved")
                    return redirect(url_for("results.show", session_id=session.id), 303)
            except operations.ConflictError as conflict:
                pile = piles.of_session(session)
                rows = forms.with_conflicts(pile, forms.rows(pile, request.form), conflict)
        form.form_errors.append(gettext("Nothing is saved yet. Fix these, and save again."))
    return form.page(
        "paper_entry/show.html",
        pile=pile,
        rows=rows,
        usual=forms.usual_method(pile),
        boxes={key: list(map(asdict, layout.boxes)) for key, layout in pile.layouts.items()},
    )


@blueprint.app_template_global()
def takes_papers(session: ClassSession) -> bool:
    return session.kind in (PAPER, MAP_TEST)


@blueprint.app_template_global()
def paper_drafts_key(session: ClassSession) -> str:
    """Name the unsaved papers that a browser keeps for this teacher and session.

    The demo and a restored backup use the same ids again, so the session's time is in it.
    """
    return f"{access.teacher().id}:{session.id}:{session.started_at}"
