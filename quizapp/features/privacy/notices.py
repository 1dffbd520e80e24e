"""Telling the teacher how a deletion went."""

from flask import flash, redirect
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import database
from quizapp.features.backups import thinning


def redirect_with_notice(scrubbed: bool, message: str, page: str) -> ResponseReturnValue:
    """Flash how a deletion went, and redirect. A flash is a cookie, so it must name nobody."""
    traces = gettext(
        "The app will clean the last traces out of the database file when nobody is using it, "
        "or after its next start."
    )
    flash(" ".join([message, *([] if scrubbed else [traces]), _what_remains()]))
    return redirect(page, 303)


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
