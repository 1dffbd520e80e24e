"""What the web layer needs from each lesson."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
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
    stylesheet: str = field(default="", kw_only=True)
    """An asset of its own, such as "NAME/x.css", for its live pages."""
    script: str = field(default="", kw_only=True)
    """A module of its own, which runs beside the live page's and hears of each `live:view`."""
    board_module: str = field(default="", kw_only=True)
    """A module whose `openBoard` shows its scenes, in place of that of `board.js`."""
    at_tables: ClassVar[bool] = False
    own_pace: ClassVar[bool] = False


@dataclass(frozen=True)
class Player:
    """How a seat's child appears to the class."""

    name: str
    avatar: str
    truck: str


@dataclass(frozen=True)
class Shown:
    """A lesson's view, with what the classroom adds to it."""

    view: Any
    players: Mapping[int, Player]
    standings: bool
    """Whether the class's screens may rank anybody."""
    seat: int | None = None
    """The viewer's, unless they are the teacher or the projector."""


@dataclass(frozen=True, kw_only=True)
class OwnPacePages(LessonPages):
    """The pages of an `OwnPaceLesson`. Its `scene` is given a `Shown`."""

    quick_start: Callable[[tuple[str, ...]], object]
    """The usual settings for some states, with which one press opens it."""
    guide: str = "lesson-plans"
    """Its page of the manual."""
    recap: str = ""
    """A template that tells how it went, on the teacher's page of results."""
    own_pace: ClassVar[bool] = True
