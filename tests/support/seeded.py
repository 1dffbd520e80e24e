"""The `quizapp` command, with a fixed seed and bots that wait for nobody."""

import sys

from sqlalchemy import func, select

from quizapp import cli
from quizapp.core.database import db
from quizapp.core.models import ClassSession
from quizapp.live import bots, details_form, sessions

COMMAND = (sys.executable, "-m", __name__)


def _numbered(seed_of_post, numbers):
    """Give each distinct form a plain seed. Its own changes with the dates in it, and so daily."""

    def numbered():
        last = db.session.scalar(select(func.max(ClassSession.id)))
        return numbers.setdefault(seed_of_post(), f"fifty-{last}" if last else "fifty")

    return numbered


if __name__ == "__main__":
    sessions.new_seed = lambda: "fifty"
    details_form.seed_of_post = _numbered(details_form.seed_of_post, {})
    bots.due_at = lambda ready_at: 0
    cli.main()
