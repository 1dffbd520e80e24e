"""A student's cards, worked out from the marks that they may see.

A card follows its marks through corrections and merges. Unlike mastery, it keeps what was won in
a lesson that is later excused, or by a question that is later thrown out.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from sqlalchemy import ColumnElement, bindparam, false, func, insert, select, union

from quizapp.core import marks
from quizapp.core.database import db, in_batches
from quizapp.core.marks import Marks
from quizapp.core.models import HAS_NO_TOPIC, Correction, Excusal, KeptCard, Mark, Match, Student
from quizapp.features.practice import records
from quizapp.geography import states
from quizapp.lessons.interface import Skill, Verdict
from quizapp.lessons.practice.cards import Card, Metal
from quizapp.lessons.practice.record import SKILLS, Record

_STAR = ""
"""In place of a postal code, for a question about no one state."""
_WINNING = Verdict.RIGHT, Verdict.HALF
_THEIRS = select(Mark.id).where(Mark.student_id == bindparam("student_id"))
_EXCUSED = select(Match.id).join(Excusal, Excusal.session_id == Match.session_id)
_BEYOND_THE_RECORD = union(
    _THEIRS.where(HAS_NO_TOPIC, Mark.skill != Skill.MONEY),
    _THEIRS.where(Mark.match_id.in_(_EXCUSED.where(Excusal.student_id == bindparam("student_id")))),
    _THEIRS.join(Correction).where(Correction.verdict == Verdict.THROWN_OUT),
)
"""The ids of the few marks that count for a card and not for mastery. Each part has an index."""


@dataclass(frozen=True)
class Album:
    cards: Mapping[str, Card]
    """All 50, by postal code, whether they are won or not."""
    stars: int = 0
    """Star cards: right answers about no one state."""

    @cached_property
    def won(self) -> list[Card]:
        return [card for card in self.cards.values() if card.metal]

    @property
    def right(self) -> int:
        return self.stars + sum(card.right for card in self.cards.values())

    def count(self, metal: Metal) -> int:
        return sum(card.metal == metal for card in self.cards.values())


def of_student(student: Student) -> Album:
    return from_record(student, records.for_student(student))


def from_record(
    student: Student, seen: Record, without: ColumnElement[bool] | None = None
) -> Album:
    """Return the album, given what `records.for_student` returns for the same `without`."""
    theirs = _evidence(student.id, ~(false() if without is None else without))
    ids = db.session.scalars(_BEYOND_THE_RECORD, {"student_id": student.id}).all()
    query = theirs.query(Mark.postal, Mark.skill, _verdict()).where(Mark.id.in_(ids))
    beyond = db.session.execute(query).all() if ids else []
    topics = {(postal, Skill(skill)) for postal, skill, _ in beyond if postal and skill in SKILLS}
    generous = records.replayed(student, seen, topics, theirs, _verdict())
    others = Counter(
        p for p, skill, found in beyond if found in _WINNING and (p, skill) not in topics
    )
    cards = {
        postal: Card.of(generous, postal).plus(replace(Card.of(seen, postal), right=others[postal]))
        for postal in states()
    }
    cards[_STAR] = Card(_STAR, others[_STAR])
    kept = KeptCard.postal, KeptCard.right_answers, KeptCard.place, KeptCard.capital
    for postal, *worth in db.session.execute(select(*kept).filter_by(student_id=student.id)):
        cards[postal] = cards[postal].plus(Card(postal, *worth))
    stars = cards.pop(_STAR).right
    return Album(cards, stars)


def right_answers(student_id: int, *which: ColumnElement[bool]) -> Counter[str]:
    """Count the student's right answers among these marks, by postal code."""
    query = _evidence(student_id, *which).query(Mark.postal).where(_verdict().in_(_WINNING))
    return Counter(db.session.scalars(query.order_by(Mark.id)))


def won_in(session_ids: Sequence[int]) -> dict[int, list[Card]]:
    """Return what to `store` for each student, if these sessions are to be deleted."""
    won: dict[int, Counter[str]] = {}
    for some in in_batches(session_ids):
        going = marks.in_sessions(some)
        answered = marks.for_teacher(going, excused=True, every_attempt=True).query(Mark.student_id)
        for student_id in db.session.scalars(answered.distinct()).all():
            won.setdefault(student_id, Counter()).update(right_answers(student_id, going))
    kept = {}
    for student_id, right in won.items():
        cards = of_student(db.session.get_one(Student, student_id)).cards
        kept[student_id] = [replace(cards.get(p, Card(_STAR)), right=n) for p, n in right.items()]
    return kept


def lacking(student: Student, before: Iterable[Card]) -> list[Card]:
    """Return what to `store`, so that a merged student's cards are as good as both had before."""
    now, missing = of_student(student).cards, []
    for card in before:
        has = now[card.postal]
        if not has.right or card.place > has.place or card.capital > has.capital:
            missing.append(replace(card, right=0 if has.right else card.right))
    return missing


def store(by_student: Mapping[int, Iterable[Card]]) -> None:
    """Store what cards are worth beyond their marks, inside the caller's transaction."""
    rows = [
        {"student_id": student_id, "postal": card.postal, "right_answers": card.right}
        | {"place": card.place, "capital": card.capital}
        for student_id, cards in by_student.items()
        for card in cards
    ]
    if rows:
        db.session.connection().execute(insert(KeptCard), rows)


def _evidence(student_id: int, *which: ColumnElement[bool]) -> Marks:
    """Return the marks that can win a card. A sum about money says nothing of a state."""
    about_places = Mark.skill != Skill.MONEY
    return marks.for_student(student_id, about_places, *which, excused=True, every_attempt=True)


@cache
def _verdict() -> ColumnElement[str]:
    """Return a column of each mark's verdict, as it stood before any throwing out."""
    latest = select(Correction.verdict).where(
        Correction.mark_id == Mark.id, Correction.verdict != Verdict.THROWN_OUT
    )
    return func.coalesce(
        latest.order_by(Correction.id.desc()).limit(1).scalar_subquery(), Mark.verdict
    )
