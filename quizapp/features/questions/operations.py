"""Check and store a teacher's own questions. A quiz copies them, so no edit alters a result."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import delete

from quizapp.core import names, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import OwnQuestion, Teacher
from quizapp.core.question_bank import of_teacher
from quizapp.geography import normalise
from quizapp.lessons.asking import MAX_ANSWER_LENGTH
from quizapp.lessons.interface import Refusal
from quizapp.lessons.quiz.written import Written, state_named

MAX_QUESTION_LENGTH = 200
MAX_CHOICE_LENGTH = 100
MAX_WRONG = 4
MAX_ALSO = 10
MAX_QUESTIONS = 1000


class Entry(NamedTuple):
    """A checked question and its topic, which may not be stored yet."""

    topic: str
    written: Written

    @classmethod
    def of(cls, row: OwnQuestion) -> "Entry":
        return cls(row.topic, row.written)

    @property
    def key(self) -> tuple[tuple[str, str], frozenset[str]]:
        """Return its topic and words, and its choices. Two questions may share one, not both."""
        written = self.written
        choices = (written.answer, *written.wrong) if written.wrong else ()
        words = self.topic.casefold(), written.text.casefold()
        return words, frozenset(map(str.casefold, choices))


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
    if not 0 < len(topic) <= names.MAX_NAME_LENGTH:
        raise Refusal("own_topic", most=names.MAX_NAME_LENGTH)
    if not text:
        raise Refusal("own_no_text")
    if len(text) > MAX_QUESTION_LENGTH:
        raise Refusal("own_text", most=MAX_QUESTION_LENGTH)
    if not answer:
        raise Refusal("own_no_answer")
    if wrong:
        _check_choices(answer, wrong, also)
    elif max(map(len, (answer, *also))) > MAX_ANSWER_LENGTH:
        raise Refusal("own_answer_too_long", most=MAX_ANSWER_LENGTH)
    elif len(also) > MAX_ALSO:
        raise Refusal("own_too_many_also", most=MAX_ALSO)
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
    if len(wrong) > MAX_WRONG:
        raise Refusal("own_too_many_wrong", most=MAX_WRONG)
    if also:
        raise Refusal("own_choice_and_also")
    if len({choice.casefold() for choice in (answer, *wrong)}) <= len(wrong):  # Rule Q5.
        raise Refusal("own_same_choice")


def save(teacher: Teacher, entry: Entry, old: OwnQuestion | None = None) -> None:
    """Add one question, or store it over `old`."""
    with write_transaction():
        if any(row is not old and Entry.of(row).key == entry.key for row in of_teacher(teacher)):
            raise Refusal("own_twice")
        _store(teacher, [entry], [old])


def add_all(teacher: Teacher, entries: Sequence[Entry]) -> int:
    """Store all the questions or none, and return how many replaced no old one."""
    with write_transaction():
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
        words, old = Entry.of(row).key
        stored[words].append((row, old))
    candidates = [
        (new != old, -len(new & old), index, row)
        for index, (words, new) in enumerate(entry.key for entry in entries)
        for row, old in stored[words]
        if new & old or not (new and old)
    ]
    found: dict[int, OwnQuestion] = {}
    taken = set()
    for *_, index, row in sorted(candidates, key=lambda candidate: candidate[:3]):
        if index not in found and row not in taken:
            found[index] = row
            taken.add(row)
    return [found.get(index) for index in range(len(entries))]


def _store(
    teacher: Teacher, entries: Sequence[Entry], old_rows: Sequence[OwnQuestion | None]
) -> None:
    """Write each entry over its old row, or to a new one. A topic keeps its first spelling."""
    rows = of_teacher(teacher)
    if len(rows) + old_rows.count(None) > MAX_QUESTIONS:
        raise Refusal("own_too_many", most=MAX_QUESTIONS)
    topics = {row.topic.casefold(): row.topic for row in rows}
    for entry, old in zip(entries, old_rows, strict=True):
        row = old or OwnQuestion(teacher_id=teacher.id)
        row.topic = topics.setdefault(entry.topic.casefold(), entry.topic)
        row.question = snapshots.encode(
            _decide_if_state(entry.written, old.written if old else None)
        )
        db.session.add(row)


def _decide_if_state(new: Written, old: Written | None) -> Written:
    """Decide whether an answer is a state, where the teacher has not said.

    It stays what it was. A new one is a state only if its question asks for one in so many words.
    """
    if new.is_state is not None or new.named_state is None:
        return new
    if old and old.named_state is new.named_state:
        return replace(new, is_state=old.state is not None)
    return replace(new, is_state=new.asks_for_a_state)


def set_is_state(row: OwnQuestion, is_state: bool) -> None:
    """Store whether a question's answer means the state of that name."""
    with write_transaction():
        old = row.written
        entry = checked(row.topic, old.text, old.answer, old.wrong, old.also, is_state)
        row.question = snapshots.encode(entry.written)


def discard(rows: Iterable[OwnQuestion]) -> None:
    ids = [row.id for row in rows]
    with write_transaction():
        db.session.execute(delete(OwnQuestion).where(OwnQuestion.id.in_(ids)))
