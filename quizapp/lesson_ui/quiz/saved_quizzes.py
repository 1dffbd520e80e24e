"""Quiz settings that a teacher has named, to use again."""

from dataclasses import dataclass, replace

import msgspec
from sqlalchemy import select

from quizapp.core import names, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import SavedQuiz, Teacher
from quizapp.lessons.quiz.settings import QuizSettings

LIVE_OPTIONS = ("seconds", "race", "podium", "aloud", "teams", "kept_teams")


@dataclass(frozen=True)
class Choices:
    settings: QuizSettings
    topics: tuple[str, ...] = ()
    """Own questions are named by topic, so that later edits to them are used."""
    sets_live_options: bool = True
    """False if it was saved from a form that has none of `LIVE_OPTIONS`."""
    sets_count: bool = True
    """False if the number of questions is to follow the states."""


def choices_of(saved: SavedQuiz) -> Choices:
    return msgspec.json.decode(saved.settings, type=Choices)


def of_teacher(teacher: Teacher) -> list[SavedQuiz]:
    rows = db.session.scalars(select(SavedQuiz).filter_by(teacher_id=teacher.id))
    return sorted(rows, key=lambda row: names.sort_key(row.name))


def save(teacher: Teacher, lesson: str, name: str, choices: Choices) -> None:
    """Save settings by name. Any that they replace keep the options that the form did not show."""
    name = names.checked(name)
    choices = replace(choices, settings=replace(choices.settings, own=()))
    with write_transaction():
        rows = {(row.lesson, row.name.casefold()): row for row in of_teacher(teacher)}
        row = rows.get((lesson, name.casefold())) or SavedQuiz(teacher_id=teacher.id, lesson=lesson)
        if row.id and not choices.sets_live_options:
            old = choices_of(row)
            kept = replace(choices.settings, **{o: getattr(old.settings, o) for o in LIVE_OPTIONS})
            choices = replace(choices, settings=kept, sets_live_options=old.sets_live_options)
        row.name, row.settings = name, snapshots.encode(choices)
        db.session.add(row)


def discard(saved: SavedQuiz) -> None:
    with write_transaction():
        db.session.delete(saved)
