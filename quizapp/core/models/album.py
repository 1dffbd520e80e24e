"""The tables of what a student's album holds that their marks alone could not say."""

from __future__ import annotations

from sqlalchemy import Double, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from quizapp.core.models.base import Row


class KeptCard(Row):
    """What a card was worth when marks behind it were deleted. A card may have several."""

    __tablename__ = "kept_cards"

    student_id: Mapped[int] = mapped_column(
        ForeignKey("students.id", ondelete="CASCADE"), index=True
    )
    postal: Mapped[str]
    right_answers: Mapped[int]
    """Among the marks that were deleted."""
    place: Mapped[int]
    capital: Mapped[int]


class Badge(Row):
    """A region in which every card reached a metal, with its name and states as they were then."""

    __tablename__ = "badges"

    student_id: Mapped[int] = mapped_column(
        ForeignKey("students.id", ondelete="CASCADE"), index=True
    )
    region: Mapped[str]
    """The teacher's name for it, or a ready-made one in English."""
    postals: Mapped[str]
    """Separated by spaces."""
    metal: Mapped[int]
    unlocks: Mapped[bool]
    """Whether it came with a truck or an avatar."""
    at: Mapped[float] = mapped_column(Double)
