"""The administrator's Backups page: a download, and the copies that the app has made."""

from pathlib import Path

from flask import Blueprint, abort, current_app, flash, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import downloads
from quizapp.core.access import Who, allow
from quizapp.core.database import db
from quizapp.core.errors import done
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.features.backups import copies, operations
from quizapp.features.backups.errors import BackupError, as_backup_error
from quizapp.lessons.interface import Refusal

blueprint = Blueprint("backups", __name__, url_prefix="/teacher/school/backups")

add_messages(no_backup=N_("The backup could not be made. %(reason)s"))


@blueprint.app_template_global()
def daily_copies() -> int:
    return operations.DAILY_COPIES


@blueprint.get("")
@allow(Who.TEACHER, admin_only=True)
def show() -> ResponseReturnValue:
    return render_template(
        "backups/index.html",
        copies=copies.of_database(db.engine.url, _instance()),
        folder=copies.folder(_instance()),
        failure=current_app.config.get("DAILY_COPY_FAILURE"),
    )


@blueprint.post("/download")
@allow(Who.TEACHER, admin_only=True)
def download() -> ResponseReturnValue:
    try:
        folder = copies.ensure_folder(_instance())
        with as_backup_error(f"Cannot write to {folder}"), operations.workspace(folder) as file:
            operations.save(db.engine.url, file)
            content = file.read_bytes()
    except BackupError as error:
        raise Refusal("no_backup", reason=str(error)) from error
    name = f"fifty-states-backup-{copies.local_time():%Y-%m-%d-%H%M}.db"
    return downloads.file(content, "application/vnd.sqlite3", name)


@blueprint.post("/<copy_name>/delete")
@allow(Who.TEACHER, admin_only=True)
def delete(copy_name: str) -> ResponseReturnValue:
    listed = {copy.file.name: copy for copy in copies.of_database(db.engine.url, _instance())}
    copies.delete(listed.get(copy_name) or abort(404))
    flash(gettext("That copy is deleted."))
    return done(url_for(".show"))


def _instance() -> Path:
    return Path(current_app.instance_path)
