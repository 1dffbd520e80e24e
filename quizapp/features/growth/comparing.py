"""Pairing what a student knew on a pre-test with what they know now, like with like."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from quizapp.core.marks import Score
from quizapp.features.gradebook.cells import Try
from quizapp.features.gradebook.grades import Grade
from quizapp.lessons.interface import Question, Skill


class Topic(NamedTuple):
    postal: str
    skill: Skill
    words: str
    """Tell apart the questions that are about no one state."""


@dataclass(frozen=True)
class Sitting:
    """A student's try at a pre-test or a test."""

    place: int
    """Its column's, in the gradebook's order."""
    topics: frozenset[Topic]
    """All that its column asks."""
    tried: Try


@dataclass(frozen=True)
class Growth:
    """Two grades on the same topics, out of the same total."""

    before: Grade
    after: Grade
    exact: bool = True
    """False if either was scaled to that total, so that only their percents are a student's own."""

    @classmethod
    def pooled(cls, growths: Iterable["Growth"]) -> "Growth":
        parts = list(growths)
        before, after = Grade.pooled(g.before for g in parts), Grade.pooled(g.after for g in parts)
        return cls(before, after, all(growth.exact for growth in parts))

    @property
    def change(self) -> int:
        """In percentage points, between the two percents as they are shown."""
        return (self.after.percent or 0) - (self.before.percent or 0)


@dataclass(frozen=True)
class _Part:
    """A grade that cannot be split further: one topic's, or a total alone."""

    topics: frozenset[Topic]
    grade: Grade
    sitting: Sitting


def topic_of(question: Question) -> Topic:
    words = "" if question.postal else " ".join((*question.values, question.answer))
    return Topic(question.postal, question.skill, words)


def compare(
    pre_tests: Sequence[Sitting], tests: Sequence[Sitting]
) -> dict[frozenset[Topic], Growth]:
    """Pair each topic's first pre-test with the latest test after it. Both come oldest first.

    A total alone is paired with just the same topics. Where nothing better is known, a test's
    total also stands for the pre-tested skills of its states, though it asked other skills too.
    """
    before = _first_of_each(part for sitting in pre_tests for part in _parts(sitting))
    pre_tested = {topic: part.sitting.place for part in before for topic in part.topics}
    for sitting in pre_tests:  # A student with fewer states was not asked them all.
        pre_tested = dict.fromkeys(sitting.topics, sitting.place) | pre_tested
    alike, wider = [], []
    for part in (part for sitting in reversed(tests) for part in _parts(sitting)):
        place = part.sitting.place
        shared = frozenset(topic for topic in part.topics if pre_tested.get(topic, place) < place)
        if shared == part.topics:
            alike.append(part)
        elif shared and {t.postal for t in shared} == {t.postal for t in part.topics}:
            wider.append(replace(part, topics=shared))
    after = _first_of_each([*alike, *wider])
    first, latest = ({t: part for part in side for t in part.topics} for side in (before, after))
    pairs: dict[frozenset[Topic], Growth] = {}
    paired: set[Topic] = set()
    for topics in sorted((part.topics for part in (*after, *before)), key=len, reverse=True):
        if paired.isdisjoint(topics):
            then, now = _grade_on(topics, first), _grade_on(topics, latest)
            if then and now:
                size = min(then.asked, now.asked)
                pairs[topics] = Growth(then.out_of(size), now.out_of(size), then.asked == now.asked)
                paired |= topics
    return pairs


def _parts(sitting: Sitting) -> Iterator[_Part]:
    if sitting.tried.total_alone:
        yield _Part(sitting.topics, sitting.tried.grade, sitting)
    by_topic = defaultdict(list)
    for mark in sitting.tried.marks:
        by_topic[topic_of(mark.question)].append(mark)
    for topic, found in by_topic.items():
        if (score := Score.of(found)).asked:
            yield _Part(frozenset([topic]), Grade.of(score), sitting)


def _first_of_each(parts: Iterable[_Part]) -> list[_Part]:
    """Keep each part that shares no topic with one before it."""
    kept, seen = [], set[Topic]()
    for part in parts:
        if seen.isdisjoint(part.topics):
            kept.append(part)
            seen |= part.topics
    return kept


def _grade_on(topics: frozenset[Topic], parts: dict[Topic, _Part]) -> Grade | None:
    """Return the grade on just these topics, or None if the parts do not tell it."""
    inside = {parts[t].topics: parts[t] for t in topics if t in parts}.values()
    asked = {part.sitting.place: part.sitting.topics for part in inside}.values()
    all_asked = all(any(topic in theirs for theirs in asked) for topic in topics)
    if not all_asked or not all(part.topics <= topics for part in inside):
        return None
    return Grade.pooled(part.grade for part in inside)
