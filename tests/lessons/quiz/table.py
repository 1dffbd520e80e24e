"""A quiz being played with no database, one move a second."""

from random import Random

from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode, MatchState, Move, MoveContext, Role
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.registry import LESSONS

STATE_QUIZ, CAPITALS = "state-quiz", "name-the-capital"


class Table:
    def __init__(self, key=CAPITALS, seats=3, seed=1, **settings):
        self.lesson, self.now = LESSONS[key], 100.0
        self.state = self.lesson.set_up(
            QuizSettings(**settings), seats, MoveContext(self.now, Random(seed))
        )
        self.last_heard = {}
        """For seats that have gone quiet: when they last called in, or None if they left."""
        self.marks = {}
        """The standing verdict, by seat and question number."""

    @property
    def quiz(self):
        return self.state.shared

    @property
    def question(self):
        return self.quiz.question(self.quiz.number)

    @property
    def points(self):
        return dict(self.lesson.points(self.state))

    def view(self, viewer):
        return self.lesson.view(self.state, viewer)

    def send(self, by, prompt, action, value=""):
        self.now += 1
        calls = {seat: self.last_heard.get(seat, self.now) for seat in self.state.seats}
        context = MoveContext(
            self.now, Random(0), {s: at for s, at in calls.items() if at is not None}
        )
        outcome = self.lesson.play(self.state, Move(by, prompt, action, value), context)
        self.state = outcome.after(self.state)
        self.marks |= {(m.seat, m.item): m.verdict for m in (*outcome.marks, *outcome.remarks)}
        return outcome

    def teacher(self, *actions):
        for action in actions:
            outcome = self.send(Role.TEACHER, f"{self.quiz.phase}-{self.quiz.number}", action)
        return outcome

    def review(self, number, action, value=""):
        return self.send(Role.TEACHER, f"review-{number}", action, value)

    def answer(self, seat, value):
        return self.send(seat, f"question-{self.quiz.number}", "answer", value)

    def right(self, *seats):
        for seat in seats:
            on_map = self.question.way is AnswerMode.MAP
            self.answer(seat, self.question.postal if on_map else self.question.answer)

    def wrong(self, *seats):
        question = self.question
        values = {
            AnswerMode.CHOICE: question.choices,
            AnswerMode.MAP: states(),
            AnswerMode.TYPED: ["Atlantis"],
        }
        value = next(v for v in values[question.way] if v not in (question.answer, question.postal))
        for seat in seats:
            self.answer(seat, value)

    def round(self, right=(), wrong=()):
        self.teacher("next")
        self.wrong(*wrong)
        self.right(*right)
        return self.teacher("reveal")

    def verdicts(self, number=1):
        return {seat: verdict for (seat, item), verdict in self.marks.items() if item == number}

    def seat_latecomer(self):
        seat = len(self.state.seats)
        self.state = MatchState(
            self.quiz, {**self.state.seats, seat: self.lesson.late_seat(self.quiz)}
        )
        return seat


def typing_sacramento(*typed, **settings):
    """The open question is California's capital, and each seat has typed its text."""
    table = Table(seats=max(len(typed), 1), states=("CA",), way=AnswerMode.TYPED, **settings)
    table.teacher("next")
    for seat, text in enumerate(typed):
        table.answer(seat, text)
    return table
