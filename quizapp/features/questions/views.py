"""The teacher's own questions and saved settings: writing, uploading and deleting them."""

from base64 import b85encode
from itertools import starmap

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, downloads, question_bank
from quizapp.core.access import Who, allow
from quizapp.core.forms import switched_on
from quizapp.core.i18n import refusals
from quizapp.core.models import OwnQuestion
from quizapp.core.uploads import max_upload_size
from quizapp.features.questions import operations, question_files
from quizapp.features.questions.forms import ImportForm, QuestionForm
from quizapp.features.questions.messages import SAMPLE, row_error
from quizapp.features.questions.operations import Entry
from quizapp.lesson_ui.quiz import saved_quizzes
from quizapp.lessons.interface import Refusal

blueprint = Blueprint("own_questions", __name__, url_prefix="/teacher/questions")

_MAX_ERRORS_SHOWN = 20
_MAX_NOTES_FLASHED = 3  # They travel in a cookie.


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.TEACHER)
@max_upload_size(question_files.MAX_MEGABYTES)
def index() -> ResponseReturnValue:
    """List the questions. A file that is posted here is imported with no preview, all or none."""
    form = ImportForm()
    if form.validate_on_submit():
        with form.showing_refusals():
            parsed = question_files.read(form.contents(), form.default_topic())
            if not parsed.errors:
                done = _import(parsed.entries)
                for note in parsed.notes[:_MAX_NOTES_FLASHED]:
                    flash(refusals.word(note)[:200])
                return done
            count = len(parsed.errors)
            summary = gettext("Nothing was imported. Rows to fix: %(count)s.", count=count)
            form.form_errors += [summary, *starmap(row_error, parsed.errors[:_MAX_ERRORS_SHOWN])]
    return _index_page(form)


def _index_page(form: ImportForm) -> ResponseReturnValue:
    teacher = access.teacher()
    topics, saved = question_bank.by_topic(teacher), saved_quizzes.of_teacher(teacher)
    return form.page("questions/index.html", topics=topics, saved=saved)


@blueprint.post("/preview")
@allow(Who.TEACHER)
@max_upload_size(question_files.MAX_MEGABYTES)
def preview() -> ResponseReturnValue:
    """Show what a file or a paste holds, and import the checked questions once told to."""
    form, action = ImportForm(), request.form.get("action")
    swapped = bool(request.form.get("swapped")) != (action == "swap")
    with form.showing_refusals():
        data, form.topic.data = form.contents(), form.default_topic()
        parsed = question_files.read(data, form.topic.data, swapped)
    if form.errors:
        return _index_page(form)
    carried = b85encode(data).decode()
    was_seen = carried == form.carried.data and action != "swap"  # A paste may have been changed.
    used = set(request.form.getlist("use")) if was_seen else None
    if action == "save" and used is not None:
        with form.showing_refusals():
            if not (chosen := [e for n, e in enumerate(parsed.entries) if str(n) in used]):
                raise Refusal("own_none_checked")
            return _import(chosen)
    replaced = operations.replaced_by(access.teacher(), parsed.entries)
    return form.page(
        "questions/preview.html",
        parsed=parsed,
        questions=list(zip(parsed.entries, replaced, strict=True)),
        errors=list(starmap(row_error, parsed.errors)),
        notes=map(refusals.word, parsed.notes),
        carried=carried,
        swapped=swapped,
        used=used,
    )


def _import(entries: list[Entry]) -> ResponseReturnValue:
    """Store the questions, and go to the list, which says how many there were."""
    new = operations.add_all(access.teacher(), entries)
    flash(gettext("Added: %(new)s. Updated: %(updated)s.", new=new, updated=len(entries) - new))
    _flash_doubtful_states(entries)
    return redirect(url_for(".index"), 303)


def _flash_doubtful_states(entries: list[Entry]) -> None:
    """Tell the teacher of states' names that were taken as plain words without their saying so."""
    unsaid = {entry.key for entry in entries if entry.written.is_state is None}
    saved = (Entry.of(row) for row in question_bank.of_teacher(access.teacher()))
    named = [entry.written for entry in saved if entry.key in unsaid and entry.written.named_state]
    if answers := sorted({written.answer for written in named if not written.state}):
        message = gettext(
            "Not taken as a state: %(answers)s. If you mean the state, press “A state?” beside "
            "the question in your list.",
            answers=", ".join(answers),
        )
        flash(message)


@blueprint.get("/sample.csv")
@allow(Who.TEACHER)
def sample() -> ResponseReturnValue:
    return downloads.file(SAMPLE.encode("utf-8-sig"), "text/csv", "my-questions.csv")


@blueprint.route("/new", methods=["GET", "POST"])
@blueprint.route("/<id:question_id>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def edit(question_id: int | None = None) -> ResponseReturnValue:
    old = None if question_id is None else _own_question(question_id)
    form = QuestionForm(**_form_data(old))
    if form.validate_on_submit():
        with form.showing_refusals():
            entry = form.entry()
            operations.save(access.teacher(), entry, old)
            flash(gettext("The question is saved."))
            _flash_doubtful_states([entry])
            if "again" in request.form:
                return redirect(url_for(".edit", topic=entry.topic), 303)
            return redirect(url_for(".index"), 303)
    topics = question_bank.by_topic(access.teacher())
    return form.page("questions/edit.html", old=old, topics=topics)


def _form_data(old: OwnQuestion | None) -> dict[str, str]:
    if old is None:
        return {"topic": request.args.get("topic") or gettext("My questions")}
    written = old.written
    return {
        "topic": old.topic,
        "words": written.text,
        "answer": written.answer,
        "is_state": ("yes" if written.state else "no") if written.named_state else "",
        "wrong": "\n".join(written.wrong),
        "also": "\n".join(written.also),
    }


@blueprint.post("/<id:question_id>/state")
@allow(Who.TEACHER)
def switch_state(question_id: int) -> ResponseReturnValue:
    """Store whether the answer means the state of that name."""
    operations.set_is_state(_own_question(question_id), switched_on())
    return redirect(url_for(".index", _anchor=f"question-{question_id}"), 303)


@blueprint.post("/<id:question_id>/delete")
@allow(Who.TEACHER)
def delete(question_id: int) -> ResponseReturnValue:
    """Delete the question or, with `whole_topic`, all of its topic."""
    row = _own_question(question_id)
    topics = question_bank.by_topic(access.teacher())
    operations.discard(topics[row.topic] if "whole_topic" in request.form else [row])
    flash(gettext("Deleted. Past results keep their own copy."))
    return redirect(url_for(".index"), 303)


@blueprint.post("/saved/<id:saved_id>/delete")
@allow(Who.TEACHER)
def delete_saved(saved_id: int) -> ResponseReturnValue:
    mine = saved_quizzes.of_teacher(access.teacher())
    saved_quizzes.discard(next((row for row in mine if row.id == saved_id), None) or abort(404))
    return redirect(url_for(".index"), 303)


def _own_question(question_id: int) -> OwnQuestion:
    mine = question_bank.of_teacher(access.teacher())
    return next((row for row in mine if row.id == question_id), None) or abort(404)
