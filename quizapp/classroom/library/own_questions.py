"""A teacher's own questions, by topic. A quiz copies them, so an edit alters no past result."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import msgspec
from sqlalchemy import ForeignKey, Text, delete, select
from sqlalchemy.orm import Mapped, mapped_column

from quizapp.classroom.models import Row, Teacher
from quizapp.classroom.people import names
from quizapp.classroom.running import snapshots
from quizapp.classroom.storage.database import db, writing
from quizapp.geography import normalise
from quizapp.lessons.asking import LONGEST_ANSWER
from quizapp.lessons.interface import Refusal
from quizapp.lessons.quiz.written import Written, state_named

LONGEST_QUESTION = 200
MAX_CHOICE_LENGTH = 100
MOST_WRONG = 4
MOST_ALSO = 10
MOST_KEPT = 1000


class OwnQuestion(Row):
    __tablename__ = "own_questions"

    teacher_id: Mapped[int] = mapped_column(
        ForeignKey("teachers.id", ondelete="CASCADE"), index=True
    )
    topic: Mapped[str]
    question: Mapped[str] = mapped_column(Text)

    @property
    def written(self) -> Written:
        return msgspec.json.decode(self.question, type=Written)

    @property
    def entry(self) -> "Entry":
        return Entry(self.topic, self.written)


class Entry(NamedTuple):
    topic: str
    written: Written

    @property
    def words(self) -> tuple[str, str]:
        """Return the topic and the question's text, for comparing."""
        return self.topic.casefold(), self.written.text.casefold()

    @property
    def choices(self) -> frozenset[str]:
        """Return the choices, for comparing. A typed question has none."""
        answer, wrong = self.written.answer, self.written.wrong
        return frozenset(map(str.casefold, (answer, *wrong) if wrong else ()))

    @property
    def key(self) -> tuple[tuple[str, str], frozenset[str]]:
        """Return all that a student sees of it. Two questions may share their words, not this."""
        return self.words, self.choices


def checked(
    topic: str,
    text: str,
    answer: str,
    wrong: Iterable[str],
    also: Iterable[str],
    is_state: bool | None = None,
) -> Entry:
    """Return the tidied question, or refuse it. Empty wrong and other answers are dropped."""
    topic, text, answer = map(names.tidy, (topic, text, answer))
    wrong, also = (tuple(filter(None, map(names.tidy, texts))) for texts in (wrong, also))
    if not 0 < len(topic) <= names.LONGEST_NAME:
        raise Refusal("own_topic", most=names.LONGEST_NAME)
    if not text:
        raise Refusal("own_no_text")
    if len(text) > LONGEST_QUESTION:
        raise Refusal("own_text", most=LONGEST_QUESTION)
    if not answer:
        raise Refusal("own_no_answer")
    if wrong:
        _check_choices(answer, wrong, also)
    elif max(map(len, (answer, *also))) > LONGEST_ANSWER:
        raise Refusal("own_answer_too_long", most=LONGEST_ANSWER)
    elif len(also) > MOST_ALSO:
        raise Refusal("own_too_many_also", most=MOST_ALSO)
    elif not all(map(normalise, (answer, *also))):
        raise Refusal("own_untypeable")
    elif not also and is_state is not False and (state := state_named(answer)):
        answer = state.name
    if is_state and not state_named(answer):
        raise Refusal("own_not_a_state", answer=answer)
    if is_state and also:
        raise Refusal("own_state_and_also")
    return Entry(topic, Written(text, answer, wrong, also, is_state))


def _check_choices(answer: str, wrong: Sequence[str], also: Sequence[str]) -> None:
    if max(map(len, (answer, *wrong))) > MAX_CHOICE_LENGTH:
        raise Refusal("own_choice_too_long", most=MAX_CHOICE_LENGTH)
    if len(wrong) > MOST_WRONG:
        raise Refusal("own_too_many_wrong", most=MOST_WRONG)
    if also:
        raise Refusal("own_choice_and_also")
    if len({choice.casefold() for choice in (answer, *wrong)}) <= len(wrong):  # Q5
        raise Refusal("own_same_choice")


