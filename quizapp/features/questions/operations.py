"""A teacher's own questions, by topic. A quiz copies them, so an edit alters no past result."""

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

MAX_QUESTION_LENGTH = 160
MAX_WRONG = 3
MAX_ALSO = 10
MAX_KEPT = 1000


class Entry(NamedTuple):
    topic: str
    written: Written

    @property
    def key(self) -> tuple[str, str]:
        return self.topic.casefold(), self.written.text.casefold()


def checked(
    topic: str,
    text: str,
    answer: str,
    wrong: Iterable[str],
    also: Iterable[str],
    is_state: bool | None = None,
) -> Entry:
    """Tidied, or else refused. Empty wrong and other answers are dropped."""
    topic, text, answer = map(names.tidy, (topic, text, answer))
    wrong, also = (tuple(filter(None, map(names.tidy, texts))) for texts in (wrong, also))
    if not 0 < len(topic) <= names.MAX_NAME_LENGTH:
        raise Refusal("own_topic", most=names.MAX_NAME_LENGTH)
    if not 0 < len(text) <= MAX_QUESTION_LENGTH:
        raise Refusal("own_text", most=MAX_QUESTION_LENGTH)
    if not answer:
        raise Refusal("own_no_answer")
    if max(map(len, (answer, *wrong, *also))) > MAX_ANSWER_LENGTH:
        raise Refusal("own_answer_too_long", most=MAX_ANSWER_LENGTH)
    if wrong:
        _check_choices(answer, wrong, also)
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
    if len(wrong) > MAX_WRONG:
        raise Refusal("own_too_many_wrong", most=MAX_WRONG)
    if also:
        raise Refusal("own_choice_and_also")
    if len({choice.casefold() for choice in (answer, *wrong)}) <= len(wrong):  # Q5
        raise Refusal("own_same_choice")


def save(teacher: Teacher, entry: Entry, old: OwnQuestion | None = None) -> None:
    with write_transaction():
        twin = _by_key(teacher).get(entry.key)
        if twin is not None and twin is not old:
            raise Refusal("own_twice")
        if old is not None:
            written = _settled(entry.written, old.written)
            old.topic, old.question = entry.topic, snapshots.encode(written)
        add_all(teacher, [entry])


def add_all(teacher: Teacher, entries: Sequence[Entry]) -> int:
    """All or none. One with the same topic and words as an old one replaces it.

    Returns how many were new.
    """
    with write_transaction():
        rows = _by_key(teacher)
        before, topics = len(rows), {key[0]: row.topic for key, row in rows.items()}
        for entry in entries:
            old = rows.get(entry.key)
            written = _settled(entry.written, old.written if old else None)
            row = rows.setdefault(entry.key, OwnQuestion(teacher_id=teacher.id))
            row.topic = topics.setdefault(entry.key[0], entry.topic)
            row.question = snapshots.encode(written)
            db.session.add(row)
        if len(rows) > MAX_KEPT:
            raise Refusal("own_too_many", most=MAX_KEPT)
    return len(rows) - before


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
    with write_transaction():
        old = row.written
        entry = checked(row.topic, old.text, old.answer, old.wrong, old.also, is_state)
        row.question = snapshots.encode(entry.written)


def _by_key(teacher: Teacher) -> dict[tuple[str, str], OwnQuestion]:
    return {Entry(row.topic, row.written).key: row for row in of_teacher(teacher)}


def discard(rows: Iterable[OwnQuestion]) -> None:
    ids = [row.id for row in rows]
    with write_transaction():
        db.session.execute(delete(OwnQuestion).where(OwnQuestion.id.in_(ids)))
