"""What a round's first tries show that a child knows. Not every try is worth a mark."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode, Question, Verdict
from quizapp.lessons.kinds.record import QuestionKind
from quizapp.lessons.kinds.registry import ABBREVIATION, KINDS, NAME_CAPITAL
from quizapp.lessons.solo_games.state import Round, Try, Variant

_MAX_CHOICES = 4
"""With no more states left than this, finding one is a choice among them."""


@dataclass(frozen=True)
class FirstTry:
    """A state's first try, and what the child could see when they made it."""

    made: Try
    left: tuple[str, ...]
    """The states not yet done: this one, and then the others."""
    done: frozenset[str]
    was_named: bool
    """Whether an earlier miss landed on this state, which named it."""

    @property
    def is_right(self) -> bool:
        return self.made.given == self.made.state


@dataclass(frozen=True)
class Finding:
    question: Question
    given: str
    verdict: Verdict


def first_tries(round_: Round, tries: Sequence[Try]) -> Iterator[FirstTry]:
    seen: set[str] = set()
    done: set[str] = set()
    tapped: set[str] = set()
    for one in tries:
        if one.state not in seen:
            others = (p for p in round_.states if p not in done and p != one.state)
            yield FirstTry(one, (one.state, *others), frozenset(done), one.state in tapped)
        seen.add(one.state)
        (done if one.given == one.state else tapped).add(one.given)


def of_map_run(variant: Variant, first: FirstTry) -> Finding | None:
    """Count a tap as recall, unless few states were left."""
    kind = KINDS["capital" if variant is Variant.CAPITALS else "find"]
    few = first.left if len(first.left) <= _MAX_CHOICES else ()
    return _finding(kind, first, first.made.among or few)


def of_jigsaw(variant: Variant, first: FirstTry) -> Finding | None:
    """Count a piece as a choice if an outline or a neighbor showed its shape.

    A finger can slip, so no drop is wrong. One that lands far off only brings the state up again.
    """
    neighbors = states()[first.made.state].neighbours
    if first.made.given in neighbors:
        return None
    has_help = variant is Variant.OUTLINES or not first.done.isdisjoint(neighbors)
    few = first.left[:_MAX_CHOICES] if has_help or len(first.left) <= _MAX_CHOICES else ()
    found = _finding(KINDS["find"], first, first.made.among or few)
    if found is None or first.is_right:
        return found
    return Finding(found.question, "", Verdict.UNANSWERED)


def of_match(variant: Variant, first: FirstTry) -> Finding | None:
    """Count a pair as a choice among the cards that were on the board."""
    kind = KINDS[NAME_CAPITAL if variant is Variant.CAPITALS else ABBREVIATION]
    return _finding(kind, first, first.made.among) if first.made.among else None


def _finding(kind: QuestionKind, first: FirstTry, among: Sequence[str]) -> Finding | None:
    """Return what a try shows. A right one that was given away is a choice of one.

    That wins the state's card and adds no strength. An answer is given away by being the last,
    by an earlier miss, or by a capital that names its state, which is no clue (Q5).
    """
    postal, answer_of = first.made.state, kind.answer.of
    clues = kind.clues[postal]
    if not first.made.given or not (clues or first.is_right):
        return None
    if first.is_right and (first.was_named or not clues):
        among = (postal,)
    elif not first.is_right and len(among) == 1:
        among = ()
    choices = tuple(sorted(answer_of(states()[each]) for each in among))
    way = AnswerMode.CHOICE if choices else AnswerMode.MAP
    values = clues[0].values if clues else (states()[postal].capital,)
    answer = answer_of(states()[postal])
    question = Question(kind.code, values, answer, postal, kind.skill, way, choices)
    verdict = Verdict.RIGHT if first.is_right else Verdict.WRONG
    return Finding(question, answer_of(states()[first.made.given]), verdict)
