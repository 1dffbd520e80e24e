"""What every kind of quiz shares: the gradebook, a restart, and the checks on the record."""

import re
from collections import Counter
from copy import deepcopy

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from quizapp.core import snapshots
from quizapp.core.database import db
from quizapp.core.models import ClassSession
from quizapp.live.presence import Activity
from quizapp.live.timekeeping import Timekeeper
from tests.model.ledger import AWAY, KEY, RIGHT, WRONG, Ledger
from tests.support.client import went_on
from tests.support.spreadsheets import csv_rows

CHILDREN = AVA, BEN, CAL = ("Ava Bell", "Ben Cho", "Cal Diaz")
"""Cal has double time and fewer choices."""
HALF, OTHER, ANOTHER = "its first letter", "Gotham", "Atlantis"
QUESTIONS = 4

children = st.sampled_from(CHILDREN)
picks = st.integers(0, 11)


def pick(options, index):
    options = sorted(options)
    return options[index % len(options)]


def value_for(question, answer, offered=()):
    """What a page sends for one of the model's answers."""
    if question.way == "typed":
        return {KEY: question.answer, HALF: question.answer[0]}.get(answer, answer)
    right, values = question.answer, offered
    if question.way == "map":
        right, values = question.postal, ("TX", "OH", "ME")
    return right if answer == KEY else next(value for value in values if value != right)


def fraction(text):
    """The score in a cell or a sentence, or None if there is none."""
    found = re.search(r"(\d+)(?:/| of )(\d+)", text)
    return found and (int(found[1]), int(found[2]))


class QuizMachine(RuleBasedStateMachine):
    """A subclass sets `session_id`, and says what can be corrected and whose score is final."""

    def __init__(self, school, settings):
        super().__init__()
        self.app, self.teacher, self.kept = school.app, school.teacher, school.kept
        self.settings, self.seen = settings, school.seen
        self.room = self.teacher.make_class(*CHILDREN)
        self.ids = self.room.ids()
        needs = f"/teacher/students/{self.ids[CAL]}/accommodations"
        went_on(self.teacher.post(needs, time="double", fewer_choices="y", language="en"))
        self.ledger, self.checked = Ledger(), None
        self.done = Counter()

    def note(self, what):
        """Count a step, so that the test can tell that the runs reach it."""
        self.seen[what] += 1
        self.done[what] += 1

    def may(self, what, times):
        """Ration the steps that are always possible, or they would crowd out the others."""
        return self.done[what] < times

    @rule()
    def wait(self):
        pass

    def question(self, number):
        """The dealing is not under test, so the key is read from the database."""
        with self.app.app_context():
            match = db.session.get_one(ClassSession, self.session_id).matches[0]
            return snapshots.load_shared(match).question(number)

    def correctable(self):
        """Pairs of a child and a question's number."""
        raise NotImplementedError

    def is_final(self, child):
        raise NotImplementedError

    def has_result(self, child):
        """The results page shows a live quiz's scores as they grow."""
        return True

    def marks_page(self, child):
        return f"/teacher/sessions/{self.session_id}/marks/{self.ids[child]}"

    @precondition(lambda self: self.may("correct", 4) and self.correctable())
    @rule(which=picks, verdict=st.sampled_from([RIGHT, WRONG, AWAY]))
    def correct(self, which, verdict):
        child, number = pick(self.correctable(), which)
        item = self.ledger.items[number]
        self.teacher.submit(self.marks_page(child), **{f"mark-{number}": verdict})
        if verdict != item.verdict(child):
            item.correct(child, verdict)
            self.note("correct")

    @precondition(lambda self: self.ledger.items and self.may("excuse", 2))
    @rule(child=children)
    def excuse_or_undo(self, child):
        self.ledger.excused ^= {child}
        self.teacher.submit(self.marks_page(child), excused=child in self.ledger.excused and "on")
        self.note("excuse")

    @precondition(lambda self: self.ledger.items and self.may("restart", 1))
    @rule()
    def restart(self):
        """Drop all that a process holds in memory about a lesson, and start up as a server does."""
        self.app.extensions["activity"] = Activity()
        self.kept.rollback()
        with self.app.app_context():
            db.engine.dispose()
        Timekeeper(self.app).resume()
        self.after_restart()
        self.checked = None
        self.note("restart")

    def after_restart(self):
        pass

    @invariant()
    def the_record_agrees(self):
        now = deepcopy(self.ledger), [self.is_final(child) for child in CHILDREN]
        if now == self.checked or not self.ledger.items:
            return
        self.checked = now
        scores = {child: self.ledger.score(child) for child in CHILDREN}
        scored = {c: score for c, score in scores.items() if score[1] and self.has_result(c)}
        assert self.in_table(f"/teacher/sessions/{self.session_id}", 0) == scored
        if any(map(self.is_final, CHILDREN)):
            graded = {c: score for c, score in scored.items() if c not in self.ledger.excused}
            assert self.in_gradebook() == graded
            assert self.in_export() == graded
            self.note("graded")

    def in_gradebook(self):
        return self.in_table(f"{self.room.url}/gradebook", 1)

    def in_table(self, url, column):
        bodies = self.teacher.read(url).all("tbody")[:1]
        cells = {
            " ".join(row.all("th")[0].text.split()[:2]): fraction(row.all("td")[column].text)
            for body in bodies
            for row in body.all("tr")
        }
        return {child: score for child, score in cells.items() if score}

    def in_export(self):
        rows = csv_rows(self.teacher.get(f"{self.room.url}/exports/csv").content)
        return {
            row[0]: (int(row[5]), int(row[6]))
            for row in rows
            if row[0] in CHILDREN and len(row) > 5 and row[5].isdigit()
        }


class School:
    """What the runs of one test share."""

    def __init__(self, app, teacher, kept):
        self.app, self.teacher, self.kept, self.seen = app, teacher, kept, Counter()
