"""How students do at the money questions of the two board games."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from quizapp.core import marks
from quizapp.core.marks import Score, StandingMark
from quizapp.core.models import HAS_NO_TOPIC, Mark, Match, of_kind
from quizapp.lessons.interface import Skill
from quizapp.lessons.shopping.paying import LEFT, PAY
from quizapp.lessons.trucking.selling import PROFIT

_MIN_ANSWERS = 3
"""One or two slips are not yet a difficulty."""


@dataclass(frozen=True)
class MoneySkill:
    code: str
    """The code of its kind of question."""
    score: Score
    struggling: frozenset[int]
    """The students who got fewer than half right."""


def of_students(student_ids: Collection[int]) -> list[MoneySkill]:
    """Return the students' score in each money skill that they have been asked."""
    in_game = Match.session.has(of_kind(lambda kind: kind.at_tables))
    found: dict[str, dict[int, list[StandingMark]]] = defaultdict(lambda: defaultdict(list))
    sums = Mark.student_id.in_(student_ids), HAS_NO_TOPIC, Mark.skill == Skill.MONEY
    for mark in marks.for_teacher(*sums, in_game).standing():
        found[mark.question.code][mark.student_id].append(mark)
    skills = []
    for code in (PAY, LEFT, PROFIT):
        scores = {student_id: Score.of(own) for student_id, own in found[code].items()}
        struggling = frozenset(i for i, score in scores.items() if _struggles(score))
        skills.append(MoneySkill(code, Score.pooled(scores.values()), struggling))
    return [skill for skill in skills if skill.score.asked]


def _struggles(score: Score) -> bool:
    return score.asked >= _MIN_ANSWERS and 2 * score.right < score.asked
