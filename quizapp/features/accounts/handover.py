"""Giving all that a teacher has made to another. Nothing that the new owner had changes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sqlalchemy import delete, update

from quizapp.core import names, question_bank, snapshots
from quizapp.core.database import db
from quizapp.core.models import CoTeacher, SchoolClass, Teacher
from quizapp.lesson_ui.quiz import saved_quizzes


@dataclass(frozen=True)
class Belongings:
    classes: int
    materials: int
    """Saved sets of states, saved quizzes and own questions."""

    def __bool__(self) -> bool:
        return bool(self.classes or self.materials)


def belongings(teacher: Teacher) -> Belongings:
    quizzes, questions = saved_quizzes.of_teacher(teacher), question_bank.of_teacher(teacher)
    return Belongings(len(teacher.classes), len(teacher.state_sets) + len(quizzes) + len(questions))


def give(teacher: Teacher, new_owner: Teacher) -> None:
    """Move a teacher's classes and materials to a new owner, inside the caller's transaction."""
    sets = _unique_names(
        (s.name for s in new_owner.state_sets), (s.name for s in teacher.state_sets)
    )
    for state_set in teacher.state_sets:
        state_set.teacher_id, state_set.name = new_owner.id, sets[state_set.name]

    topics = _unique_names(question_bank.by_topic(new_owner), question_bank.by_topic(teacher))
    for question in question_bank.of_teacher(teacher):
        question.teacher_id, question.topic = new_owner.id, topics[question.topic]

    quizzes = saved_quizzes.of_teacher(teacher)
    quiz_names = _unique_names(
        (q.name for q in saved_quizzes.of_teacher(new_owner)), (q.name for q in quizzes)
    )
    for quiz in quizzes:
        choices = saved_quizzes.choices_of(quiz)
        own = tuple(topics[topic] for topic in choices.topics if topic in topics)
        quiz.settings = snapshots.encode(replace(choices, topics=own))
        quiz.teacher_id, quiz.name = new_owner.id, quiz_names[quiz.name]

    now_owned = CoTeacher.class_id.in_([school_class.id for school_class in teacher.classes])
    db.session.execute(delete(CoTeacher).filter_by(teacher_id=new_owner.id).where(now_owned))
    theirs = update(SchoolClass).filter_by(teacher_id=teacher.id)
    db.session.execute(theirs.values(teacher_id=new_owner.id))


def _unique_names(taken: Iterable[str], arriving: Iterable[str]) -> dict[str, str]:
    """Map each arriving name to itself, with a number after it if it is taken."""
    old, new = list(taken), list(dict.fromkeys(arriving))
    shown = names.numbered(dict(enumerate([*old, *new])))
    return {name: shown[index] for index, name in enumerate(new, len(old))}
