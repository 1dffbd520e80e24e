"""The kinds of work that the made-up class does, each on a past school day."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from random import Random

from quizapp.core import audiences, snapshots, units
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Match, SchoolClass, Seat, SignIn, Student, UnitStep
from quizapp.core.purposes import Purpose
from quizapp.core.unit_plans import PLANS, Plan
from quizapp.features.assignments import operations as assignments
from quizapp.features.demo import autoplay
from quizapp.features.demo.children import Child
from quizapp.features.map_tests import operations as map_tests
from quizapp.features.paper_entry import operations as paper_entry
from quizapp.features.practice import operations as practice
from quizapp.features.retakes import operations as retakes
from quizapp.features.units import activities, schedule
from quizapp.features.units import operations as unit_operations
from quizapp.features.worksheets import operations as worksheets
from quizapp.lessons.interface import Move, Question, Verdict
from quizapp.lessons.map_test.lesson import WRITE, cell_prompt
from quizapp.lessons.map_test.state import SEAT
from quizapp.lessons.quiz.paper import Entry, Version
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.quiz.state import Player
from quizapp.lessons.table.state import TableSettings
from quizapp.live import dealing, play, sessions
from quizapp.live.details import Details
from quizapp.live.presence import activity
from quizapp.live.self_paced import handouts, map_attempts
from quizapp.live.self_paced.terms import terms_of

_FIRST_THING, _LESSON, _FREE_TIME = time(9), time(10, 15), time(13, 30)
_DUE = time(15)


@dataclass
class Term:
    school_class: SchoolClass
    children: Mapping[int, Child]
    rng: Random
    away: set[int] = field(default_factory=set)
    """Students who have stopped coming."""

    def plan(self, names: Sequence[str], done: int) -> list[UnitStep]:
        """Give the class a unit with `done` weeks over. On a weekend the next has begun."""
        today = units.today(self.school_class)
        monday = today - timedelta(today.weekday())
        if today.weekday() > schedule.FRIDAY:
            monday += schedule.WEEK
        plan = Plan("", {name: PLANS["five"].steps[name] for name in names})
        steps = schedule.from_plan(plan, monday - done * schedule.WEEK, today)
        steps[done] = replace(steps[done], first_day=min(monday, today))
        unit_operations.save([self.school_class], steps)
        return self.school_class.unit_steps

    def pre_test(self, day: date) -> None:
        with _on(day, _FIRST_THING):
            self._on_paper(activities.pre_test_for(self.school_class), Child.knew_before)

    def test_on_paper(self, day: date, step: UnitStep) -> None:
        with _on(day, _LESSON):
            self._on_paper(activities.test_for(self.school_class, step), Child.knows)

    def test_on_devices(self, day: date, step: UnitStep) -> None:
        with _on(day, _LESSON):
            test = activities.test_for(self.school_class, step)
            map_tests.open_on_devices(test)
            for student in self._present():
                match, child = map_attempts.begin(test, student).match, self.children[student.id]
                for item, question in enumerate(terms_of(test).quiz.questions, 1):
                    play.command(
                        match, Move(SEAT, cell_prompt(item), WRITE, child.answer(question))
                    )
            map_tests.close(test)

    def retake(self, day: date, step: UnitStep) -> None:
        """Ask those who were absent or scored low what they missed on the step's test."""
        with _on(day, _LESSON):
            test = activities.test_for(self.school_class, step)
            low = {c.student.id for c in retakes.candidates(test) if c.suggested} - self.away
            self._on_paper(retakes.make(test, low), Child.knows)

    def _on_paper(self, test: ClassSession, knows: Callable[[Child, Question], bool]) -> None:
        questions, given = terms_of(test).quiz.questions, handouts.given_to_each(test)
        for student in self._present():
            if audiences.includes(test, student.id):
                child, items = self.children[student.id], given[student.id].items
                missed = (item for item in items if not knows(child, questions[item - 1]))
                paper_entry.enter(test, student, dict.fromkeys(missed, Verdict.WRONG))

    def quiz(self, day: date, key: str, settings: QuizSettings) -> None:
        with _on(day, _LESSON):
            match, blank = self._open(key, settings).matches[0], snapshots.encode(Player())
            match.seats = [
                Seat(number=number, student_id=student.id, snapshot=blank)
                for number, student in enumerate(self._present())
            ]
            db.session.flush()
            self._play(match)

    def game(self, day: date, key: str, settings: TableSettings) -> None:
        with _on(day, _LESSON):
            session = self._open(key, settings)
            for student in self._present():
                activity().lobbies.heartbeat(session.id, student.id)
            dealing.deal(session)
            for match in session.matches:
                self._play(match)

    def worksheet(self, day: date, key: str, settings: QuizSettings) -> None:
        with _on(day, _LESSON):
            worksheet = worksheets.make(
                self.school_class, key, settings, self._review(key, settings)
            )
            sheets, edits = worksheets.sheets_of(worksheet), {}
            for student in self._present():
                version, child = self.rng.choice([*Version]), self.children[student.id]
                numbered = enumerate(sheets.questions[version], 1)
                missed = frozenset(n for n, question in numbered if not child.knows(question))
                edits[student.id] = paper_entry.Edit(None, Entry(version, missed))
            paper_entry.save(worksheet, edits)

    def practice(self, day: date) -> None:
        with _on(day, _FREE_TIME):
            for student in self._present():
                if self.rng.random() < self.children[student.id].keenness:
                    self._play(practice.start(SignIn(student=student)).match)

    def assign(
        self, day: date, key: str, settings: QuizSettings, share: float, days: int = 7
    ) -> None:
        """Assign a quiz that is due in some days. The last `share` of those present do it now."""
        with _on(day, _FREE_TIME):
            due = datetime.combine(day + timedelta(days), _DUE).timestamp()
            rules = assignments.Rules(due, attempts=2)
            made = assignments.assign(
                self.school_class, key, settings, rules, self._review(key, settings)
            )
            present = self._present()
            for student in present[-round(share * len(present)) :]:
                self._play(assignments.start(made, SignIn(student=student), 1).match)

    def _open(self, key: str, settings: object) -> ClassSession:
        seed = str(self.rng.random())
        details = self._review(key, settings)
        return sessions.open_session(self.school_class, key, settings, False, seed, details)

    def _review(self, key: str, settings: object) -> Details:
        postals = getattr(settings, "states", ())
        return Details(purpose=Purpose.REVIEW).completed(self.school_class, key, postals)

    def _present(self) -> list[Student]:
        """Return today's students. One is off sick, but never the first."""
        coming = [student for student in self.school_class.students if student.id not in self.away]
        coming.remove(self.rng.choice(coming[1:]))
        return coming

    def _play(self, match: Match) -> None:
        autoplay.play_out(match, self.children, self.rng)


def school_days(step: UnitStep) -> list[date]:
    """Return the five days that end with the step's test."""
    return [step.last_day - timedelta(back) for back in reversed(range(5))]


@contextmanager
def _on(day: date, hour: time) -> Iterator[None]:
    """Open a write transaction on a past day."""
    with autoplay.clock_at(datetime.combine(day, hour).timestamp()), write_transaction():
        yield
