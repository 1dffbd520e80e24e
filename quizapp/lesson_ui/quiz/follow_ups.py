"""The quiz that teaches a few state-and-skill pairs again, be it live, assigned or on paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode, Refusal, Skill
from quizapp.lessons.kinds.registry import POSITION, facts_in_form_order
from quizapp.lessons.practice.record import SKILLS, Topic
from quizapp.lessons.quiz.lesson import NameTheCapital, StateQuiz
from quizapp.lessons.quiz.settings import QuizSettings

_PLAIN_FACTS = tuple(fact.value for fact in facts_in_form_order(Skill.FACTS))


@dataclass(frozen=True)
class FollowUp:
    key: str
    settings: QuizSettings


_BY_SKILL = {
    Skill.LOCATION: FollowUp(StateQuiz.key, QuizSettings(facts=(POSITION,), way=AnswerMode.MAP)),
    Skill.CAPITAL: FollowUp(NameTheCapital.key, QuizSettings()),
    Skill.ABBREVIATION: FollowUp(StateQuiz.key, QuizSettings(facts=("abbreviations",))),
    Skill.FACTS: FollowUp(StateQuiz.key, QuizSettings(facts=_PLAIN_FACTS)),
}


def for_topics(topics: Sequence[Topic]) -> FollowUp:
    """Return a quiz with one question for each pair. A mix of skills is a State Quiz."""
    if not topics or len(set(topics)) != len(topics):
        raise Refusal("not_offered")
    postals, skills = (set(column) for column in zip(*topics, strict=True))
    picked = tuple(postal for postal in states() if postal in postals)
    mixed = FollowUp(StateQuiz.key, QuizSettings(facts=_PLAIN_FACTS, pairs=tuple(topics)))
    kind = mixed if len(skills) > 1 else _BY_SKILL[topics[0][1]]
    return replace(kind, settings=replace(kind.settings, states=picked, count=len(topics)))


def format_pairs(topics: Iterable[Topic]) -> str:
    """Return pairs as a form or a URL carries them: "SD-capital,OH-location"."""
    return ",".join(f"{postal}-{skill}" for postal, skill in topics)


def parse_pairs(text: str) -> list[Topic]:
    """Read what `format_pairs` wrote, and refuse anything else."""
    known = {format_pairs([(p, skill)]): (p, skill) for p in states() for skill in SKILLS}
    try:
        return [known[word] for word in text.split(",")]
    except KeyError:
        raise Refusal("not_offered") from None
