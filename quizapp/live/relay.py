"""Carrying `presence` events between the processes on one PostgreSQL database, by LISTEN/NOTIFY.

A change that screens are waiting for goes at once, and the rest in batches. They hold only ids and
times. None has to arrive: a view is always read from the database, and browsers also poll.
"""

import selectors
import socket
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from logging import Logger

import msgspec
import psycopg
from sqlalchemy import URL

from quizapp.core.database import postgres, reason
from quizapp.core.database.locks import InUseError, UnreachableError
from quizapp.core.database.postgres import Driver, Lock
from quizapp.live.presence import Activity, Event, EventKind

_CHANNEL = "quizapp"
_HELLO = "hello"
_BATCH_SECONDS = 0.1
_RETRY_SECONDS = 0.5
_MAX_EVENTS_PER_NOTICE = 100  # Of at most 60 bytes each, and a notice holds 8,000.
_MAX_UNSENT = 20_000


class Relay:
    """Sends and receives events, on a connection that also holds this process's serving lock.

    `on_first` is called, while the others wait, if it finds no other process serving.
    """

    def __init__(
        self, url: URL, activity: Activity, on_first: Callable[[], None], log: Logger
    ) -> None:
        self._url, self._activity, self._on_first, self._log = url, activity, on_first, log
        self._unsent: deque[Event] = deque(maxlen=_MAX_UNSENT)
        self._stopping = threading.Event()
        self.connected = False

    def __enter__(self) -> "Relay":
        try:
            connection = self._connect()
        except psycopg.errors.LockNotAvailable as error:
            raise InUseError from error
        except psycopg.Error as error:
            raise UnreachableError(reason(error)) from error
        self._bell, self._rung = socket.socketpair()
        self._bell.setblocking(False)
        self._activity.tell_others = self._tell
        self._thread = threading.Thread(target=self._run, args=(connection,), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._bell.close()
        self._thread.join(timeout=2)
        self._rung.close()

    def _tell(self, event: Event) -> None:
        self._unsent.append(event)
        if event.kind is EventKind.CHANGED_FOR_ALL:
            with suppress(OSError):  # It has rung enough already, or the relay is stopping.
                self._bell.send(b"!")

    def _connect(self) -> Driver:
        connection = postgres.connect(self._url)
        try:
            first = postgres.try_lock(connection, Lock.SERVING)
            connection.execute(f"SELECT pg_advisory_lock_shared({Lock.SERVING})")
            if first:
                self._on_first()
                connection.execute(f"SELECT pg_advisory_unlock({Lock.SERVING})")
            connection.execute(f"SET synchronous_commit = off; LISTEN {_CHANNEL}")
            _notify(connection, _HELLO)
        except BaseException:
            connection.close()
            raise
        self.connected = True
        return connection

    def _run(self, connection: Driver | None) -> None:
        while connection:
            try:
                with connection:
                    self._exchange(connection)
            except psycopg.Error as error:
                self._log.error("Lost PostgreSQL, and trying again: %s", reason(error))
            self.connected, connection = False, None
            while not (connection or self._stopping.wait(_RETRY_SECONDS)):
                with suppress(Exception):  # Whatever it was, the only cure is to try again.
                    connection = self._connect()
            for event in self._activity.catching_up() if connection else ():
                self._unsent.append(event)
                self._activity.learn(event)

    def _exchange(self, connection: Driver) -> None:
        with selectors.DefaultSelector() as waiting:
            for source in (connection.fileno(), self._rung):
                waiting.register(source, selectors.EVENT_READ)
            while not self._stopping.is_set():
                self._send(connection)
                for notice in connection.notifies(timeout=0):
                    if notice.pid != connection.info.backend_pid:
                        self._receive(notice.payload)
                if any(key.fileobj is self._rung for key, _ in waiting.select(_BATCH_SECONDS)):
                    self._rung.recv(_MAX_UNSENT)

    def _receive(self, payload: str) -> None:
        if payload == _HELLO:
            self._unsent.extend(self._activity.catching_up())
            return
        with suppress(msgspec.DecodeError):  # From another version of the app.
            for event in msgspec.json.decode(payload, type=list[Event]):
                self._activity.learn(event)

    def _send(self, connection: Driver) -> None:
        taken = [self._unsent.popleft() for _ in range(len(self._unsent))]
        batch = list(dict.fromkeys(taken))  # A class's answers are one event.
        for first in range(0, len(batch), _MAX_EVENTS_PER_NOTICE):
            notice = msgspec.json.encode(batch[first : first + _MAX_EVENTS_PER_NOTICE])
            _notify(connection, notice.decode())


def _notify(connection: Driver, payload: str) -> None:
    connection.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, payload))
