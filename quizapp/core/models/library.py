"""The tables of what a teacher keeps to use again."""

from __future__ import annotations

import msgspec
from sqlalchemy import (
    ForeignKey,
    Text,
)
from sqlalchemy.orm import Mapped, mapped_column

from quizapp.core.models.base import Row
from quizapp.lessons.quiz.written import Written


class StateSet(Row):
    __tablename__ = "state_sets"

    teacher_id: Mapped[int] = mapped_column(ForeignKey("teachers.id"), index=True)
    name: Mapped[str]
    postals: Mapped[str]
    """Separated by spaces."""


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


class SavedQuiz(Row):
    """Quiz settings that a teacher has named, to use again."""

    __tablename__ = "saved_quizzes"

    teacher_id: Mapped[int] = mapped_column(
        ForeignKey("teachers.id", ondelete="CASCADE"), index=True
    )
    lesson: Mapped[str]
    name: Mapped[str]
    settings: Mapped[str] = mapped_column(Text)
