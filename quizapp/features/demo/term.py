"""The kinds of work that the made-up class does, each on a past school day."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import count, islice
from random import Random

from quizapp.core import clock, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Match, SchoolClass, Seat, SignIn, Student
from quizapp.features.assignments import operations as assignments
from quizapp.features.demo import autoplay
from quizapp.features.demo.children import Child
from quizapp.features.paper_entry import operations as paper_entry
from quizapp.features.practice import operations as practice
from quizapp.features.worksheets import operations as worksheets
from quizapp.lessons.quiz.paper import Entry, Version
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.quiz.state import Player
from quizapp.lessons.table.state import TableSettings
from quizapp.live import dealing, sessions
from quizapp.live.presence import activity

_LESSON, _FREE_TIME = time(10, 15), time(13, 30)
_DUE = time(15)
_SATURDAY = 5


@dataclass
class Term:
    school_class: SchoolClass
    children: Mapping[int, Child]
    rng: Random
    away: set[int] = field(default_factory=set)
    """Students who have stopped coming."""

    def quiz(self, days_ago: int, key: str, settings: QuizSettings) -> None:
        with _on(days_ago, _LESSON):
            match, blank = self._open(key, settings).matches[0], snapshots.encode(Player())
            match.seats = [
                Seat(number=number, student_id=student.id, snapshot=blank)
                for number, student in enumerate(self._present())
            ]
            db.session.flush()
            self._play(match)

    def game(self, days_ago: int, key: str, settings: TableSettings) -> None:
        with _on(days_ago, _LESSON):
            session = self._open(key, settings)
            for student in self._present():
                activity().lobbies.heartbeat(session.id, student.id)
            dealing.deal(session)
            for match in session.matches:
                self._play(match)

    def worksheet(self, days_ago: int, key: str, settings: QuizSettings) -> None:
        with _on(days_ago, _LESSON):
            worksheet = worksheets.make(self.school_class, key, settings)
            sheets, edits = worksheets.sheets_of(worksheet), {}
            for student in self._present():
                version, child = self.rng.choice([*Version]), self.children[student.id]
                numbered = enumerate(sheets.questions[version], 1)
                missed = frozenset(n for n, question in numbered if not child.knows(question))
                edits[student.id] = paper_entry.Edit(None, Entry(version, missed))
            paper_entry.save(worksheet, edits)

    def practice(self, days_ago: int) -> None:
        with _on(days_ago, _FREE_TIME):
            for student in self._present():
                if self.rng.random() < self.children[student.id].keenness:
                    self._play(practice.start(SignIn(student=student)).match)

    def assign(self, days_ago: int, key: str, settings: QuizSettings, share: float) -> None:
        """Assign a quiz that is due in a week. The last `share` of those present do it now."""
        with _on(days_ago, _FREE_TIME):
            due = datetime.combine(_today() + timedelta(7), _DUE).timestamp()
            rules = assignments.Rules(due, attempts=2)
            made = assignments.assign(self.school_class, key, settings, rules)
            present = self._present()
            for student in present[-round(share * len(present)) :]:
                self._play(assignments.start(made, SignIn(student=student), 1).match)

    def _open(self, key: str, settings: object) -> ClassSession:
        seed = str(self.rng.random())
        return sessions.open_session(self.school_class, key, settings, False, seed)

    def _present(self) -> list[Student]:
        """Return today's students. One is off sick, but never the first."""
        coming = [student for student in self.school_class.students if student.id not in self.away]
        coming.remove(self.rng.choice(coming[1:]))
        return coming

    def _play(self, match: Match) -> None:
        autoplay.play_out(match, self.children, self.rng)


def _today() -> date:
    return datetime.fromtimestamp(clock.now()).astimezone().date()


@contextmanager
def _on(school_days_ago: int, hour: time) -> Iterator[None]:
    """Open a write transaction on a past school day."""
    earlier = (_today() - timedelta(back) for back in count(1))
    weekdays = (day for day in earlier if day.weekday() < _SATURDAY)
    day = next(islice(weekdays, school_days_ago - 1, None))
    with autoplay.clock_at(datetime.combine(day, hour).timestamp()), write_transaction():
        yield
