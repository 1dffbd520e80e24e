"""One student's cell in a column: how their tries at a test and its retakes make one grade."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction

from quizapp.core.marks import Score, StandingMark
from quizapp.core.models import ClassSession
from quizapp.core.purposes import RetakeRule
from quizapp.core.units import today
from quizapp.features.gradebook.grades import Grade
from quizapp.lessons.interface import Question, Verdict

QuestionKey = tuple[str, tuple[str, ...], str, str]
_MERIT = {Verdict.UNANSWERED: 0, Verdict.WRONG: 0, Verdict.HALF: 1, Verdict.RIGHT: 2}


class Status(StrEnum):
    """What a cell shows. Only a scored one goes into an average: the others are not zeros."""

    SCORED = "scored"
    ABSENT = "absent"
    NO_SCORE = "no_score"
    """They took part, but no question counts for them."""
    NOT_STARTED = "not_started"
    UNFINISHED = "unfinished"
    EXCUSED = "excused"
    NOT_ASSIGNED = "not_assigned"
    """The session was for other students."""
    NOT_ENTERED = "not_entered"
    """A map test has neither a paper nor a device's answers for them."""


@dataclass(frozen=True, eq=False)
class Try:
    """One student's part in one session."""

    session: ClassSession
    status: Status
    score: Score
    """In a retake of misses, with what carries over."""
    total_alone: bool = False
    """The score does not say which questions were right."""
    marks: Sequence[StandingMark] = ()
    """Those behind the score, if they were read. Some may be of earlier tries."""
    own: Score | None = None
    """In a retake of misses, the score on just what it asked."""

    @property
    def grade(self) -> Grade:
        return Grade.of(self.score)

    @property
    def is_to_come(self) -> bool:
        if self.status in (Status.SCORED, Status.EXCUSED):
            return False
        return not self.session.is_over or self.session.day >= today(self.session.school_class)


@dataclass(frozen=True)
class Cell:
    status: Status
    score: Grade
    weight: int = 0
    """What it is out of in an average, if that is not what the student was asked."""
    tries: tuple[Try, ...] = field(default=(), compare=False)
    """The test, and then each retake that the student took or was given, by date."""
    counted: tuple[Try, ...] = field(default=(), compare=False)
    """The tries that give the grade: one, or all that are averaged."""

    @property
    def weighted(self) -> Grade:
        """The score as it goes into averages and exports."""
        return self.score.out_of(self.weight) if self.weight else self.score

    @property
    def scored_tries(self) -> list[Try]:
        return [one for one in self.tries if one.status is Status.SCORED]

    @property
    def awaits_retake(self) -> bool:
        """Whether the student has a retake or make-up that is still to come."""
        return any(one.is_to_come for one in self.tries[1:])

    @property
    def retaken(self) -> bool:
        """Whether any retake or make-up has a score."""
        return any(one.status is Status.SCORED for one in self.tries[1:])


def key_of(question: Question) -> QuestionKey:
    """Return what makes two questions the same, however they were numbered and answered."""
    return question.code, question.values, question.answer, question.postal


def best_marks(tries: Iterable[Try]) -> dict[QuestionKey, StandingMark]:
    """Return the student's best mark on each question that has counted for them in any try."""
    found = (mark for one in tries for mark in one.marks if mark.verdict in _MERIT)
    return {key_of(m.question): m for m in sorted(found, key=lambda mark: _MERIT[mark.verdict])}


def carried_over(
    retake: Try, earlier: Sequence[Try], questions: Mapping[int, Question], asked: Sequence[int]
) -> Try:
    """Return a retake of misses as a try at the whole test. `questions` are the retake's, by item.

    Each question keeps its best answer, and one that was thrown out of the test stays out.
    """
    test_marks = earlier[0].marks
    thrown_out = {key_of(m.question) for m in test_marks if m.verdict is Verdict.THROWN_OUT}
    keys = {item: key for item, q in questions.items() if (key := key_of(q)) not in thrown_out}
    retake, before = replace(retake, own=retake.score), best_marks(earlier)
    if before and not retake.total_alone:
        best = best_marks([*earlier, retake])
        found = [best[key] for key in keys.values() if key in best]
        return _with_score(replace(retake, marks=found), Score.of(found))
    retake = replace(retake, marks=(), total_alone=True)
    if before:
        kept = (before[key] for item, key in keys.items() if item not in asked and key in before)
        return _with_score(retake, Score.pooled([Score.of(kept), retake.score]))
    totals = [one.score for one in earlier if one.total_alone and one.score.asked]
    return _with_score(retake, _topped_up(totals[-1], retake.score) if totals else Score())


def _with_score(one: Try, score: Score) -> Try:
    lost = one.status is Status.SCORED and not score.asked
    return replace(one, score=score, status=Status.NO_SCORE if lost else one.status)


def _topped_up(total: Score, gained: Score) -> Score:
    """Add what a retake of misses earned to a total alone, up to full points."""
    right, half = divmod(min(int(2 * (total.points + gained.points)), 2 * total.asked), 2)
    return Score(right=right, half=half, wrong=total.asked - right - half)


def joined(tries: Sequence[Try], out_of: int) -> Cell:
    """Return the cell of a student's tries, the test first, in a column that is `out_of` so many.

    A grade that a retake gives, or one on a map test, weighs as much as anybody's on the whole
    test, however many questions the student had.
    """
    test, tries = tries[0], tuple(tries)
    scored = [one for one in tries if one.status is Status.SCORED]
    if not scored:
        return Cell(test.status, test.grade, tries=tries)
    counted = _counted(scored, test.session.retake_rule)
    grade = counted[0].grade
    if len(counted) > 1:
        most = max(one.score.asked for one in counted)
        grade = Grade(sum((t.grade.share for t in counted), Fraction()) * most / len(counted), most)
    in_full = test.session.kind.fixed_weight or counted[-1] is not test
    weight = out_of if in_full and out_of != grade.asked else 0
    return Cell(Status.SCORED, grade, weight, tries, counted)


def _counted(scored: Sequence[Try], rule: str) -> tuple[Try, ...]:
    if len(scored) == 1 or rule == RetakeRule.AVERAGE:
        return tuple(scored)
    if rule == RetakeRule.LATEST:
        return (scored[-1],)
    return (max(scored, key=lambda one: (one.grade.share, one.score.asked)),)
