"""A lesson for the whole class, in which each child answers their own questions at their own pace.

It is one match, with a seat for each child and one clock. Each seat numbers its own marks.
"""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

from quizapp.lessons.interface import (
    Lesson,
    MatchState,
    MoveContext,
    Outcome,
    Prompt,
    Seat,
    Settings,
    Shared,
    Skill,
)


@dataclass(frozen=True)
class Arrival:
    """What a lesson is told of a child who takes a seat. Withheld verdicts are not in it."""

    strengths: Mapping[tuple[str, Skill], float] = field(default_factory=dict)
    """How well they know each state and skill, from 0 to 1. One that they never met is missing."""
    due: tuple[tuple[str, Skill], ...] = ()
    """What they should review today, the most urgent first."""


class OwnPaceLesson(Lesson[Settings, Shared, Seat]):
    """The rules of such a lesson. Its settings have `states`, and it is set up with no seats."""

    @abstractmethod
    def arrive(
        self, state: MatchState[Shared, Seat], seat: int, arrival: Arrival, context: MoveContext
    ) -> Outcome[Shared, Seat]:
        """Return a new seat's state, and whatever else its coming changes. It has no team yet."""

    @abstractmethod
    def step(self, shared: Shared) -> Prompt | None:
        """Return the prompt by which the teacher runs it: `next`, `pause`, `resume` and `end`."""

    @abstractmethod
    def has_begun(self, shared: Shared) -> bool:
        """Return whether it has left its lobby."""
