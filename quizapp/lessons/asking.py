"""Questions that several lessons ask: making, showing and judging them, and a bot's guess."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from quizapp.geography import Grade, State, grade_capital, grade_state, normalise, outlines, states
from quizapp.geography.choices import lone_distractors
from quizapp.geography.grading import grade_text
from quizapp.geography.shapes import Point
from quizapp.lessons.interface import Accommodations, AnswerMode, Offer, Question, Refusal, Skill

NAME_CAPITAL = "name_capital"
OWN_STATE, OWN_TEXT = "own_state", "own_text"
"""A teacher's own question, answered by a state or by other text. Its one value is its words."""
MAX_ANSWER_LENGTH = 60
_WRONG_CHOICES = 3
_BOT_KNOWS = 0.7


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


@dataclass(frozen=True)
class Judged:
    text: str
    """The answer as it is stored."""
    right: bool
    misspelt: bool = False
    """The right answer, not spelt right."""


def capital_question(
    state: State, way: AnswerMode, rng: Random, studied: Collection[str] = ()
) -> Question:
    """Typed, or else a choice among the state's own cities and its rivals' capitals."""
    choices: tuple[str, ...] = ()
    if way is not AnswerMode.TYPED:
        way = AnswerMode.CHOICE
        own_cities = state.other_cities[: rng.randint(1, 2)]
        capitals = [rival.capital for rival in rivals(state, studied, rng)]
        choices = mixed(state.capital, [*own_cities, *capitals], rng)
    return Question(
        NAME_CAPITAL, (state.name,), state.capital, state.postal, Skill.CAPITAL, way, choices
    )


def rivals(state: State, studied: Collection[str], rng: Random) -> list[State]:
    """Other states, the most easily confused first: those being studied, and those nearby."""

    def likeness(other: State) -> float:
        near = (other.postal in state.neighbours) + (other.region == state.region)
        return 4 * (other.postal in studied) + near + 1.5 * rng.random()

    return sorted((s for s in states().values() if s is not state), key=likeness, reverse=True)


def mixed(right: str, wrong: Sequence[str], rng: Random) -> tuple[str, ...]:
    """The right answer and the first three different wrong ones, shuffled."""
    choices = list(dict.fromkeys([right, *wrong]))[: 1 + _WRONG_CHOICES]
    return tuple(rng.sample(choices, len(choices)))


def as_asked(question: Question, accommodations: Accommodations) -> Question:
    """With fewer choices, the right one and one other. They are the same two every time."""
    if not accommodations.fewer_choices or question.way is not AnswerMode.CHOICE:
        return question
    if not (wrong := lone_distractors(question.choices, question.answer)):
        return question
    kept = (question.answer, Random("|".join(question.choices)).choice(wrong))
    return replace(question, choices=tuple(c for c in question.choices if c in kept))


def shown(question: Question, accommodations: Accommodations | None = None) -> Shown:
    """Return the question as a student with these accommodations sees it."""
    choices = (as_asked(question, accommodations) if accommodations else question).choices
    slots = tuple(map(question.choices.index, choices))
    plain = Shown(question.code, question.values, question.way, choices, slots=slots)
    if question.code == "products":
        return replace(plain, pictures=tuple(p.picture for p in states()[question.postal].products))
    if question.code == "outline":
        return replace(plain, outline=outlines()[question.postal].polygons)
    if question.code == "position":
        return replace(plain, marked=outlines()[question.postal].inside)
    return plain


def answer_offer(question: Question) -> Offer:
    """A click on the map is a postal code."""
    values = {AnswerMode.MAP: tuple(states()), AnswerMode.TYPED: None}
    return Offer("answer", values.get(question.way, question.choices))


def judge(
    question: Question, value: str, spelling_counts: bool = False, language: str = "en"
) -> Judged:
    """`value` is one that `answer_offer` allows."""
    if question.way is not AnswerMode.TYPED:
        text = states()[value].name if question.way is AnswerMode.MAP else value
        return Judged(text, text == question.answer)
    text, grade = graded(question, value, language)
    right = grade.exact if spelling_counts else grade.accepted
    return Judged(text, right, grade.accepted and not grade.exact)


def graded(question: Question, typed: str, language: str = "en") -> tuple[str, Grade]:
    """The answer as it is stored, and its grade."""
    text = " ".join("".join(c for c in typed if c.isprintable() or c.isspace()).split())
    if len(text) > MAX_ANSWER_LENGTH:
        raise Refusal("answer_too_long")
    if not normalise(text):
        raise Refusal("answer_empty")
    if question.code == OWN_TEXT:
        return text, grade_text((question.answer, *question.also), text, question.values[0])
    grader = grade_capital if question.code == NAME_CAPITAL else grade_state
    return text, grader(question.postal, text, language)


def guess(question: Question, rng: Random) -> str:
    """What a bot answers. A click on the map is a postal code."""
    knows = rng.random() < _BOT_KNOWS
    if question.way is AnswerMode.CHOICE:
        return question.answer if knows else rng.choice(question.choices)
    if question.code == OWN_TEXT:
        return question.answer if knows else rng.choice(tuple(states().values())).capital
    card = states()[question.postal]
    if not knows:
        card = states()[rng.choice(card.neighbours or tuple(states()))]
    if question.way is AnswerMode.MAP:
        return card.postal
    return card.capital if question.code == NAME_CAPITAL else card.name
