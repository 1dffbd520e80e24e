"""A quiz on paper, where every question is in view at once, in versions A and B."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from random import Random

from quizapp.lessons.interface import MoveContext, Question, Verdict
from quizapp.lessons.kinds.registry import KINDS, kinds_of
from quizapp.lessons.quiz.lesson import QuizLesson
from quizapp.lessons.quiz.settings import MAX_QUESTIONS, QuizSettings
from quizapp.lessons.quiz.state import Phase, Quiz


class Version(StrEnum):
    A = "A"
    B = "B"


@dataclass(frozen=True)
class Entry:
    """One graded paper. Its answers are counted in its version's order, and the rest are right."""

    version: Version
    missed: frozenset[int] = frozenset()
    blank: frozenset[int] = frozenset()
    half: frozenset[int] = frozenset()
    total: int | None = None
    """In half points, if the teacher gave a total alone."""

    def verdict(self, number: int) -> Verdict:
        if number in self.blank:
            return Verdict.UNANSWERED
        if number in self.half:
            return Verdict.HALF
        return Verdict.WRONG if number in self.missed else Verdict.RIGHT


@dataclass(frozen=True)
class Sheets:
    """Both versions. A question's *item* is its number in version A."""

    questions: Mapping[Version, tuple[Question, ...]]
    items: Mapping[Version, tuple[int, ...]]

    def __len__(self) -> int:
        return len(self.items[Version.A])

    def numbers(self, version: Version) -> dict[int, int]:
        """Return each item's number in this version."""
        return {item: number for number, item in enumerate(self.items[version], 1)}


def deal(lesson: QuizLesson, settings: QuizSettings, rng: Random) -> Quiz:
    """Deal a quiz for paper, with fewer questions than asked for if no more are fair together."""
    lesson.set_up(settings, 0, MoveContext(0, rng))  # Refuses what the live quiz would.
    deck = lesson.deal(replace(settings, count=MAX_QUESTIONS), rng)
    return from_deck(lesson, settings, deck, rng)


def from_deck(
    lesson: QuizLesson, settings: QuizSettings, deck: Sequence[Question], rng: Random
) -> Quiz:
    """Q5: pick a sheet's questions so that no clue names another's answer, as neighbours can.

    Such a clue gives way to another fact about its state or, failing that, to the next in the deck.
    The teacher's own questions are never swapped, and may name each other's answers.
    """
    facts = tuple(f for f in settings.facts if not any(k.names_other_states for k in kinds_of([f])))
    others = lesson.deal(replace(settings, facts=facts, count=MAX_QUESTIONS, own=()), rng)
    spare = {question.postal: question for question in others}
    kept: list[Question] = []
    for question in deck:
        rest = (*deck[: settings.count], *kept)
        if not _is_own(question) and any(_names(question, other) for other in rest):
            question = spare.get(question.postal, question)
        if not any(_names(question, other) or _names(other, question) for other in kept):
            kept.append(question)
    # Over from the start, so that it asks nobody anything.
    settings = replace(settings.not_live(), own=())
    return Quiz(settings, tuple(kept[: settings.count]), Phase.OVER)


def _names(question: Question, other: Question) -> bool:
    if _is_own(question) and _is_own(other):
        return False
    return question.postal != other.postal and other.answer in question.values


def _is_own(question: Question) -> bool:
    return KINDS[question.code].is_own


def may_label_map(questions: Sequence[Question]) -> bool:
    """C2: return whether the sheet's one map may have labels, which answer some questions."""
    return not any(KINDS[question.code].blank_map for question in questions)


def sheets(questions: Sequence[Question], seed: str) -> Sheets:
    """Make both versions. In B every question moves, as does every choice that is not pinned."""
    order = _all_moved(len(questions), seed)

    def reshuffled(index: int) -> Question:
        choices = questions[index].choices
        free = len(choices) - questions[index].pinned
        moved = (*_all_moved(free, f"{seed}:{index}"), *range(free, len(choices)))
        return replace(questions[index], choices=tuple(choices[old] for old in moved))

    return Sheets(
        {Version.A: tuple(questions), Version.B: tuple(map(reshuffled, order))},
        {
            Version.A: tuple(range(1, len(questions) + 1)),
            Version.B: tuple(index + 1 for index in order),
        },
    )


def _all_moved(length: int, seed: str) -> list[int]:
    """Return an order that moves every index. Papers rest on it, and `Random` may yet change."""
    attempts = count()
    while True:
        salt = f"{seed}:{next(attempts)}"
        digests = [hashlib.sha256(f"{salt}:{index}".encode()).digest() for index in range(length)]
        order = sorted(range(length), key=digests.__getitem__)
        if length < 2 or all(new != old for new, old in enumerate(order)):
            return order
