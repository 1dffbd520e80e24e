"""The teacher's guide: docs/, inside the app. Not for students, as its pictures show capitals."""

from flask import Blueprint, Response, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import lazy_gettext as _

from quizapp.core.access import Who, allow
from quizapp.features.guide import operations

blueprint = Blueprint("guide", __name__, url_prefix="/teacher/guide")

_TYPES = {".conf": "text/plain", ".png": "image/png", ".txt": "text/plain"}
_CONTENTS = (
    (_("Start here"), "teaching lesson-plans cant-connect"),
    (_("Lessons"), "quizzes typed-answers projector-only own-questions board-games"),
    (_("Game rules"), "trucking shopping"),
    (_("Between lessons"), "practice assignments worksheets printables"),
    (_("Every child"), "accommodations accessibility spanish"),
    (_("Records"), "class-lists mastery gradebook exports"),
    (_("Your school"), "running privacy backups security teachers school"),
)


@blueprint.get("/")
@allow(Who.TEACHER)
def start() -> ResponseReturnValue:
    return redirect(guide_url("teaching"))


@blueprint.get("/<path:file>")
@allow(Who.TEACHER)
def show(file: str) -> ResponseReturnValue:
    path = operations.files().get(file) or abort(404)
    if path.suffix != ".md":
        return Response(path.read_bytes(), mimetype=_TYPES[path.suffix])
    contents = [(heading, _titles(names)) for heading, names in _CONTENTS]
    return render_template("guide/page.html", page=operations.page(path), contents=contents)


@blueprint.app_template_global()
def guide_url(name: str) -> str:
    return url_for("guide.show", file=f"docs/{name}.md")


def _titles(names: str) -> dict[str, str]:
    return {
        name: operations.page(operations.files()[f"docs/{name}.md"]).title for name in names.split()
    }
