"""What is going on right now: who is here, and which matches have just changed.

None of it is stored. Browsers call in every few seconds, so a restart rebuilds it. Where several
processes serve one database, each keeps all of it, and `relay` carries the news between them.
"""

import threading
from collections import UserDict
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from functools import cached_property, partial
from typing import NamedTuple

from flask import current_app

from quizapp.core import clock

AWAY_AFTER_SECONDS = 12

Listener = Callable[[int, bool], None]
"""Takes a match's id, and whether the change matters to every seat or only to the teacher."""


class What(StrEnum):
    HEARD = "heard"
    LEFT = "left"
    CLOSED = "closed"
    CHANGED_FOR_TEACHER = "counted"
    CHANGED_FOR_ALL = "changed"


class News(NamedTuple):
    what: What
    lobby: bool
    room: int
    who: int = 0
    at: float = 0


class _Lazy(UserDict[int, float]):
    def __init__(self, find: Callable[[], dict[int, float]]) -> None:
        self._find = find

    @cached_property
    def data(self) -> dict[int, float]:  # type: ignore[override]
        return self._find()


class Presence:
    """Who has called in lately, room by room."""

    def __init__(
        self, lobby: bool, tell: Callable[[News], None], on_change: Callable[[int], None]
    ) -> None:
        self._lobby, self._tell, self._on_change = lobby, tell, on_change
        self._latest: dict[int, dict[int, News]] = {}
        self._lock = threading.Lock()

    def heard_from(self, room: int, who: int) -> None:
        self._happened(What.HEARD, room, who)

    def left(self, room: int, who: int) -> None:
        self._happened(What.LEFT, room, who)

    def forget(self, room: int) -> None:
        self._happened(What.CLOSED, room, 0)

    def here(self, room: int) -> dict[int, float]:
        """When each one who is here last called in."""
        since = clock.now() - AWAY_AFTER_SECONDS
        with self._lock:
            latest = self._latest.get(room, {}).values()
            return {n.who: n.at for n in latest if n.what is What.HEARD and n.at >= since}

    def last_seen(self, room: int) -> Mapping[int, float]:
        """`here`, at a cost that does not grow with the room while nobody looks into it."""
        return _Lazy(partial(self.here, room))

    def recent(self) -> list[News]:
        since = clock.now() - AWAY_AFTER_SECONDS
        with self._lock:
            return [n for room in self._latest.values() for n in room.values() if n.at >= since]

    def _happened(self, what: What, room: int, who: int) -> None:
        news = News(what, self._lobby, room, who, clock.now())
        self._tell(news)
        self._note(news)

    def _note(self, news: News) -> None:
        with self._lock:
            if news.what is What.CLOSED:
                self._latest.pop(news.room, None)
                return
            if news.what is What.LEFT and news.room not in self._latest:
                return
            room = self._latest.setdefault(news.room, {})
            last = room.get(news.who)
            if last and 0 < last.at - news.at < AWAY_AFTER_SECONDS:
                return  # It was overtaken on its way. A larger gap is a clock that was set back.
            room[news.who] = news
        if not last or last.what is not news.what or last.at < news.at - AWAY_AFTER_SECONDS:
            self._on_change(news.room)


class Activity(Presence):
    """Its rooms are matches, which hold seat numbers."""

    def __init__(self) -> None:
        super().__init__(False, self._pass_on, lambda match_id: self._wake(match_id, False))
        self.listeners: list[Listener] = []
        self.lobbies = Presence(True, self._pass_on, lambda session_id: None)
        """Students, by the id of a session whose tables have not been dealt."""
        self.tell_others: Callable[[News], None] = lambda news: None

    def announce(self, match_id: int, to_everyone: bool) -> None:
        what = What.CHANGED_FOR_ALL if to_everyone else What.CHANGED_FOR_TEACHER
        self._pass_on(News(what, False, match_id))
        self._wake(match_id, to_everyone)

    def learn(self, news: News) -> None:
        """From another process."""
        if news.what in (What.CHANGED_FOR_ALL, What.CHANGED_FOR_TEACHER):
            self._wake(news.room, news.what is What.CHANGED_FOR_ALL)
        else:
            (self.lobbies if news.lobby else self)._note(news)

    def catching_up(self) -> Iterator[News]:
        """For a process that may have missed anything."""
        recent = self.recent()
        yield from recent
        yield from self.lobbies.recent()
        yield from {News(What.CHANGED_FOR_ALL, False, news.room) for news in recent}

    def _pass_on(self, news: News) -> None:
        self.tell_others(news)

    def _wake(self, match_id: int, to_everyone: bool) -> None:
        for listener in self.listeners:
            listener(match_id, to_everyone)


def activity() -> Activity:
    found: Activity = current_app.extensions["activity"]
    return found
