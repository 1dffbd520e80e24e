"""Reading marks as the evidence from which a record's memories are worked out."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

import msgspec
from sqlalchemy import ColumnElement, select

from quizapp.core import marks
from quizapp.core.database import db
from quizapp.core.marks import Marks
from quizapp.core.models import IS_SOLO_GAME, ClassSession, Mark, Match
from quizapp.core.session_kinds import PRACTICE
from quizapp.lessons.interface import Verdict
from quizapp.lessons.practice.memory import Evidence, Memory, remember, spelled_out
from quizapp.lessons.practice.record import SKILLS, Topic

_EVIDENCE = {str(v): v for v in (Verdict.RIGHT, Verdict.WRONG, Verdict.UNANSWERED)}
_EVIDENCE[Verdict.HALF] = Verdict.RIGHT  # It was known, and only misspelled.
_SKILLS = {str(skill): skill for skill in SKILLS}
IN_SOLO_GAME = Match.session.has(IS_SOLO_GAME)
# The same as a column, where PostgreSQL may answer EXISTS by reading the school's every session.
_IN_GAME = select(IS_SOLO_GAME).where(ClassSession.id == Match.session_id).scalar_subquery()

_Verdict = ColumnElement[str]


@dataclass(frozen=True)
class _Offered:
    """The one field of a stored question that a record needs."""

    choices: tuple[str, ...] = ()


def of_student(student_id: int, *which: ColumnElement[bool]) -> Marks:
    """Return the marks behind a record. Any attempt shows what is known, graded or not."""
    return marks.for_teacher(Mark.student_id == student_id, *which, every_attempt=True)


def topics_of(rows: Iterable[Sequence[str]]) -> set[Topic]:
    return {(postal, _SKILLS[skill]) for postal, skill in rows if skill in _SKILLS}


def topics_in(found: Marks) -> set[Topic]:
    return topics_of(db.session.execute(found.query(Mark.postal, Mark.skill)))


def about(topics: Collection[Topic]) -> ColumnElement[bool]:
    """Match the marks on these topics."""
    return (Mark.postal + Mark.skill).in_([postal + skill for postal, skill in topics])


def replayed(
    memories: Mapping[Topic, Memory],
    topics: set[Topic],
    zone: ZoneInfo | None,
    found: Marks,
    verdict: _Verdict | None = None,
) -> dict[Topic, Memory]:
    """Return the memories, with these topics worked out from their first marks."""
    kept = {topic: memory for topic, memory in memories.items() if topic not in topics}
    if not topics:
        return kept
    answers = answers_by_topic(found, zone, about(topics), verdict)
    return kept | {topic: remember(topic[0], given) for topic, given in answers.items()}


def answers_by_topic(
    found: Marks, zone: ZoneInfo | None, which: ColumnElement[bool], judged: _Verdict | None = None
) -> dict[Topic, list[Evidence]]:
    asked = Mark.postal, Mark.skill, Mark.question, Mark.source, _IN_GAME
    query = found.query(
        *asked, Mark.at, marks.verdict_now() if judged is None else judged, Mark.given
    )
    query = query.where(which, Mark.postal != "", Mark.skill.in_(_SKILLS))
    rows = db.session.execute(query.order_by(Mark.at, Mark.id))
    answers: dict[Topic, list[Evidence]] = defaultdict(list)
    for postal, skill, question, source, in_game, at, verdict, given in rows:
        if verdict in _EVIDENCE:
            day, meant = day_of(at, zone).toordinal(), spelled_out(_SKILLS[skill], given)
            where = source == PRACTICE.source, in_game
            evidence = Evidence(day, _EVIDENCE[verdict], _choices(question), meant, at, *where)
            answers[postal, _SKILLS[skill]].append(evidence)
    return answers


def day_of(at: float, zone: ZoneInfo | None) -> date:
    return datetime.fromtimestamp(at, zone).date()


@lru_cache(maxsize=4096)
def _choices(question: str) -> int:
    return len(msgspec.json.decode(question, type=_Offered).choices)
