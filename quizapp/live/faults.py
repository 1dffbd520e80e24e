"""Keeping one match's fault from stopping the others, by setting that match aside."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from flask import current_app
from sqlalchemy import ColumnElement, exc, select

from quizapp.core import clock
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.models import ClassSession, Fault, Match
from quizapp.live.presence import activity

OUTAGES = exc.OperationalError, exc.InternalError, exc.InterfaceError, exc.TimeoutError
"""The database's own failures, for which no match is to blame."""
_SOUND = select(Match).join(Match.session).where(Match.fault.is_(None))


def for_each(
    act: Callable[[Match], object],
    *which: ColumnElement[bool],
    only_if: Callable[[Match], bool] | None = None,
    most: int | None = None,
) -> int:
    """Act on some matches, each in a transaction of its own class, and return how many there were.

    Call it outside any transaction. Bots that have waited longest go first.
    """
    found = _SOUND.with_only_columns(Match.id, ClassSession.class_id).where(*which)
    rows = db.session.execute(found.order_by(Match.bot_due).limit(most)).all()
    for match_id, class_id in rows:
        still = _SOUND.where(Match.id == match_id, *which)  # Another writer may get there first.
        with contained(class_id, Match.id == match_id):
            if only_if is None or any(map(only_if, db.session.scalars(still))):
                with write_transaction():
                    for match in filter(only_if, db.session.scalars(still).all()):
                        act(match)
    return len(rows)


@contextmanager
def contained(class_id: int, to_blame: ColumnElement[bool]) -> Iterator[None]:
    """Run a block for one class. If it raises anything but an outage, set some matches aside."""
    try:
        yield
    except OUTAGES:
        raise
    except Exception as error:
        db.session.rollback()
        with write_transaction():
            for match in db.session.scalars(_SOUND.where(to_blame)).all():
                match.fault, match.deadline, match.bot_due = Fault.SET_ASIDE, None, None
                match.version += 1
                if match.session.kind.owned:  # Its student can start another at once.
                    match.session.ended_at = match.session.ended_at or clock.now()
                after_commit(partial(activity().announce, match.id, True))
                after_commit(partial(_log, match.id, error))


def _log(match_id: int, error: Exception) -> None:
    """Log where it was raised, but not its message, which may quote what a child typed."""
    where = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("Match %d is set aside: %s\n%s", match_id, type(error).__name__, where)
