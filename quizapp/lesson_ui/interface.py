"""What the web layer needs from each lesson."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from quizapp.core.forms import Form
from quizapp.core.models import SchoolClass, Teacher
from quizapp.lessons.interface import Question


class SettingsForm(Form):
    """A lesson's options. `settings` runs only once the form has validated."""

    def __init__(
        self, teacher: Teacher, school_class: SchoolClass | None = None, **options: Any
    ) -> None:
        super().__init__(**options)
        self.teacher, self.school_class = teacher, school_class

    def suggest_states(self, recent: Iterable[tuple[str, ...]]) -> None:
        """Start from this week's states, or those of the class's quizzes, the latest first."""

    def settings(self) -> object:
        raise NotImplementedError

    def save(self) -> None:
        """Save the settings for another time, if the teacher has asked for that."""


@dataclass(frozen=True)
class LessonPages:
    title: str
    summary: str
    picture: str
    templates: str
    """A quiz's folder of settings, seat, teacher and projector pages; a game's of parts.html."""
    board: str
    form: type[SettingsForm]
    scene: Callable[[Any], object]
    """What the board shows for a view, or None for no board."""
    ask: Callable[[Any], str]
    """A question's words on screen, where it may point to a picture."""
    in_print: Callable[[Question], str]
    """A question's words in results, where they must stand alone."""
    at_tables: ClassVar[bool] = False
