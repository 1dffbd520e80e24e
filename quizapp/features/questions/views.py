"""The teacher's own questions and saved settings: writing, uploading and deleting them."""

from pathlib import PurePath

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext
from flask_babel import lazy_gettext as _
from flask_wtf.file import FileField
from wtforms import RadioField, StringField, TextAreaField
from wtforms.validators import Optional

from quizapp.core import access, downloads, names, question_bank
from quizapp.core.access import Who, allow
from quizapp.core.forms import Form, switched_on
from quizapp.core.i18n import refusals
from quizapp.core.models import OwnQuestion
from quizapp.core.uploads import takes_up_to
from quizapp.features.questions import operations, question_files
from quizapp.features.questions.messages import REFUSALS, SAMPLE
from quizapp.features.questions.operations import Entry
from quizapp.lesson_ui.quiz import saved_quizzes
from quizapp.lessons.interface import Refusal

blueprint = Blueprint("own_questions", __name__, url_prefix="/teacher/questions")
refusals.declare(REFUSALS)

_FAULTS_SHOWN = 20


class QuestionForm(Form):
    topic = StringField(_("Topic"))
    words = StringField(_("Question"))
    answer = StringField(_("Right answer"))
    is_state = RadioField(
        _("Is the answer one of the 50 states?"),
        [Optional()],
        choices=[("yes", _("Yes, a state")), ("no", _("No, something else"))],
    )
    wrong = TextAreaField(_("Wrong choices, one a line"))
    also = TextAreaField(_("Other right ways to type it, one a line"))

    def entry(self) -> Entry:
        wrong, also = (self.text(name).splitlines() for name in ("wrong", "also"))
        topic, words, answer = map(self.text, ("topic", "words", "answer"))
        is_state = {"yes": True, "no": False}.get(self.text("is_state"))
        return operations.checked(topic, words, answer, wrong, also, is_state)


class UploadForm(Form):
    file = FileField(_("A spreadsheet: xlsx or CSV"))


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.TEACHER)
@takes_up_to(question_files.MAX_MEGABYTES)
def index() -> ResponseReturnValue:
    form, teacher = UploadForm(), access.teacher()
    if form.validate_on_submit():
        with form.showing_refusals():
            reading = _read(form)
            if not reading.faults:
                new = operations.add_all(teacher, reading.entries)
                updated = len(reading.entries) - new
                flash(gettext("Added: %(new)s. Updated: %(updated)s.", new=new, updated=updated))
                _flash_what_was_assumed(reading.entries)
                return redirect(url_for(".index"), 303)
            form.form_errors += _worded(reading.faults)
    return form.page(
        "questions/index.html",
        topics=question_bank.by_topic(teacher),
        saved=saved_quizzes.of_teacher(teacher),
    )


def _read(form: UploadForm) -> question_files.Reading:
    """Rows with no topic of their own take the file's name."""
    if not form.file.data:
        raise Refusal("own_no_file")
    name = names.tidy(PurePath(form.file.data.filename).stem)[: names.MAX_NAME_LENGTH]
    return question_files.read(form.file.data.read(), name or gettext("My questions"))


def _flash_what_was_assumed(entries: list[Entry]) -> None:
    """Tell the teacher of states' names that were taken as plain words without their saying so."""
    unsaid = {entry.key for entry in entries if entry.written.is_state is None}
    saved = (Entry(row.topic, row.written) for row in question_bank.of_teacher(access.teacher()))
    named = [entry.written for entry in saved if entry.key in unsaid and entry.written.named_state]
    if answers := sorted({written.answer for written in named if not written.state}):
        message = gettext(
            "Not taken as a state: %(answers)s. If you mean the state, press “A state?” beside "
            "the question in your list.",
            answers=", ".join(answers),
        )
        flash(message)


def _worded(faults: list[tuple[int, Refusal]]) -> list[str]:
    lines = [
        gettext("Row %(row)s: %(fault)s", row=row, fault=refusals.word(fault))
        for row, fault in faults[:_FAULTS_SHOWN]
    ]
    summary = gettext("Nothing was imported. Rows to fix: %(count)s.", count=len(faults))
    return [summary, *lines]


@blueprint.get("/sample.csv")
@allow(Who.TEACHER)
def sample() -> ResponseReturnValue:
    return downloads.file(SAMPLE.encode("utf-8-sig"), "text/csv", "my-questions.csv")


@blueprint.route("/new", methods=["GET", "POST"])
@blueprint.route("/<id:question_id>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def edit(question_id: int | None = None) -> ResponseReturnValue:
    old = None if question_id is None else _own(question_id)
    form = QuestionForm(**_fields(old))
    if form.validate_on_submit():
        with form.showing_refusals():
            entry = form.entry()
            operations.save(access.teacher(), entry, old)
            flash(gettext("The question is saved."))
            _flash_what_was_assumed([entry])
            again = "again" in request.form
            return redirect(
                url_for(".edit", topic=entry.topic) if again else url_for(".index"), 303
            )
    return form.page(
        "questions/edit.html", old=old, topics=question_bank.by_topic(access.teacher())
    )


def _fields(old: OwnQuestion | None) -> dict[str, str]:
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
    """Say whether the answer means the state of that name."""
    operations.say_if_state(_own(question_id), switched_on())
    return redirect(url_for(".index", _anchor=f"question-{question_id}"), 303)


@blueprint.post("/<id:question_id>/delete")
@allow(Who.TEACHER)
def delete(question_id: int) -> ResponseReturnValue:
    """The question, or with `whole_topic` all of its topic."""
    row = _own(question_id)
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


def _own(question_id: int) -> OwnQuestion:
    mine = question_bank.of_teacher(access.teacher())
    return next((row for row in mine if row.id == question_id), None) or abort(404)
