"""A forgetful child who practices through a unit. To print the figures in docs/mastery.md:

python -m tests.support.practice_weeks
"""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import timedelta
from statistics import mean

from quizapp.core.unit_plans import PLANS
from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode, Verdict
from quizapp.lessons.practice.record import UNIT_SKILLS, Level
from quizapp.lessons.practice.syllabus import Syllabus, Week
from tests.support.learner import REGIONS, Learner, knows, misses

SCHOOL_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday")
NORTHEAST, SOUTH, MIDWEST, WEST, _ = PLANS["census"].steps.values()
SOUTHEAST = tuple(postal for postal in SOUTH if postal not in ("OK", "TX"))
"""One textbook's, with 14 states."""


@dataclass(frozen=True)
class Pace:
    seconds: int
    """For a card or a question, with reading its answer."""
    forgets: float
    """The chance of a first miss, which each later meeting multiplies by itself."""


PACES = {"quick": Pace(10, 0.2), "typical": Pace(14, 0.35), "slow": Pace(18, 0.5)}


def in_week(steps, index, days_left=4):
    """The syllabus of a unit with these steps, in the one at this index."""
    now = frozenset(steps[index]) if index < len(steps) else frozenset()
    earlier = frozenset(postal for step in steps[:index] for postal in step) - now
    groups = []
    for group in (*steps, *REGIONS.values()):
        groups.append(tuple(p for p in group if not any(p in before for before in groups)))
    return Syllabus(tuple(groups), Week(now, earlier, days_left))


class Child(Learner):
    def __init__(self, seed=0, pace=PACES["typical"]):
        super().__init__(seed)
        self.pace, self.seen = pace, Counter()

    def take_pre_test(self):
        """All 50 in every skill, with about one answer in ten right."""
        for postal in states():
            for skill in UNIT_SKILLS:
                is_right = self.rng.random() < 0.1
                self.note((postal, skill), Verdict.RIGHT if is_right else Verdict.WRONG)
        return self

    def answer(self, question):
        self.seen[question.postal, question.skill] += 1
        chance = max(0.05, self.pace.forgets ** self.seen[question.postal, question.skill])
        chance *= 1.5 if question.way is AnswerMode.TYPED else 1
        return misses(question) if self.rng.random() < chance else knows(question)

    def practice_for(self, minutes):
        """Round after round, stopping in mid-round when the time is up. Returns the rounds."""
        rounds, until = [], self.seconds + 60 * minutes
        while (left := until - self.seconds) > 0:
            rounds.append(self.round(self.answer, lambda _: self.pace.seconds, stop_after=left))
        return rounds

    def practice_week(self, syllabus, minutes=10):
        """Monday to Thursday. Yields each day's rounds, and then goes on to the next Monday."""
        for days_left in (4, 3, 2, 1):
            self.syllabus = replace(syllabus, week=replace(syllabus.week, days_left=days_left))
            yield self.practice_for(minutes)
            self.today += timedelta(1)
        self.today += timedelta(3)


def second_week(seed, pace, postals):
    """Return a child's Northeast week's end, and then each day of a week on these states."""
    child, steps = Child(seed, pace).take_pre_test(), (NORTHEAST, postals)
    list(child.practice_week(in_week(steps, 0)))
    return child, child.practice_week(in_week(steps, 1))


def figures(pace, postals, seeds):
    """Return the days by which children had met all, and two mean shares on Thursday night."""
    days, known, earlier = Counter(), [], []
    for seed in seeds:
        child, week = second_week(seed, pace, postals)
        done, asked = "not by Friday", []
        for day, rounds in zip(SCHOOL_DAYS, week, strict=True):
            asked += [step.question.postal for steps in rounds for step in steps if step.question]
            if done not in SCHOOL_DAYS and not child.record.unmet(postals):
                done = day
        days[done] += 1
        levels = [child.record.level(p, skill) for p in postals for skill in UNIT_SKILLS]
        known.append(mean(level >= Level.ALMOST for level in levels))
        earlier.append(mean(postal in NORTHEAST for postal in asked))
    return days, mean(known), mean(earlier)


if __name__ == "__main__":
    for postals in (SOUTHEAST, SOUTH):
        for name, pace in PACES.items():
            days, known, earlier = figures(pace, postals, range(100))
            print(f"{len(postals)} states, {name}: met all {dict(days)};", end=" ")
            print(f"Almost or Mastered {known:.0%}; questions on last week {earlier:.0%}")
