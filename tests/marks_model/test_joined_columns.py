"""A seeded term of tests, retakes and changes of mind, beside a model that keeps plain sets.

The model knows a try as the items that earned each half point. For a longer search, set MODEL_RUNS
and MODEL_SEED.
"""

import math
import os
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tests.support.graded import AVA, Graded

RUNS, SEED = int(os.environ.get("MODEL_RUNS", 8)), int(os.environ.get("MODEL_SEED", 50))
RULES = {"best": max, "latest": lambda shares: shares[-1], "average": lambda s: sum(s) / len(s)}


class ModelColumn:
    def __init__(self, graded, rng, postals, seen):
        self.graded, self.rng, self.seen = graded, rng, seen
        self.id, self.size = graded.test(postals), 2 * len(postals.split())
        self.rule, self.counts = "best", True
        self.items = {name: set(graded.asked(self.id, name)) for name in graded.ids}
        self.shares = {name: [] for name in graded.ids}
        self.known = {name: set() for name in graded.ids}
        """Each (item, 1) and (item, 2) that the child has ever earned."""
        self.itemized = dict.fromkeys(graded.ids, False)
        for name in graded.ids:
            self.sit(self.id, name, self.items[name])

    def missed(self, name):
        return {item for item in self.items[name] if (item, 2) not in self.known[name]}

    def sit(self, session_id, name, asked, carries=False):
        assert set(self.graded.asked(session_id, name)) == asked
        how = self.rng.choice(["paper"] * 4 + ["total", "absent"])
        self.seen[how, carries] += 1
        halves = {item: self.rng.choice((0, 0, 1, 2, 2)) for item in sorted(asked)}
        earned = {(item, n) for item, got in halves.items() for n in range(1, got + 1)}
        if how == "absent":
            return
        if how == "total":
            self.graded.total(session_id, name, len(earned) / 2)
            count = len(earned) + 2 * len(self.items[name] - asked)
        else:
            wrong, half = ({item for item in asked if halves[item] == n} for n in (0, 1))
            self.graded.paper(session_id, name, wrong, half)
            self.known[name] |= earned
            count = len(self.known[name] if carries else earned)
        self.itemized[name] = how == "paper"
        self.shares[name].append(Fraction(count, 2 * len(self.items[name])))

    def retake(self):
        asks, self.rule = self.rng.choice(["misses", "misses", "whole"]), self.rng.choice([*RULES])
        names = [n for n in self.rng.sample([*self.items], 2) if self.missed(n)]
        if not names:
            return self.change_rule()
        retake = self.graded.retake(self.id, *names, asks=asks, rule=self.rule)
        for name in names:
            carries = asks == "misses" and self.itemized[name]
            self.sit(retake, name, self.missed(name) if carries else self.items[name], carries)
        return None

    def change_rule(self):
        self.rule = self.rng.choice([*RULES])
        self.graded.edit(self.id, rule=self.rule)

    def switch(self):
        self.counts = not self.counts
        allowed = "yes" if self.counts else "no"
        self.graded.teacher.post(f"/teacher/sessions/{self.id}/counts", allowed=allowed)

    def points(self, name):
        shares = self.shares[name]
        self.seen[self.rule] += len(shares) > 1
        return RULES[self.rule](shares) * self.size if shares else None


def nearest(exact):
    return math.floor(exact + Fraction(1, 2))


def written(points):
    return f"{nearest(points * 100) / 100:g}"


def check(graded, columns):
    exported, shown = {row[0]: row[2:] for row in graded.export("csv")}, graded.book()
    for name in graded.ids:
        earned = {column: column.points(name) for column in columns}
        counting = [c for c in columns if c.counts and earned[c] is not None]
        points, possible = sum(earned[c] for c in counting), sum(c.size for c in counting)
        expected = ["No score", "", ""]
        if possible:
            expected = [str(nearest(100 * points / possible)), written(points), str(possible)]
            assert shown[name][0] == "{}% {}/{}".format(*expected)
        for column, got in earned.items():
            expected += ["Not entered", ""] if got is None else [written(got), str(column.size)]
        assert exported[name] == expected


def run_term(app, teacher, seed, steps):
    rng, seen = Random(seed), Counter()
    graded = Graded(app, teacher.make_class(AVA, "Ben Cho", "Cal Diaz", called=f"Room {seed}"))
    graded.fewer_states(AVA)
    columns = [ModelColumn(graded, rng, postals, seen) for postals in ("OH IN MI IL WI", "TX OK")]
    for _ in range(steps):
        column = rng.choice(columns)
        rng.choice([column.retake] * 4 + [column.change_rule, column.switch])()
        check(graded, columns)
    return +seen


def test_a_joined_column_holds_what_the_model_says(app, teacher):
    assert run_term(app, teacher, SEED, steps=4).keys() & RULES.keys()


@pytest.mark.slow
def test_so_it_does_through_every_kind_of_try_and_rule(app, teacher):
    seen = sum((run_term(app, teacher, SEED + 1 + n, steps=8) for n in range(RUNS)), Counter())
    tries = {(how, carries) for how in ("paper", "total", "absent") for carries in (False, True)}
    assert seen.keys() >= tries | RULES.keys(), seen
