"""Finishing deletions in the background, and scrubbing the database's files when nothing is live.

All that is left to do is in the database, so any process carries on with it, after any restart.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from flask import Flask, current_app
from sqlalchemy import select, text
from sqlalchemy.exc import OperationalError

from quizapp.core import clock, database
from quizapp.core.database import db, write_transaction
from quizapp.core.database.scrubbing import PAUSE_SECONDS, Check, Scrub
from quizapp.core.models import DELETED_CLASSES, Match, OwedScrub
from quizapp.features.privacy import purging, turns
from quizapp.features.privacy.turns import Turns
from quizapp.live.presence import EventKind, activity

_REQUEST_SECONDS = 0.5
_POLL_SECONDS = 1.0
_RETRY_SECONDS = 60
_BYTES_FOR_A_QUIET_SECOND = 20 * 2**20
"""A larger database takes longer to scrub, so it waits for a longer lull."""
_MIN_QUIET_SECONDS, _MAX_QUIET_SECONDS = 2, 15 * 60
_TIMER_SECONDS = 30
_STOP_SECONDS = 5
_MAX_BYTES_AT_STOP = 200 * 2**20


def follow_up(deleted_class_ids: Sequence[int]) -> bool:
    """Carry a deletion on, and return whether it is scrubbed. A server does that later."""
    turns.take(chain.from_iterable(map(purging.purge, deleted_class_ids)), _REQUEST_SECONDS)
    return not turns.is_serving() and bool(scrub_owed())


def clean_soon() -> bool:
    """Scrub without waiting for a long lull, and return whether that has happened already."""
    with write_transaction():
        db.session.add(OwedScrub())
    if turns.is_serving():
        current_app.extensions[turns.CLEANER].hurry()
    return follow_up([])


def is_owed() -> bool:
    return any(db.session.scalar(ids.limit(1)) for ids in (select(OwedScrub.id), DELETED_CLASSES))


def has_failed() -> bool:
    return turns.is_serving() and current_app.extensions[turns.CLEANER].last is Scrub.FAILED


def scrub_owed(give_way: Check = bool, stopping: Check = bool, notice_seconds: float = 0) -> Scrub:
    """Scrub, and strike off what was owed when it began."""
    owed = db.session.scalars(select(OwedScrub.id)).all()
    ended = database.scrub(give_way, stopping, notice_seconds)
    if ended:
        with write_transaction():
            for ids in database.in_batches(owed):
                purging.drop(OwedScrub, OwedScrub.id.in_(ids))
    return ended


def _anybody_present() -> bool:
    """Return whether a student is in any lesson or lobby, in any process."""
    events = chain(activity().recent(), activity().lobbies.recent())
    return any(event.kind is EventKind.SEEN for event in events)


def _timer_is_ending() -> bool:
    """Return whether the clock is about to write, as in a quiz that has no student on a device."""
    soon = Match.deadline.between(clock.now(), clock.now() + _TIMER_SECONDS)
    return db.session.scalar(select(Match.id).where(soon).limit(1)) is not None


class Cleaner:
    """A serving process's thread for all this. `unfinished` finds other work, which goes first."""

    def __init__(self, app: Flask, unfinished: Callable[[], Iterable[Turns]]) -> None:
        self._app, self._finders = app, (unfinished, purging.unfinished)
        self._stopping = threading.Event()
        self._written: object = None
        self._quiet_since = self._retry_at = time.monotonic()
        self._misses = 0
        self._hurried = self._scrubbing = False
        self.last: Scrub | None = None
        """How this process's latest scrub ended."""

    @contextmanager
    def running(self) -> Iterator["Cleaner"]:
        thread = threading.Thread(target=self._run, name="cleaner", daemon=True)
        self._app.extensions[turns.CLEANER] = self
        thread.start()
        try:
            yield self
        finally:
            self._stopping.set()
            thread.join()
            del self._app.extensions[turns.CLEANER]

    def hurry(self) -> None:
        self._hurried, self.last = True, None

    def unless_scrubbing(self, tick: Check) -> Check:
        """Hold the clock during a scrub of PostgreSQL, which each of its reads would cancel."""
        return lambda: not self._scrubbing and tick()

    def _run(self) -> None:
        with self._logging_failure(), self._app.app_context():
            database.remove_scrub_draft()
        while not self._stopping.wait(_POLL_SECONDS):
            self.step()
        self.finish()

    def step(self) -> None:
        """Finish what deletions and merges have left, and then scrub if the time is right."""
        with self._logging_failure(), self._app.app_context():
            self._scrubbing = database.is_scrubbing()
            if self._scrubbing:
                return
            if time.monotonic() >= self._retry_at and not turns.are_being_taken():
                self._carry_on(self._stopping.is_set)
            if db.session.scalar(select(OwedScrub.id).limit(1)) is None:
                self._misses, self.last = 0, None
            elif self._has_been_quiet():
                self._scrub()

    def finish(self) -> None:
        """Spend a few seconds on what is left, as the server stops. Its next start does more."""
        ends_at = time.monotonic() + _STOP_SECONDS

        def too_late() -> bool:
            return time.monotonic() > ends_at

        with self._logging_failure(), self._app.app_context():
            if database.on_postgres():  # Other processes may still be serving.
                return
            self._carry_on(too_late)
            if is_owed() and database.size() <= _MAX_BYTES_AT_STOP:
                scrub_owed(too_late, too_late)

    def _carry_on(self, stop: Check) -> None:
        for find in self._finders:
            for work in find():
                with self._logging_failure():  # One that fails must not hold up the others.
                    for _ in work:
                        if stop():
                            return
                        time.sleep(PAUSE_SECONDS)
                db.session.rollback()

    def _has_been_quiet(self) -> bool:
        """Return whether nobody has written or been present for long enough, in any process."""
        now = time.monotonic()
        written = db.session.execute(text("SELECT * FROM class_versions ORDER BY class_id")).all()
        if written != self._written or _anybody_present() or _timer_is_ending():
            self._written, self._quiet_since = written, now
        wanted = max(database.size() / _BYTES_FOR_A_QUIET_SECOND, _MIN_QUIET_SECONDS)
        wanted = min(wanted * 2**self._misses, _MAX_QUIET_SECONDS)
        return now - self._quiet_since >= (_MIN_QUIET_SECONDS if self._hurried else wanted)

    def _scrub(self) -> None:
        def give_way() -> bool:
            return self._stopping.is_set() or _anybody_present()

        self._scrubbing, self._hurried = database.on_postgres(), False
        ended = scrub_owed(give_way, self._stopping.is_set, 1.5 * _POLL_SECONDS)
        if ended is Scrub.FAILED and self.last is not Scrub.FAILED:
            self._app.logger.error("Cannot clean the database's files. Is the disk nearly full?")
        self._scrubbing, self._quiet_since, self.last = False, time.monotonic(), ended
        self._misses = 0 if ended else min(self._misses + 1, 10)

    @contextmanager
    def _logging_failure(self) -> Iterator[None]:
        try:
            yield
        except OperationalError:  # The clock reports a database that is out of reach.
            self._scrubbing = False
        except Exception:
            self._app.logger.exception("A deletion could not be finished. It will be tried again.")
            self._retry_at = time.monotonic() + _RETRY_SECONDS
