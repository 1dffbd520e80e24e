"""The results of a lesson in which each student had their own questions, and any number of them.

A miss comes back, so a state's skill stands as its last answer left it.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from quizapp.core import audiences, excusals, marks, rosters
from quizapp.core.marks import Score, StandingMark
from quizapp.core.models import ClassSession, Mark, Match, Student
from quizapp.features.results.operations import MISSES, Item, Line, SessionResult, StudentResult
from quizapp.geography import states
from quizapp.lessons.interface import Question, Skill, Verdict

Topic = tuple[str, Skill]

_SKILL_WORDS = {
    Skill.LOCATION: "on the map",
    Skill.CAPITAL: "capital",
    Skill.ABBREVIATION: "abbreviation",
}


@dataclass(frozen=True)
class Effort:
    """What one student answered, and what came of it."""

    result: StudentResult
    came: bool
    latest: tuple[Line, ...]
    """Their last answer that counts on each topic."""
    missed: frozenset[Topic]
    """The topics that they missed at any time."""

    @property
    def to_practice(self) -> list[Line]:
        return [line for line in self.latest if line.verdict in MISSES]

    @property
    def fixed(self) -> list[Line]:
        right = (line for line in self.latest if line.verdict not in MISSES)
        return [line for line in right if _topic(line.item.question) in self.missed]


@dataclass(frozen=True)
class HardTopic:
    name: str
    asked: int
    """How many students were asked about it."""
    missed: int
    still_missing: int


def efforts(session: ClassSession, only: Student | None = None) -> list[Effort]:
    """Return the effort of each student whom it was for, by surname, or of `only` that one."""
    whose = [Mark.student_id == only.id] if only else []
    by_student = defaultdict(list)
    for mark in marks.for_teacher(Match.session_id == session.id, *whose, excused=True).standing():
        by_student[mark.student_id].append(mark)
    names, excused = rosters.full_names(session.school_class), excusals.excused_in(session)
    seated = {seat.student_id for seat in session.matches[0].seats}

    def effort(student: Student) -> Effort:
        theirs = by_student[student.id]
        lines = tuple(_line(session, mark, number) for number, mark in enumerate(theirs, 1))
        known_as = student.id, names[student.id], student.name
        result = StudentResult(*known_as, Score.of(theirs), 0, lines, excused=student.id in excused)
        counting = [line for line in lines if line.verdict is not Verdict.AWAY]
        latest = {_topic(line.item.question): line for line in counting}
        missed = frozenset(_topic(line.item.question) for line in lines if line.verdict in MISSES)
        in_order = sorted(latest.values(), key=lambda line: line.number)
        return Effort(result, student.id in seated, tuple(in_order), missed)

    return [effort(each) for each in audiences.roster(session) if only in (None, each)]


def of_student(session: ClassSession, student: Student) -> Effort | None:
    return next(iter(efforts(session, student)), None)


def for_printing(found: Sequence[Effort]) -> SessionResult:
    """Return the students' pages to take home, each with only their last answer on each topic."""
    pages = tuple(
        replace(each.result, lines=each.latest, score=Score.pooled(_scores(each.latest)))
        for each in found
    )
    items = tuple(line.item for page in pages for line in page.lines)
    return SessionResult(items, pages, Score.pooled(page.score for page in pages), removed=0)


def _scores(lines: Sequence[Line]) -> list[Score]:
    return [line.item.score for line in lines]


def hardest(found: Sequence[Effort]) -> list[HardTopic]:
    """Return the topics that anybody missed, first those that most students still miss.

    It counts students and not answers, so that a quick one weighs no more than a slow one.
    """
    outcomes = defaultdict(list)
    for effort in (each for each in found if not each.result.excused):
        for line in effort.latest:
            topic = _topic(line.item.question)
            outcomes[topic].append((topic in effort.missed, line.verdict in MISSES))
    topics = (
        HardTopic(_name(topic), len(pairs), *map(sum, zip(*pairs, strict=True)))
        for topic, pairs in outcomes.items()
    )
    missed = (topic for topic in topics if topic.missed)
    return sorted(missed, key=lambda topic: (-topic.still_missing, -topic.missed, topic.name))


def states_to_practice(effort: Effort) -> list[str]:
    return sorted({line.item.question.postal for line in effort.to_practice})


def _line(session: ClassSession, mark: StandingMark, number: int) -> Line:
    item = Item(mark.item, mark.question, session.lesson, Score.of([mark]), thrown_out=False)
    return Line(item, mark.given, mark.verdict, number)


def _topic(question: Question) -> Topic:
    return question.postal, question.skill


def _name(topic: Topic) -> str:
    postal, skill = topic
    state = states()[postal].name if postal else "No one state"
    return f"{state}: {_SKILL_WORDS.get(skill, 'facts')}"
