"""Reading students' records for the teacher: what is known, what is hard and who needs help."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from statistics import median_high

from quizapp.core import marks
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Mark, Match, Student
from quizapp.core.purposes import Purpose
from quizapp.features.mastery import by_region, mix_ups
from quizapp.features.practice import syllabus as syllabi
from quizapp.features.practice.evidence import IN_SOLO_GAME
from quizapp.features.practice.records import of_students as records_of
from quizapp.geography import states
from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.memory import FULL_STRENGTH, RECALLED, Memory
from quizapp.lessons.practice.record import SKILLS, UNIT_SKILLS, Level, Record, Topic
from quizapp.lessons.practice.syllabus import Syllabus

MAX_TO_TEACH = 8
_MAX_STEPS = 10
_WEEK = 7
_RECENT_DAYS = 28
_QUIET_DAYS = 14
_MIN_ANSWERS = 5
_LOW_PERCENT = 60
_STATES_NAMED = 3


@dataclass(frozen=True)
class StateRow:
    """One state, for everybody who is being looked at."""

    levels: Counter[Level]
    level: Level
    """The one that at least half have reached."""
    hard_for: int


@dataclass(frozen=True)
class NextLesson:
    hard_for: dict[Topic, int]
    """How many students find each topic hard, the hardest first. All are 0 if none is hard."""

    @property
    def is_review(self) -> bool:
        return any(self.hard_for.values())

    @property
    def skill(self) -> Skill | None:
        """Return the skill that all the topics share, or None for a mix."""
        skills = {skill for _, skill in self.hard_for}
        return skills.pop() if len(skills) == 1 else None

    @property
    def postals(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(postal for postal, _ in self.hard_for))


@dataclass(frozen=True)
class ProgressPoint:
    """States for each student, on average, at the end of a day."""

    day: date
    mastered: float
    at_least_almost: float


@dataclass(frozen=True)
class Struggling:
    """A student's weakest skill, their recent score in it, and their hardest states."""

    student_id: int
    skill: Skill
    score: Score
    hardest: tuple[str, ...]


@dataclass(frozen=True)
class Mastery:
    states: dict[str, StateRow]
    next_lesson: NextLesson | None
    """None once everybody has mastered everything that the class has reached."""
    regions: list[by_region.RegionRow]
    """Empty if the class has no unit."""
    reached: Collection[str]
    progress: list[ProgressPoint]
    mastered: dict[int, int]
    """How many states, by student id."""
    since: date
    """Where "recent" starts. It ends at the latest answer, so a holiday empties nothing."""
    mix_ups: list[mix_ups.MixUp]
    struggling: list[Struggling]
    quiet: dict[int, date | None]


def of_students(students: Sequence[Student], skill: Skill | None) -> Mastery | None:
    """Return their mastery, or None until one has answered a question about a state.

    It takes the same few queries for any number of students.
    """
    by_id = records_of(students)
    if (latest := _latest_day(by_id.values())) is None:
        return None
    since, skills = latest - timedelta(_RECENT_DAYS - 1), (skill,) if skill else SKILLS
    school_class = students[0].school_class
    moment = datetime.combine(since, time(), school_class.teacher.zone).timestamp()
    syllabus = syllabi.of_class(school_class)
    week, reached = syllabus.week, syllabus.reached
    gone_quiet = quiet(by_id)
    active = {key: record for key, record in by_id.items() if key not in gone_quiet}
    return Mastery(
        states=by_state(by_id.values(), skill),
        next_lesson=next_lesson(by_id.values(), skill, syllabus),
        regions=by_region.rows(school_class, week, by_id.values()) if week else [],
        reached=reached,
        progress=progress(by_id.values(), skill),
        mastered={i: [*r.levels(skill).values()].count(Level.MASTERED) for i, r in by_id.items()},
        since=since,
        mix_ups=[m for m in mix_ups.since(moment, by_id, skills) if m.postal in reached],
        struggling=_struggling(active, skills, moment, reached),
        quiet=gone_quiet,
    )


def is_hard(memory: Memory | None) -> bool:
    """Return whether a miss is still to be put right. Repeating a shown answer is not enough."""
    if memory is None or memory.right == memory.asked:
        return False
    return memory.strength < (FULL_STRENGTH if memory.missed_last else RECALLED)


def by_state(records: Collection[Record], skill: Skill | None) -> dict[str, StateRow]:
    """Return a row for each state, by postal code. It needs one record or more."""
    rows = {}
    for postal in states():
        levels = [record.level(postal, skill) for record in records]
        hard_for = _hard_for(records, postal, (skill,) if skill else SKILLS)
        rows[postal] = StateRow(Counter(levels), median_high(levels), hard_for)
    return rows


def _hard_for(records: Collection[Record], postal: str, skills: Sequence[Skill]) -> int:
    return sum(any(is_hard(r.memories.get((postal, s))) for s in skills) for r in records)


