"""Keeping one match's fault from stopping the others, by setting that match aside."""

import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import current_app
from sqlalchemy import ColumnElement, Select, exc, select

from quizapp.core import clock
from quizapp.core.database import after_commit, db, in_class, write_transaction
from quizapp.core.models import ClassSession, Fault, Match
from quizapp.live import bots

OUTAGES = exc.OperationalError, exc.InternalError, exc.InterfaceError, exc.TimeoutError
"""The database's own failures, for which no match is to blame."""
_SOUND = select(Match).join(Match.session).where(Match.fault.is_(None))
_Act = Callable[[Any], object]
_Test = Callable[[Any], bool] | None


def for_each(
    act: _Act, *which: ColumnElement[bool], only_if: _Test = None, most: int | None = None
) -> int:
    """Act on some matches, each in a transaction of its own class, and return how many there were.

    Call it outside any transaction. Bots that have waited longest go first.
    """
    found = _SOUND.with_only_columns(Match.id, ClassSession.class_id).where(*which)
    rows = db.session.execute(found.order_by(Match.bot_due).limit(most)).all()
    for match_id, class_id in rows:
        this = Match.id == match_id
        act_on(_SOUND.where(this, *which), class_id, act, only_if, to_blame=this)
    return len(rows)


def act_on(
    query: Select[Any], class_id: int, act: _Act, only_if: _Test, to_blame: ColumnElement[bool]
) -> None:
    """Act on what a query still finds once its class is locked. A fault sets matches aside."""
    try:
        if only_if is None or any(map(only_if, db.session.scalars(query).all())):
            _write(query, class_id, act, only_if)
    except OUTAGES:
        raise
    except Exception as error:
        db.session.rollback()
        _write(_SOUND.where(to_blame), class_id, partial(_set_aside, error))


def _write(query: Select[Any], class_id: int, act: _Act, only_if: _Test = None) -> None:
    db.session.commit()  # The class's cache is another session. This one must see what it writes.
    with in_class(class_id), write_transaction():
        for row in filter(only_if, db.session.scalars(query).all()):
            act(row)


def _set_aside(error: Exception, match: Match) -> None:
    match.fault, match.deadline, match.bot_due = Fault.SET_ASIDE, None, None
    if match.session.kind.owned:  # Its student can start another at once.
        match.session.ended_at = match.session.ended_at or clock.now()
    bots.occupant_changed(match)
    # Not the error's message, which may quote what a child typed.
    told = match.id, type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
    after_commit(partial(current_app.logger.error, "Match %d is set aside: %s\n%s", *told))
