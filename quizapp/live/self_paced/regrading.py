"""Throwing out an assignment's question, or giving credit for an answer to it, for the whole class.

A ruling corrects the marks that there are, and each later one as it is made.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement

from quizapp.core import clock, marks, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Correction, Mark, Match, Seat
from quizapp.geography import normalise
from quizapp.lessons.interface import AnswerMode, Marked, Refusal, Remarked, Verdict
from quizapp.live.self_paced import attempts
from quizapp.live.self_paced.terms import Terms, terms_of

_TURNED_DOWN = (
    Mark.verdict.in_((Verdict.WRONG, Verdict.HALF)),
    Mark.way == AnswerMode.TYPED,
    Mark.given != "",  # A paper's words are not entered.
)


@dataclass(frozen=True)
class TurnedDown:
    """The answers to one question that read alike, and that grading gave less than a point."""

    text: str
    count: int
    graded: Verdict
    """The least that grading gave any of them."""
    ruling: Verdict | None
    """What the teacher gave them instead."""

    @property
    def accepted(self) -> bool:
        return self.ruling is Verdict.RIGHT


def throw_out(assignment: ClassSession, item: int, thrown_out: bool) -> None:
    with write_transaction(assignment.class_id):
        terms = terms_of(assignment)
        if not 1 <= item <= len(terms.quiz.questions):
            raise Refusal("not_offered")
        if (item in terms.thrown_out) != thrown_out:
            ruled = replace(terms, thrown_out=terms.thrown_out ^ {item})
            put_back = () if thrown_out else (marks.verdict_now() == Verdict.THROWN_OUT,)
            # A mark that is put back gets the verdict that it had, whichever is named here.
            verdict = Verdict.THROWN_OUT if thrown_out else Verdict.WRONG
            _rule(assignment, ruled, _answers(assignment, Mark.item == item, *put_back), verdict)


def accept(assignment: ClassSession, item: int, typed: str, accepted: bool) -> None:
    give_credit(assignment, item, typed, Verdict.RIGHT if accepted else None)


def give_credit(assignment: ClassSession, item: int, typed: str, credit: Verdict | None) -> None:
    """Make an answer RIGHT or HALF for all who gave it. None leaves it as it was graded."""
    with write_transaction(assignment.class_id):
        terms = terms_of(assignment)
        alike = [
            (seat, mark)
            for seat, mark in _turned_down(assignment, Mark.item == item)
            if normalise(mark.given) == normalise(typed)
        ]
        if item in terms.thrown_out or not alike:
            raise Refusal("nothing_to_accept")
        ids = {mark.id for _, mark in alike}
        earlier = {
            mark.id
            for _, mark in _answers(assignment, Mark.id.in_(terms.accepted | terms.half_credit))
            if (mark.item, normalise(mark.given)) == (item, normalise(typed))
        }
        ruled = replace(
            terms,
            accepted=terms.accepted - earlier | (ids if credit is Verdict.RIGHT else set()),
            half_credit=terms.half_credit - earlier | (ids if credit is Verdict.HALF else set()),
        )
        _rule(assignment, ruled, alike, credit)


def apply_rulings(seat: Seat, marked: Marked) -> None:
    """Apply the teacher's rulings to a mark that has just been made."""
    terms = terms_of(seat.match.session)
    short_of_a_point = marked.given and marked.verdict in (Verdict.WRONG, Verdict.HALF)
    if short_of_a_point and (credit := _credit(terms, marked.item, marked.given)):
        marks.correct(seat, Remarked(seat.number, marked.item, credit), marked.at)
    if marked.item in terms.thrown_out:
        marks.correct(seat, Remarked(seat.number, marked.item, Verdict.THROWN_OUT), marked.at)


def _credit(terms: Terms, item: int, typed: str) -> Verdict | None:
    """Return what the teacher has ruled that this answer earns, if they have."""
    for credit, ids in ((Verdict.RIGHT, terms.accepted), (Verdict.HALF, terms.half_credit)):
        if ids:
            ruled = Mark.id.in_(ids), Mark.item == item
            query = marks.for_teacher(*ruled, excused=True, every_attempt=True).query(Mark.given)
            if normalise(typed) in map(normalise, db.session.scalars(query).all()):
                return credit
    return None


def carry_over(earlier_match_id: int, seat: Seat) -> None:
    """Let a map test's new marks replace those of the copy that it went on from.

    Where the teacher corrected an answer that has not changed since, the correction holds.
    """
    typed = {mark.item: mark.given for mark, *_ in marks.raw(Mark.match_id == seat.match_id)}
    thrown_out, now = terms_of(seat.match.session).thrown_out, clock.now()
    earlier = marks.raw(Mark.match_id == earlier_match_id)
    for mark, _, corrections in earlier:
        if corrections and typed.get(mark.item) == mark.given and mark.item not in thrown_out:
            corrected = Verdict(corrections[-1].verdict)
            marks.correct(seat, Remarked(seat.number, mark.item, corrected), now)
    db.session.add_all(Correction(mark_id=e.mark.id, verdict=Verdict.AWAY, at=now) for e in earlier)


def turned_down(assignment: ClassSession) -> dict[int, list[TurnedDown]]:
    """Return the typed answers that grading turned down, by item, the most common first."""
    groups: dict[tuple[int, str], list[Mark]] = defaultdict(list)
    for _, mark in _turned_down(assignment):
        groups[mark.item, normalise(mark.given)].append(mark)
    found: dict[int, list[TurnedDown]] = defaultdict(list)
    terms = terms_of(assignment)
    for (item, _), alike in sorted(groups.items(), key=lambda pair: (-len(pair[1]), pair[0])):
        graded = Verdict.HALF if all(m.verdict == Verdict.HALF for m in alike) else Verdict.WRONG
        text = alike[0].given
        found[item].append(TurnedDown(text, len(alike), graded, _credit(terms, item, text)))
    return found


def _turned_down(assignment: ClassSession, *which: ColumnElement[bool]) -> list[tuple[Seat, Mark]]:
    """Return the marks that a ruling on typed words is about. One that was left out stays out."""
    return _answers(assignment, *_TURNED_DOWN, marks.verdict_now() != Verdict.AWAY, *which)


def _answers(assignment: ClassSession, *which: ColumnElement[bool]) -> list[tuple[Seat, Mark]]:
    made = marks.for_teacher(
        Match.session_id == assignment.id, *which, excused=True, every_attempt=True
    )
    query = made.query(Seat, Mark).join(Seat, Seat.match_id == Match.id)
    rows = db.session.execute(query.order_by(Mark.id))
    return [(seat, mark) for seat, mark in rows]


def _rule(
    assignment: ClassSession,
    terms: Terms,
    changed: Sequence[tuple[Seat, Mark]],
    verdict: Verdict | None,
) -> None:
    """Store the terms, and give the marks a verdict, or with None the one that each began with."""
    assignment.settings = snapshots.encode(terms)
    for seat, mark in changed:
        remarked = Remarked(seat.number, mark.item, verdict or Verdict(mark.verdict))
        marks.correct(seat, remarked, clock.now())
    for student_id in {mark.student_id for _, mark in changed}:
        attempts.choose_counted(assignment, student_id)
