"""Which students need help, and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from quizapp.core import marks
from quizapp.core.marks import Score
from quizapp.core.models import Mark
from quizapp.features.mastery import mastery
from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.record import Record

_MIN_ANSWERS = 5
_LOW_PERCENT = 60
_QUIET_DAYS = 14
_STATES_NAMED = 3


@dataclass(frozen=True)
class Struggling:
    student_id: int
    skill: Skill
    """Their weakest."""
    score: Score
    """In that skill, lately."""
    hardest: tuple[str, ...]
    """Postal codes."""


@dataclass(frozen=True)
class Quiet:
    student_id: int
    last_day: date | None


def struggling(
    records: Mapping[int, Record], skills: Sequence[Skill], since: float
) -> list[Struggling]:
    """Those with a low score in some skill, the lowest first."""
    scores = marks.scores(
        [Mark.student_id, Mark.skill],
        Mark.student_id.in_(records),
        Mark.at >= since,
        Mark.skill.in_(skills),
        marks.not_excused(),
    )
    low = [key for key, score in scores.items() if _is_low(score)]
    found: dict[int, Struggling] = {}
    for student_id, skill in sorted(low, key=lambda key: (scores[key].percent, key)):
        if student_id not in found:
            review = mastery.review([records[student_id]], (Skill(skill),))
            hardest = review.postals[:_STATES_NAMED]
            score = scores[student_id, skill]
            found[student_id] = Struggling(student_id, Skill(skill), score, hardest)
    return list(found.values())


def _is_low(score: Score) -> bool:
    return score.asked >= _MIN_ANSWERS and 100 * score.right < _LOW_PERCENT * score.asked


def quiet(records: Mapping[int, Record]) -> list[Quiet]:
    """Those whom most of the class has left behind. So a holiday singles out nobody."""
    last = {student_id: mastery.latest_day([record]) for student_id, record in records.items()}
    days = sorted(day or date.min for day in last.values())
    usual = days[len(days) // 2]
    return [
        Quiet(student_id, day)
        for student_id, day in last.items()
        if (usual - (day or date.min)).days >= _QUIET_DAYS
    ]
