"""One attempt at an assignment."""

from dataclasses import dataclass

from quizapp.lessons.interface import MoveContext, Question
from quizapp.lessons.solo.lesson import SoloLesson
from quizapp.lessons.solo.state import Reveal, SoloState, Step


@dataclass(frozen=True)
class Paper:
    """What every student of a class is asked."""

    questions: tuple[Question, ...]
    reveal: Reveal = Reveal.EACH
    spelling_counts: bool = False
    states: tuple[str, ...] = ()
    """The postal codes that it is about. Empty means all 50."""
    items: tuple[int, ...] = ()
    """The only questions that this student is asked, counted from 1. Empty means all."""


class AssignmentLesson(SoloLesson[Paper]):
    key = "assignment"

    def set_up(self, settings: Paper, seats: int, context: MoveContext) -> SoloState:
        """Shuffle the questions for each attempt, so that a neighbour's screen is no help."""
        steps = [Step(question, item=n) for n, question in enumerate(settings.questions, 1)]
        steps = [step for step in steps if not settings.items or step.item in settings.items]
        context.rng.shuffle(steps)
        return self.begin(
            steps, context, settings.reveal, settings.spelling_counts, settings.states
        )
