"""A simulated learner, who plays rounds of practice on a clock of their own."""

from datetime import date, timedelta
from math import inf
from random import Random

from quizapp.geography import Region, states
from quizapp.lessons import asking
from quizapp.lessons.interface import (
    Accommodations,
    AnswerMode,
    MatchState,
    Move,
    MoveContext,
)
from quizapp.lessons.kinds.registry import KINDS
from quizapp.lessons.practice import planning
from quizapp.lessons.practice.lesson import PracticeLesson
from quizapp.lessons.practice.memory import Evidence, remember
from quizapp.lessons.practice.record import Record
from quizapp.lessons.practice.syllabus import Syllabus
from quizapp.lessons.solo.state import SEAT, Phase

LESSON = PracticeLesson()
REGIONS = {r: tuple(p for p, state in states().items() if state.region is r) for r in Region}
NO_UNIT = Syllabus(tuple(REGIONS.values()))


def naming(question, postal):
    """The answer that would be right for that state."""
    state = states()[postal]
    if question.way is AnswerMode.MAP:
        return postal
    return KINDS[question.code].answer.of(state)


def knows(question):
    return naming(question, question.postal)


def misses(question):
    if question.way is AnswerMode.CHOICE:
        return next(choice for choice in question.choices if choice != question.answer)
    return naming(question, "AK" if question.postal == "HI" else "HI")


class Learner:
    def __init__(self, seed=0):
        self.rng, self.today = Random(seed), date(2030, 9, 2)
        self.memories = {}
        self.syllabus, self.seconds = NO_UNIT, 0

    @property
    def record(self):
        return Record(self.memories)

    def note(self, topic, verdict, choices=0, given="", in_practice=False):
        answer = Evidence(self.today.toordinal(), verdict, choices, given, 0, in_practice)
        self.memories[topic] = remember(topic[0], [answer], self.memories.get(topic))

    def play(self, answer=knows, seconds=lambda number: 10, accommodations=None):
        """One round, and then it is the next day. Returns the steps that were on the screen."""
        steps = self.round(answer, seconds, accommodations)
        self.today += timedelta(1)
        return steps

    def round(self, answer=knows, seconds=lambda number: 10, accommodations=None, stop_after=inf):
        """One round today, which is left unfinished after so many seconds."""
        now, accommodations = 0, accommodations or Accommodations()
        plan = planning.plan(self.record, self.today, self.syllabus)
        start = LESSON.set_up(plan, 1, MoveContext(now, self.rng))
        state, steps = MatchState(start.shared, start.seats, {SEAT: accommodations}), []
        while not LESSON.is_over(state.shared):
            shared, action, value = state.shared, "next", ""
            if shared.phase is not Phase.ANSWERED:
                now += seconds(shared.number)
                if now > stop_after:
                    break
                steps.append(shared.step)
            if shared.phase is Phase.ASKING:
                action, value = (
                    "answer",
                    answer(asking.as_asked(shared.step.question, accommodations)),
                )
            move = Move(SEAT, LESSON.prompts(state, SEAT)[0].id, action, value)
            outcome = LESSON.play(state, move, MoveContext(now, self.rng))
            for mark in outcome.marks:
                self.note(topic(mark), mark.verdict, len(mark.question.choices), mark.given, True)
            state = outcome.after(state)
        self.seconds += now
        return steps


def topic(step):
    return step.question and (step.question.postal, step.question.skill)