def of_teacher(teacher: Teacher) -> list[OwnQuestion]:
    query = select(OwnQuestion).filter_by(teacher_id=teacher.id)
    return list(db.session.scalars(query.order_by(OwnQuestion.id)))


def by_topic(teacher: Teacher) -> dict[str, list[OwnQuestion]]:
    topics: dict[str, list[OwnQuestion]] = {}
    for row in sorted(of_teacher(teacher), key=lambda row: names.sort_key(row.topic)):
        topics.setdefault(row.topic, []).append(row)
    return topics


def save(teacher: Teacher, entry: Entry, old: OwnQuestion | None = None) -> None:
    """Add one question, or put it in the place of `old`."""
    with writing():
        if any(row is not old and row.entry.key == entry.key for row in of_teacher(teacher)):
            raise Refusal("own_twice")
        _store(teacher, [entry], [old])


def add_all(teacher: Teacher, entries: Sequence[Entry]) -> int:
    """Store all the questions or none, and return how many replaced no old one."""
    with writing():
        old_rows = replaced_by(teacher, entries)
        _store(teacher, entries, old_rows)
    return old_rows.count(None)


def replaced_by(teacher: Teacher, entries: Sequence[Entry]) -> list[OwnQuestion | None]:
    """Return the stored question, if any, of which each entry is a new version.

    It has the same topic and words. Where several do, the one that shares the most choices is
    meant, and two questions that share none of their choices are different questions.
    """
    stored = defaultdict(list)
    for row in of_teacher(teacher):
        stored[row.entry.words].append((row, row.entry.choices))
    candidates = [
        (new != old, -len(new & old), place, row)
        for place, (words, new) in enumerate(entry.key for entry in entries)
        for row, old in stored[words]
        if new & old or not (new and old)
    ]
    found: dict[int, OwnQuestion] = {}
    taken = set()
    for *_, place, row in sorted(candidates, key=lambda candidate: candidate[:3]):
        if place not in found and row not in taken:
            found[place] = row
            taken.add(row)
    return [found.get(place) for place in range(len(entries))]


def _store(
    teacher: Teacher, entries: Sequence[Entry], old_rows: Sequence[OwnQuestion | None]
) -> None:
    """Write each entry over its old row, or to a new one. A topic keeps its first spelling."""
    rows = of_teacher(teacher)
    if len(rows) + old_rows.count(None) > MOST_KEPT:
        raise Refusal("own_too_many", most=MOST_KEPT)
    topics = {row.topic.casefold(): row.topic for row in rows}
    for entry, old in zip(entries, old_rows, strict=True):
        row = old or OwnQuestion(teacher_id=teacher.id)
        row.topic = topics.setdefault(entry.topic.casefold(), entry.topic)
        row.question = snapshots.encode(_settled(entry.written, old.written if old else None))
        db.session.add(row)


def _settled(new: Written, old: Written | None) -> Written:
    """Decide whether an answer is a state, where the teacher has not said.

    It stays what it was. A new one is a state only if its question asks for one in so many words.
    """
    if new.is_state is not None or new.named_state is None:
        return new
    if old and old.named_state is new.named_state:
        return replace(new, is_state=old.state is not None)
    return replace(new, is_state=new.asks_for_a_state)


def say_if_state(row: OwnQuestion, is_state: bool) -> None:
    with writing():
        old = row.written
        entry = checked(row.topic, old.text, old.answer, old.wrong, old.also, is_state)
        row.question = snapshots.encode(entry.written)


def discard(rows: Iterable[OwnQuestion]) -> None:
    ids = [row.id for row in rows]
    with writing():
        db.session.execute(delete(OwnQuestion).where(OwnQuestion.id.in_(ids)))
