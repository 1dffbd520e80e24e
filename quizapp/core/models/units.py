"""The table of a class's unit."""

from __future__ import annotations

from datetime import date

from sqlalchemy import (
    CheckConstraint,
    ForeignKey,
)
from sqlalchemy.orm import Mapped, mapped_column

from quizapp.core.models.base import Row, table_args


class UnitStep(Row):
    """One step of a class's unit, usually a week. The dates of its steps never overlap."""

    __tablename__ = "unit_steps"
    __table_args__ = table_args(CheckConstraint("first_day <= last_day", "ck_unit_steps_days"))

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    postals: Mapped[str]
    """Separated by spaces."""
    first_day: Mapped[date]
    last_day: Mapped[date]
    """The day of its test."""

    @property
    def states(self) -> tuple[str, ...]:
        return tuple(self.postals.split())
