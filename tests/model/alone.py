"""Quizzes that each child takes alone: as an assignment, and on paper."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule

from quizapp.core import snapshots
from quizapp.core.database import db
from quizapp.core.models import ClassSession, Match
from quizapp.live.self_paced.terms import terms_of
from tests.model.base import (
    CHILDREN,
    OTHER,
    QUESTIONS,
    QuizMachine,
    children,
    fraction,
    pick,
    picks,
    value_for,
)
from tests.model.ledger import AWAY, KEY, RIGHT, UNANSWERED, WRONG, Item
from tests.support.assignments import Assignment
from tests.support.client import went_on
from tests.support.worksheets import Worksheet

NUMBERS = range(1, QUESTIONS + 1)
answers = st.sampled_from([KEY, OTHER, None])
whole_paper = st.lists(answers, min_size=QUESTIONS, max_size=QUESTIONS)


class Alone(QuizMachine):
    def __init__(self, school, settings):
        super().__init__(school, settings)
        self.ledger.items = {number: Item() for number in NUMBERS}

    def is_final(self, child):
        return all(child in item.said for item in self.ledger.items.values())

    has_result = is_final

    def correctable(self):
        return [(c, n) for c in CHILDREN if self.is_final(c) for n in self.ledger.counted()]


class Assigned(Alone):
    def __init__(self, school, settings):
        super().__init__(school, settings)
        self.assignment = Assignment(self.room, count=QUESTIONS, **settings)
        self.session_id, self.seats, self.closed = self.assignment.id, {}, False

    def question(self, number):
        with self.app.app_context():
            return terms_of(db.session.get_one(ClassSession, self.session_id)).quiz.questions[
                number - 1
            ]

    def number_on(self, seat):
        """Each attempt has an order of its own."""
        with self.app.app_context():
            return snapshots.load_shared(db.session.get_one(Match, seat.match_id)).step.item

    @initialize(which=picks, says=whole_paper)
    def start(self, which, says):
        self.work(which, says)

    def unfinished(self):
        """An excused child is asked nothing more."""
        return [c for c in CHILDREN if not self.is_final(c) and c not in self.ledger.excused]

    @precondition(lambda self: not self.closed and self.unfinished())
    @rule(which=picks, says=st.lists(answers, min_size=2, max_size=QUESTIONS))
    def work(self, which, says):
        child = pick(self.unfinished(), which)
        if child not in self.seats:
            self.seats[child] = self.assignment.start(self.room.sign_in(child))
        seat = self.seats[child]
        for text in says:
            if self.is_final(child):
                break
            number = self.number_on(seat)
            offered = [button["data-value"] for button in seat.page.of_class("choice")]
            value = text and value_for(self.question(number), text, offered)
            move = seat.play("answer", value) if text else seat.play("skip")
            assert seat.send(move).status_code == 200  # Poor Wi-Fi sends it twice.
            self.ledger.items[number].said[child] = text
            seat.play("next")
            self.note("answer")

    def rule_on(self, number, ruling, typed=""):
        url = f"{self.assignment.url}/questions"
        went_on(self.teacher.post(url, item=number, ruling=ruling, typed=typed))
        self.note(ruling)

    @precondition(lambda self: self.may("put_back", 2))
    @rule(number=st.sampled_from(NUMBERS))
    def throw_out_or_put_back(self, number):
        item = self.ledger.items[number]
        self.rule_on(number, "put_back" if item.thrown_out else "throw_out")
        item.thrown_out = not item.thrown_out

    def acceptable(self):
        counted = self.ledger.counted().items()
        return [
            n for n, i in counted if OTHER in i.said.values() and self.question(n).way == "typed"
        ]

    @precondition(acceptable)
    @rule(which=picks)
    def accept_or_undo(self, which):
        """It is the teacher's newest word on each child who typed that."""
        item = self.ledger.items[number := pick(self.acceptable(), which)]
        self.rule_on(number, "unaccept" if item.accepted else "accept", OTHER)
        item.accepted ^= {OTHER}
        item.corrected = {c: v for c, v in item.corrected.items() if item.said[c] != OTHER}

    @precondition(lambda self: not self.closed and len(self.unfinished()) < 2)
    @rule()
    def end(self):
        went_on(self.teacher.post(f"{self.assignment.url}/close"))
        self.closed = True
        self.note("end")

    @invariant()
    def the_last_screen_agrees(self):
        for child, seat in self.seats.items():
            if self.is_final(child) and not self.closed and child not in self.ledger.excused:
                right, asked = self.ledger.score(child)
                said = fraction(" ".join(line.text for line in seat.look().page.of_class("lead")))
                assert said == ((right, asked) if right else None)


class OnPaper(Alone):
    def __init__(self, school, settings):
        super().__init__(school, settings)
        self.worksheet = Worksheet.make(self.room, count=QUESTIONS, **settings)
        self.session_id = self.worksheet.id

    def correctable(self):
        """A paper with no question left that counts is no longer in."""
        return [(c, n) for c, n in super().correctable() if self.ledger.score(c)[1]]

    @initialize(child=children, says=whole_paper)
    def start(self, child, says):
        self.enter(child, says)

    @precondition(lambda self: self.may("answer", 5))
    @rule(child=children, says=whole_paper)
    def enter(self, child, says):
        """Only what the teacher changes in the row is saved, so a question left out stays out."""
        was_in = self.is_final(child) and self.ledger.score(child)[1]
        missed, blank = (
            " ".join(str(number) for number in NUMBERS if says[number - 1] == text)
            for text in (OTHER, None)
        )
        went_on(self.worksheet.enter({child: ("A", missed, blank)}))
        for item, text in zip(self.ledger.items.values(), says, strict=True):
            verdict = {KEY: RIGHT, OTHER: WRONG, None: UNANSWERED}[text]
            if not (was_in and item.verdict(child) == AWAY and verdict == RIGHT):
                item.said[child] = text
                item.corrected.pop(child, None)
        self.note("answer")
