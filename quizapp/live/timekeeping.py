"""Running timers and bots, and the lock that a process holds while it serves a database.

Every process ticks. What is due is checked again while writing, so each move is made once.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask import Flask
from sqlalchemy import bindparam, select

from quizapp.core import clock, snapshots
from quizapp.core.database import db, locks, on_postgres, reason
from quizapp.core.models import ClassSession, Match
from quizapp.live import faults, play, shelving
from quizapp.live.self_paced import collecting

_MAX_BOTS_PER_TICK = 8
"""Bounds how long a student's move waits for bots."""
_ASLEEP_SECONDS = 5
"""A gap between ticks that shows that nobody could answer, as when a laptop's lid was shut."""
_SWEEP_SECONDS = 60
_NOW = bindparam("now", type_=Match.deadline.type)
_ANY_DUE = select(Match.id).where((Match.deadline <= _NOW) | (Match.bot_due <= _NOW)).limit(1)


class Timekeeper:
    """Makes the moves that time brings: time-outs, bots' moves, and putting lessons away."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._interrupted = False
        self._ticked_at: float | None = None
        self._swept_at = 0.0
        self.in_touch: Callable[[], bool] = lambda: True

    def resume(self) -> None:
        """Restart the timers, after a time in which no process was serving."""
        with self._app.app_context(), self._surviving_outage():
            play.restart_timers()

    def tick(self) -> bool:
        """Make the moves that are due, and return whether more may be due already.

        A question whose time ran out while nothing could be saved gets its time again.
        """
        # In this order, so that falling asleep anywhere in a tick cannot close a question.
        now, slept = clock.now(), self._has_slept()
        if not self.in_touch():  # It cannot know who is here.
            self._interrupted = True
            return False
        with self._app.app_context(), self._surviving_outage():
            if slept and not on_postgres():  # There, another process may have kept serving.
                play.restart_timers()
            elif slept or self._interrupted:
                play.restart_timers(due_by=now)
            if suspects := snapshots.take_unreadable():
                unfinished = ClassSession.ended_at.is_(None), ~Match.finished
                faults.for_each(snapshots.check, Match.id.in_(suspects), *unfinished)
            if due := db.session.scalar(_ANY_DUE, {"now": now}):
                play.time_out_due_matches(due_by=now)
            if abs(now - self._swept_at) >= _SWEEP_SECONDS:
                self._swept_at = now
                shelving.shelve_idle()
                collecting.collect_due()
            more = bool(due) and play.move_due_bots(_MAX_BOTS_PER_TICK) == _MAX_BOTS_PER_TICK
            self._interrupted = False
            return more
        return False

    def _has_slept(self) -> bool:
        """Check the wall clock, since on some systems the monotonic one stops during sleep."""
        before, self._ticked_at = self._ticked_at, time.time()
        return before is not None and self._ticked_at - before > _ASLEEP_SECONDS

    @contextmanager
    def _surviving_outage(self) -> Iterator[None]:
        try:
            yield
        except faults.OUTAGES as error:
            if not self._interrupted:
                self._app.logger.error("Timers and bots are waiting: %s", reason(error))
            self._interrupted = True


@contextmanager
def serving_lock(app: Flask) -> Iterator[Timekeeper]:
    """Lock the database for serving. A restore, or another SQLite server, raises InUseError."""
    url, timekeeper = app.config["SQLALCHEMY_DATABASE_URI"], Timekeeper(app)
    if url.get_backend_name() == "postgresql":
        from quizapp.live.relay import Relay

        with Relay(url, app.extensions["activity"], timekeeper.resume, app.logger) as relay:
            timekeeper.in_touch = lambda: relay.connected
            yield timekeeper
    else:
        with locks.exclusive_lock(url):
            timekeeper.resume()
            yield timekeeper
