"""Questions that several lessons ask: making, showing and judging them, and a bot's guess."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from string import ascii_uppercase

from quizapp.geography import State, normalise, outlines, states
from quizapp.geography.choices import lone_distractors
from quizapp.geography.shapes import Point
from quizapp.lessons.interface import Accommodations, AnswerMode, Offer, Question, Refusal
from quizapp.lessons.kinds.clues import Clue
from quizapp.lessons.kinds.record import Drawing, QuestionKind
from quizapp.lessons.kinds.registry import KINDS

MAX_ANSWER_LENGTH = 60
_WRONG_CHOICES = 3
_BOT_KNOWS = 0.7
_NO_ACCOMMODATIONS = Accommodations()


@dataclass(frozen=True)
class Shown:
    """A question without its answer. A marked or outlined state travels as bare geometry."""

    code: str
    values: tuple[str, ...]
    way: AnswerMode
    choices: tuple[str, ...]
    pictures: tuple[str, ...] = ()
    outline: tuple[tuple[Point, ...], ...] = field(default=(), hash=False)
    marked: Point | None = None
    slots: tuple[int, ...] = ()
    """Each choice's position among all the question's, which gives its letter and color."""
    lettered: bool = False
    """Whether the choices are tokens, which the map draws with letters and no names."""


@dataclass(frozen=True)
class Judged:
    text: str
    """The answer as it is stored."""
    right: bool
    misspelt: bool = False
    """The right answer, not spelt right."""


def deal(
    kinds: Iterable[QuestionKind],
    state: State,
    way: AnswerMode,
    rng: Random,
    studied: Collection[str] = (),
) -> Question:
    """Make a question from any one of the clues that these kinds have for a state."""
    found = [(kind, clue) for kind in kinds for clue in kind.clues[state.postal]]
    in_this_way = [pair for pair in found if way is AnswerMode.CHOICE or not pair[1].choice_only]
    kind, clue = rng.choice(in_this_way or found)
    return ask(kind, state, way, rng, studied, clue)


def ask(
    kind: QuestionKind,
    state: State,
    way: AnswerMode,
    rng: Random,
    studied: Collection[str] = (),
    clue: Clue | None = None,
) -> Question:
    """Make a question from this clue or the state's first, answered in `way` if the kind allows.

    Wrong choices come from the `studied` states first.
    """
    if way is AnswerMode.MAP and (turned := on_map(kind, state)):
        kind, clue = turned, None
    clue, answer = clue or kind.clues[state.postal][0], kind.answer
    if answer.wrong_choices:
        four = shuffled_choices(clue.answer, answer.wrong_choices(clue.answer, studied, rng), rng)
        way = AnswerMode.CHOICE
        return Question(kind.code, clue.values, clue.answer, "", kind.skill, way, four)
    if kind.choice_only or clue.choice_only or (way is AnswerMode.MAP and not answer.is_state):
        way = AnswerMode.CHOICE
    right = answer.of(state)
    choices: tuple[str, ...] = ()
    if way is AnswerMode.CHOICE:
        if decoys := answer.decoys(state):
            decoys = decoys[: rng.randint(1, 2)]
        rivals = (s for s in _rivals(state, studied, rng) if s.postal not in clue.too_close)
        tempting = kind.distractors(state, rng) if kind.distractors else ()
        choices = shuffled_choices(right, [*tempting, *decoys, *map(answer.of, rivals)], rng)
    return Question(kind.code, clue.values, right, state.postal, kind.skill, way, choices)


def on_map(kind: QuestionKind, state: State) -> QuestionKind | None:
    """Return the kind that stands in on the map, unless it is unfair, as Oklahoma City is (Q5)."""
    return KINDS[kind.on_map] if kind.on_map and KINDS[kind.on_map].clues[state.postal] else None


def _rivals(state: State, studied: Collection[str], rng: Random) -> list[State]:
    """Return the other states, most easily confused first: those studied, then those nearby."""

    def likeness(other: State) -> float:
        near = (other.postal in state.neighbours) + (other.region == state.region)
        return 4 * (other.postal in studied) + near + 1.5 * rng.random()

    return sorted((s for s in states().values() if s is not state), key=likeness, reverse=True)


def shuffled_choices(right: str, wrong: Iterable[str], rng: Random) -> tuple[str, ...]:
    """Return the right answer and the first three different wrong ones, shuffled."""
    choices = list(dict.fromkeys([right, *wrong]))[: 1 + _WRONG_CHOICES]
    return tuple(rng.sample(choices, len(choices)))


def as_asked(question: Question, accommodations: Accommodations) -> Question:
    """Cut the choices to two for a student who gets fewer. They are the same two every time."""
    if not accommodations.fewer_choices or question.way is not AnswerMode.CHOICE:
        return question
    if not (wrong := lone_distractors(question.choices, question.answer)):
        return question
    kept = (question.answer, Random("|".join(question.choices)).choice(wrong))
    return replace(question, choices=tuple(c for c in question.choices if c in kept))


@lru_cache(256)
def shown(question: Question, accommodations: Accommodations = _NO_ACCOMMODATIONS) -> Shown:
    """Return the question as a student with these accommodations sees it."""
    choices = as_asked(question, accommodations).choices
    slots = tuple(map(question.choices.index, choices))
    plain = Shown(question.code, question.values, question.way, choices, slots=slots)
    if (kind := KINDS.get(question.code)) is None:  # A game's question about money.
        return plain
    if kind.answer.token:
        return replace(plain, choices=tuple(map(kind.answer.token, choices)), lettered=True)
    if kind.pictures:
        stems = kind.pictures(states()[question.postal])
        plain = replace(plain, pictures=tuple(stems.get(value, "") for value in question.values))
    if kind.drawing is Drawing.OUTLINE:
        return replace(plain, outline=outlines()[question.postal].polygons)
    if kind.drawing is Drawing.MARK:
        return replace(plain, marked=outlines()[question.postal].inside)
    return plain


def unnamed(question: Question, answer: str) -> str:
    """Return an answer as it may travel before the reveal: a lettered choice is only its token."""
    kind = KINDS.get(question.code)
    return kind.answer.token(answer) if kind and kind.answer.token else answer


def letter_of(question: Question, answer: str) -> str:
    """Return the letter that marks an answer on the map, or "" if its choices have names."""
    return ascii_uppercase[question.choices.index(answer)] if shown(question).lettered else ""


def answer_offer(question: Question) -> Offer:
    """Return the answers that may be sent. A click on the map is a postal code."""
    values = {AnswerMode.MAP: tuple(states()), AnswerMode.TYPED: None}
    return Offer("answer", values.get(question.way, tuple(_by_value(question))))


def _by_value(question: Question) -> dict[str, str]:
    """Return the choices, by the value that a move carries for each."""
    return {unnamed(question, choice): choice for choice in question.choices}


def judge(
    question: Question,
    value: str,
    spelling_counts: bool = False,
    accommodations: Accommodations = _NO_ACCOMMODATIONS,
) -> Judged:
    """Judge a value that `answer_offer` allows."""
    if question.way is not AnswerMode.TYPED:
        on_the_map = question.way is AnswerMode.MAP
        text = states()[value].name if on_the_map else _by_value(question).get(value, value)
        return Judged(text, text == question.answer)
    text = " ".join("".join(c for c in value if c.isprintable() or c.isspace()).split())
    if len(text) > MAX_ANSWER_LENGTH:
        raise Refusal("answer_too_long")
    if not normalise(text):
        raise Refusal("answer_empty")
    grade = KINDS[question.code].answer.grade(question, text, accommodations.language)
    right = grade.exact if spelling_counts and not accommodations.any_spelling else grade.accepted
    return Judged(text, right, grade.accepted and not grade.exact)


def guess(question: Question, rng: Random) -> str:
    """Return a bot's answer. A click on the map is a postal code."""
    knows = rng.random() < _BOT_KNOWS
    if question.way is AnswerMode.CHOICE:
        return unnamed(question, question.answer if knows else rng.choice(question.choices))
    if not question.postal:
        return question.answer if knows else rng.choice(tuple(states().values())).capital
    state = states()[question.postal]
    if not knows:
        state = states()[rng.choice(state.neighbours or tuple(states()))]
    return state.postal if question.way is AnswerMode.MAP else KINDS[question.code].answer.of(state)
