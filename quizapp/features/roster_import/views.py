"""Where the preview of a class list is sent: to be shown again, or saved."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.forms import Form
from quizapp.core.table_reader import MAX_MEGABYTES
from quizapp.core.uploads import max_upload_size
from quizapp.features.roster_import import operations
from quizapp.features.roster_import.forms import ClassNameForm
from quizapp.features.roster_import.preview import Preview, announce

blueprint = Blueprint("class_lists", __name__, url_prefix="/teacher/classes")


@blueprint.post("/new/list")
@allow(Who.TEACHER)
@max_upload_size(MAX_MEGABYTES)
def for_new_class() -> ResponseReturnValue:
    """Make the class from its preview, or show the preview again."""
    form, preview = ClassNameForm(), Preview.as_posted(None)
    if form.validate() and preview.wants_saving:
        with form.showing_refusals():
            made = operations.create_class(access.teacher(), form.text("name"), preview.entries())
            return redirect(url_for("classes.show", class_id=made.id), 303)
    return preview.page(form)


@blueprint.post("/<id:class_id>/list")
@allow(Who.TEACHER)
@max_upload_size(MAX_MEGABYTES)
def for_class(class_id: int) -> ResponseReturnValue:
    """Save the previewed list into the class, or show the preview again."""
    school_class = access.own_class(class_id)
    form, preview = Form(), Preview.as_posted(school_class)
    if form.validate() and preview.wants_saving:
        with form.showing_refusals():
            announce(operations.add_students(school_class, preview.entries()))
            return redirect(url_for("classes.show", class_id=class_id), 303)
    return preview.page(form)
