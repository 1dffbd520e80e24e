"""The record that describes a kind of question."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from random import Random

from quizapp.geography import Grade, State, grade_capital, grade_state, states
from quizapp.geography.abbreviations import grade_abbreviation
from quizapp.geography.grading import grade_text
from quizapp.lessons.interface import Question, Skill
from quizapp.lessons.kinds.clues import Clue, Finder, names_state, state_name

# A value's context says how it is translated: as a state or city, as an ISO date, or not at all.
PLACE, DATE, VERBATIM = "place", "date", "verbatim"
# Any other is a context of the catalog, as these are.
NICKNAME, PRODUCT, SYMBOL = "nickname", "product", "symbol"
FEATURE, THE_PLACE = "map feature", "place, with its article"


def _grade_as_text(question: Question, typed: str, _language: str) -> Grade:
    return grade_text((question.answer, *question.also), typed, " ".join(question.values))


@dataclass(frozen=True)
class AnswerType:
    """What a question asks for, and how that is judged."""

    of: Callable[[State], str]
    """A state's answer. Other states' are the wrong choices."""
    context: str = VERBATIM
    grade: Callable[[Question, str, str], Grade] = _grade_as_text
    """Grades what was typed, given the student's language."""
    decoys: Callable[[State], tuple[str, ...]] = lambda _state: ()
    """Tempting wrong answers from the same state, the best first."""
    said: Callable[[State], str] | None = None
    """How to say it, which is shown with the answer."""
    is_state: bool = False
    """Only a state can be clicked on the map. For any other answer, choices are offered."""
    wrong_choices: Callable[[str, Collection[str], Random], Iterable[str]] | None = None
    """For an answer that belongs to no one state: the best first, given the states studied."""
    token: Callable[[str], str] | None = None
    """What stands for a choice until the reveal, where its name would give it away.

    Such choices are drawn on the map with letters.
    """


STATE = AnswerType(
    lambda state: state.name,
    PLACE,
    lambda question, typed, language: grade_state(question.postal, typed, language),
    is_state=True,
)
CAPITAL = AnswerType(
    lambda state: state.capital,
    PLACE,
    lambda question, typed, language: grade_capital(question.postal, typed, language),
    decoys=lambda state: state.other_cities,
    said=lambda state: state.capital_said,
)
POSTAL_CODE = AnswerType(
    lambda state: state.postal,
    grade=lambda question, typed, _language: grade_abbreviation(question.postal, typed),
)


class Drawing(Enum):
    """How the state itself is shown, on screen and on paper."""

    OUTLINE = "outline"
    MARK = "mark"


@dataclass(frozen=True)
class Fact:
    """A box under "Ask from" on the quiz form. Several kinds may share one."""

    value: str
    """Sent by the form and stored in settings, so it never changes."""
    label: str
    order: int = 99
    """Lower comes first on the form."""
    usual: bool = True
    """Whether a quiz asks from it when its settings do not say."""


@dataclass(frozen=True, eq=False)
class QuestionKind:
    """How a kind of question is dealt, worded, drawn, printed and judged, and its skill."""

    code: str
    """Stored with every mark, so it never changes."""
    skill: Skill
    wording: str
    """The question in English, with a placeholder for each of a clue's values."""
    find: Finder | None
    """Yields a state's clues, if it has any. None if the teacher writes the question."""
    fact: Fact | None = None
    """The box by which a State Quiz deals it."""
    answer: AnswerType = STATE
    placeholders: Mapping[str, str] = field(default_factory=lambda: {"clue": PLACE})
    """The name and context of each of a clue's values. A lone placeholder lists them all."""
    choice_only: bool = False
    """Whether a clue is fair only beside choices, since other states nearly fit it."""
    distractors: Callable[[State, Random], Iterable[str]] | None = None
    """Wrong choices that fool more than a nearby state's answer would, the best first."""
    on_map: str | None = None
    """The code of the kind that is asked instead when students click the map, where it is fair."""
    icon: str = "light-bulb"
    """The stem of a file in data/pictures/."""
    pictures: Callable[[State], Mapping[str, str]] | None = None
    """The stem of each value's picture, to show in place of the icon."""
    drawing: Drawing | None = None
    blank_map: bool = False
    """Whether the map's labels, which are postal codes, would give the answer away."""
    in_results: str | None = None
    """The wording where there are no pictures."""
    on_paper: str | None = None
    """The wording on a worksheet, where `n` is the question's number."""
    on_card: str | None = None
    """A line for the card that teaches a state. Practice asks only the facts that have one."""

    @property
    def is_own(self) -> bool:
        return self.find is None

    @property
    def calls_state(self) -> bool:
        return self.find is state_name

    @property
    def is_stateless(self) -> bool:
        """Whether its answers belong to no one state. Q2 and a state's mastery then ignore it."""
        return self.answer.wrong_choices is not None

    @cached_property
    def clues(self) -> Mapping[str, tuple[Clue, ...]]:
        """Q5: the fair clues by postal code. A state may have none."""
        return {
            postal: tuple(
                clue
                for clue in (self.find(state) if self.find else ())
                if self.calls_state or self.is_stateless or not names_state(clue, state)
            )
            for postal, state in states().items()
        }

    @cached_property
    def names_other_states(self) -> bool:
        values = {value for found in self.clues.values() for c in found for value in c.values}
        return not self.calls_state and any(state.name in values for state in states().values())
