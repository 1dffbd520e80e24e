"""Throwing out an assignment's question, or accepting an answer to it, for the whole class.

A ruling corrects the marks that there are, and each later one as it is made.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import ColumnElement

from quizapp.core import clock, marks, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Mark, Match, Seat
from quizapp.geography import normalise
from quizapp.lessons.interface import AnswerMode, Marked, Refusal, Remarked, Verdict
from quizapp.lessons.quiz.tally import TypedAnswer
from quizapp.live.self_paced import attempts
from quizapp.live.self_paced.terms import Terms, terms_of

_TURNED_DOWN = (Mark.verdict == Verdict.WRONG, Mark.way == AnswerMode.TYPED)


def throw_out(assignment: ClassSession, item: int, thrown_out: bool) -> None:
    with write_transaction():
        terms = terms_of(assignment)
        if not 1 <= item <= len(terms.quiz.questions):
            raise Refusal("not_offered")
        if (item in terms.thrown_out) != thrown_out:
            ruled = replace(terms, thrown_out=terms.thrown_out ^ {item})
            # A mark that is put back gets the verdict that it had, whichever is named here.
            verdict = Verdict.THROWN_OUT if thrown_out else Verdict.WRONG
            _rule(assignment, ruled, _answers(assignment, Mark.item == item), verdict)


def accept(assignment: ClassSession, item: int, typed: str, accepted: bool) -> None:
    with write_transaction():
        terms = terms_of(assignment)
        alike = [
            (seat, mark)
            for seat, mark in _answers(assignment, *_TURNED_DOWN)
            if (mark.item, normalise(mark.given)) == (item, normalise(typed))
        ]
        if item in terms.thrown_out or not alike:
            raise Refusal("nothing_to_accept")
        ids = {mark.id for _, mark in alike}
        ruled = replace(terms, accepted=terms.accepted | ids if accepted else terms.accepted - ids)
        _rule(assignment, ruled, alike, Verdict.RIGHT if accepted else Verdict.WRONG)


def apply_rulings(seat: Seat, marked: Marked) -> None:
    """Apply the teacher's rulings to a mark that has just been made."""
    terms = terms_of(seat.match.session)
    if terms.accepted and marked.verdict is Verdict.WRONG:
        alike = Mark.id.in_(terms.accepted), Mark.item == marked.item
        query = marks.for_teacher(*alike, excused=True, every_attempt=True).query(Mark.given)
        if normalise(marked.given) in map(normalise, db.session.scalars(query).all()):
            marks.correct(seat, Remarked(seat.number, marked.item, Verdict.RIGHT), marked.at)
    if marked.item in terms.thrown_out:
        marks.correct(seat, Remarked(seat.number, marked.item, Verdict.THROWN_OUT), marked.at)


def turned_down(assignment: ClassSession) -> dict[int, list[TypedAnswer]]:
    """Return the typed answers that grading turned down, by item, the most common first."""
    groups: dict[tuple[int, str], list[Mark]] = defaultdict(list)
    for _, mark in _answers(assignment, *_TURNED_DOWN):
        groups[mark.item, normalise(mark.given)].append(mark)
    found: dict[int, list[TypedAnswer]] = defaultdict(list)
    accepted = terms_of(assignment).accepted
    for (item, key), alike in sorted(groups.items(), key=lambda pair: (-len(pair[1]), pair[0])):
        passes = any(mark.id in accepted for mark in alike)
        found[item].append(TypedAnswer(alike[0].given, key, len(alike), passes))
    return found


def _answers(assignment: ClassSession, *which: ColumnElement[bool]) -> list[tuple[Seat, Mark]]:
    made = marks.for_teacher(
        Match.session_id == assignment.id, *which, excused=True, every_attempt=True
    )
    query = made.query(Seat, Mark).join(Seat, Seat.match_id == Match.id)
    rows = db.session.execute(query.order_by(Mark.id))
    return [(seat, mark) for seat, mark in rows]


def _rule(
    assignment: ClassSession, terms: Terms, changed: Sequence[tuple[Seat, Mark]], verdict: Verdict
) -> None:
    assignment.settings = snapshots.encode(terms)
    for seat, mark in changed:
        marks.correct(seat, Remarked(seat.number, mark.item, verdict), clock.now())
    for student_id in {mark.student_id for _, mark in changed}:
        attempts.choose_counted(assignment, student_id)
