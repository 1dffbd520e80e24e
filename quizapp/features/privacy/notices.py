"""Telling the teacher how a deletion went."""

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import database
from quizapp.features.backups import thinning


def redirect_with_notice(scrubbed: bool, message: str, page: str) -> ResponseReturnValue:
    """Flash how a deletion went, and redirect. A flash is a cookie, so it must name nobody."""
    if scrubbed:
        flash(f"{message} {_what_remains()}")
        return redirect(page, 303)
    warning = gettext(
        "What you deleted is gone from the app, but traces may be left in the database file. "
        "It is in use, or the disk is full. In a minute, press “Clean the database file” below."
    )
    flash(warning, "problem")
    return redirect(url_for("privacy.settings"), 303)


def _what_remains() -> str:
    daily = gettext(
        "The daily backups still hold what was deleted for up to two weeks, "
        "or until %(count)s newer ones have been made if that is later.",
        count=thinning.RECENT_COPIES,
    )
    if not database.on_postgres():
        return str(daily)
    servers = gettext("The database server's own logs and backups may hold it for a while too.")
    return f"{daily} {servers}"