def next_lesson(
    records: Collection[Record], skill: Skill | None, syllabus: Syllabus
) -> NextLesson | None:
    """Return the hardest state-and-skill pairs, or else states still to be mastered.

    In a unit they are states that the class has reached, and this week's are favored.
    """
    now = syllabus.week.states if syllabus.week else frozenset()
    reached = syllabus.reached
    taught = [postal for group in syllabus.groups for postal in group if postal in reached]
    taught.sort(key=lambda postal: postal not in now)
    among = taught if syllabus.week else reached
    hardest = _review(records, (skill,) if skill else SKILLS, among, favored=now)
    if hardest.is_review:
        return hardest
    skills = (skill,) if skill else UNIT_SKILLS if syllabus.week else SKILLS
    further = (_least_known(records, each, taught) for each in skills)
    return next((lesson for lesson in further if lesson.hard_for), None)


def _review(
    records: Collection[Record],
    skills: Sequence[Skill],
    postals: Collection[str],
    favored: Collection[str] = (),
) -> NextLesson:
    """Return the topics that most students find hard, and among equals those missed most often.

    Half of the places are kept for `favored` states, which fewer students may have been asked yet.
    """
    topics = ((postal, skill) for postal in postals for skill in skills)
    hard = {(p, skill): n for p, skill in topics if (n := _hard_for(records, p, (skill,)))}
    order = sorted(hard, key=lambda topic: (-hard[topic], -_misses(records, *topic)))
    kept = [topic for topic in order if topic[0] in favored][: MAX_TO_TEACH // 2]
    chosen = sorted(order, key=lambda topic: topic not in kept)[:MAX_TO_TEACH]
    return NextLesson({topic: hard[topic] for topic in order if topic in chosen})


def _least_known(records: Collection[Record], skill: Skill, postals: Sequence[str]) -> NextLesson:
    """Return the least known of these states. Equals keep their order."""
    strength = {postal: _strength(records, postal, skill) for postal in postals}
    left = [postal for postal in postals if strength[postal] < FULL_STRENGTH * len(records)]
    left.sort(key=strength.__getitem__)
    return NextLesson({(postal, skill): 0 for postal in left[:MAX_TO_TEACH]})


def _strength(records: Collection[Record], postal: str, skill: Skill) -> int:
    return sum(record.strength(postal, skill) for record in records)


def _misses(records: Collection[Record], postal: str, skill: Skill) -> int:
    memories = (record.memories.get((postal, skill)) for record in records)
    return sum(memory.asked - memory.right for memory in memories if memory)


def _latest_day(records: Collection[Record]) -> date | None:
    days = [memory.last_day for record in records for memory in record.memories.values()]
    return date.fromordinal(max(days)) if days else None


def progress(records: Collection[Record], skill: Skill | None) -> list[ProgressPoint]:
    """Return points from before the first answer to the latest: daily, or in whole weeks."""
    last = _latest_day(records)
    if last is None:
        return []
    first = min(m.strengths[0][0] for record in records for m in record.memories.values())
    days = last.toordinal() - first + 1
    step = 1 if days <= _MAX_STEPS else _WEEK * math.ceil(days / _WEEK / _MAX_STEPS)
    found = []
    for back in range(math.ceil(days / step), -1, -1):
        day = last - timedelta(back * step)
        count = Counter(lv for record in records for lv in record.levels(skill, day).values())
        mastered, almost = count[Level.MASTERED], count[Level.ALMOST]
        found.append(
            ProgressPoint(day, mastered / len(records), (mastered + almost) / len(records))
        )
    return found


def _struggling(
    records: Mapping[int, Record], skills: Sequence[Skill], since: float, reached: Collection[str]
) -> list[Struggling]:
    """Return the students with a low score in some skill, the lowest first.

    A pre-test, a solo game or a state that the class has not reached shows no need of help.
    """
    recent = Mark.student_id.in_(records), Mark.at >= since, Mark.skill.in_(skills)
    taught = ~Match.session.has(ClassSession.purpose == Purpose.PRE_TEST), Mark.postal.in_(reached)
    scores = marks.for_teacher(*recent, *taught, ~IN_SOLO_GAME, every_attempt=True).scores(
        Mark.student_id, Mark.skill
    )
    low = [key for key, score in scores.items() if _is_low(score)]
    found: dict[int, Struggling] = {}
    for student_id, skill in sorted(low, key=lambda key: (scores[key].percent, key)):
        if student_id not in found:
            hardest = _review([records[student_id]], (Skill(skill),), reached).postals[
                :_STATES_NAMED
            ]
            score = scores[student_id, skill]
            found[student_id] = Struggling(student_id, Skill(skill), score, hardest)
    return list(found.values())


def _is_low(score: Score) -> bool:
    return (
        score.asked >= _MIN_ANSWERS
        and 100 * (score.right + score.half) < _LOW_PERCENT * score.asked
    )


def quiet(records: Mapping[int, Record]) -> dict[int, date | None]:
    """Return the day of the last answer of each student whom most of the class has left behind.

    They are measured against the class, so that a holiday singles out nobody.
    """
    last = {student_id: _latest_day([record]) for student_id, record in records.items()}
    usual = median_high(day or date.min for day in last.values())
    return {
        key: day for key, day in last.items() if (usual - (day or date.min)).days >= _QUIET_DAYS
    }
