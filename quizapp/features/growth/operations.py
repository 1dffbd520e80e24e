"""A class's growth, from its gradebook: for each student, by skill and by region."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from quizapp.core import units
from quizapp.core.models import ClassSession, SchoolClass
from quizapp.core.purposes import Purpose
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.operations import Column, DateRange, Gradebook, Row
from quizapp.features.gradebook.skills import SKILL_NAMES
from quizapp.features.growth.comparing import Growth, Sitting, Topic, compare, topic_of
from quizapp.features.worksheets.operations import questions_asked
from quizapp.live import sessions

Pairs = dict[frozenset[Topic], Growth]


@dataclass(frozen=True)
class ClassGrowth:
    book: Gradebook
    pre_tests: Sequence[ClassSession]
    tests: Sequence[ClassSession]
    """Those after the first pre-test that ask any of what the pre-tests ask."""
    pairs: dict[int, Pairs]
    """By student id."""

    def of(self, row: Row) -> Growth:
        """Return a student's growth, which is out of nothing if none can be measured."""
        return Growth.pooled(self.pairs[row.student.id].values())

    @property
    def total(self) -> Growth:
        return Growth.pooled(self.measured)

    @cached_property
    def measured(self) -> list[Growth]:
        return [Growth.pooled(theirs.values()) for theirs in self.pairs.values() if theirs]

    @property
    def states(self) -> set[str]:
        """The postal codes of the states that are compared."""
        topics = (t for pairs in self.pairs.values() for topics in pairs for t in topics)
        return {postal for postal, _, _ in topics if postal}

    def by_skill(self) -> list[tuple[str, Growth]]:
        return self._split(attrgetter("skill"), [(str(n), [s]) for s, n in SKILL_NAMES.items()])

    def by_region(self) -> list[tuple[str, Growth]]:
        regions = units.regions(self.book.school_class)
        return self._split(attrgetter("postal"), [(r.name, r.states) for r in regions])

    def _split(
        self, side: Callable[[Topic], str], groups: Sequence[tuple[str, Collection[str]]]
    ) -> list[tuple[str, Growth]]:
        """Return each named group's growth. A total alone that spans two groups is in neither."""
        pairs = [({*map(side, t)}, g) for theirs in self.pairs.values() for t, g in theirs.items()]
        found = [(name, [g for own, g in pairs if own.issubset(values)]) for name, values in groups]
        return [(name, Growth.pooled(growths)) for name, growths in found if growths]


def book_for(school_class: SchoolClass, date_range: DateRange) -> Gradebook:
    """Return the gradebook, with the single marks that growth and progress reports need."""
    pre_tested = any(s.purpose == Purpose.PRE_TEST for s in sessions.history(school_class))
    return gradebook.of_class(
        school_class, date_range, lambda column: pre_tested or len(column) > 1
    )


def of_book(book: Gradebook, rows: Sequence[Row] | None = None) -> ClassGrowth:
    """Compare the pre-tests with the tests that count, in a gradebook from `book_for`.

    A pre-test gives a student's first try, and a test the try that counts.
    """
    quizzes = {n: c for n, c in enumerate(book.columns) if _is_a_graded_quiz(c)}
    pre_tests = {n: _topics(c) for n, c in quizzes.items() if c.session.purpose == Purpose.PRE_TEST}
    later = {n: c for n, c in quizzes.items() if n > min(pre_tests, default=n)}
    tests = {n: _topics(c) for n, c in later.items() if c.counts and n not in pre_tests}
    tests = {
        n: topics for n, topics in tests.items() if any(topics & p for p in pre_tests.values())
    }

    def pairs_of(row: Row) -> Pairs:
        graded = {n: cell for n, cell in enumerate(row.cells) if cell.counted}
        return compare(
            [Sitting(n, t, graded[n].scored_tries[0]) for n, t in pre_tests.items() if n in graded],
            [Sitting(n, t, graded[n].counted[-1]) for n, t in tests.items() if n in graded],
        )

    return ClassGrowth(
        book,
        [book.columns[n].session for n in pre_tests],
        [book.columns[n].session for n in tests],
        {row.student.id: pairs_of(row) for row in (book.rows if rows is None else rows)},
    )


def _is_a_graded_quiz(column: Column) -> bool:
    return bool(column.total.asked) and not column.session.kind.at_tables


def _topics(column: Column) -> frozenset[Topic]:
    return frozenset(map(topic_of, questions_asked(column.session)))
