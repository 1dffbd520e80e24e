"""What the web layer needs from a board game, beyond what it needs from any lesson."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar
from urllib.parse import parse_qsl, urlencode

import msgspec
from flask_babel import gettext
from flask_babel import lazy_gettext as _
from werkzeug.datastructures import MultiDict
from wtforms import RadioField

from quizapp.core import avatars
from quizapp.core.i18n.money import money
from quizapp.core.models import Teacher
from quizapp.core.pdf.rows import Ledger
from quizapp.lesson_ui.interface import LessonPages, SettingsForm
from quizapp.lessons.interface import Event
from quizapp.lessons.table.state import MAX_PLAYERS, MIN_PLAYERS, TableSettings
from quizapp.lessons.table.views import TableView

Names = Sequence[str]
"""By seat."""


class TableForm(SettingsForm):
    """A game's options. Each field has the name of a field of `settings_type`."""

    settings_type: ClassVar[type[TableSettings]]

    players = RadioField(
        _("Players at a table (bots fill empty seats)"),
        choices=[str(n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)],
        default=str(MAX_PLAYERS),
    )

    def __init__(self, teacher: Teacher, for_student: bool = False, **options: Any) -> None:
        super().__init__(teacher, **options)
        self.for_student = for_student

    def settings(self) -> TableSettings:
        return msgspec.convert(self.data | self.looked_up(), self.settings_type, strict=False)

    def looked_up(self) -> dict[str, object]:
        """Return the settings for which a field holds only a key."""
        return {}

    def packed(self) -> str:
        """Return what was posted as one string, which can travel in a URL."""
        posted = (each for each in self if each.raw_data and each.type != "CSRFTokenField")
        return urlencode([(option.name, option.raw_data[0]) for option in posted])

    def unpack(self, packed: str) -> None:
        """Show the choices that `packed` returned."""
        chosen = MultiDict(parse_qsl(packed))
        for option in self:
            if option.type != "CSRFTokenField":
                option.process(chosen)


def event_words(
    event: Event, placeholders: str, names: Names, formats: Mapping[str, Callable[[Any], str]]
) -> dict[str, str]:
    """Word an event's values, by placeholder. `formats` words any but seats and amounts."""
    formats = {"name": names.__getitem__, "other": names.__getitem__, "amount": money, **formats}
    pairs = zip(placeholders.split(), event.values, strict=False)
    return {placeholder: formats[placeholder](value) for placeholder, value in pairs}


def line_number(index: int, by_bot: Container[int]) -> str:
    """Return the number of a ledger's line, counted from 1, which says if it was a bot's."""
    number, bot = str(index + 1), gettext("(bot)")
    return f"{number}\N{NO-BREAK SPACE}{bot}" if index in by_bot else number


@dataclass(frozen=True)
class Truck:
    """A seat's own truck, in the color and with the shape that it plays under."""

    seat: int
    color: str
    shape: str
    key: str = avatars.DEFAULT_TRUCK


@dataclass(frozen=True)
class Piece:
    """A picture that stands on a space, or on one of the board's named spots."""

    id: str
    at: str
    picture: str
    looks: tuple[str, ...] = ()
    """Each becomes a class: `piece--LOOK`. Other pieces stand on a "fixture", not beside it."""
    load: str | None = None
    """A small picture that goes with it."""
    label: str = ""
    truck: Truck | None = None
    """It is drawn in place of the picture."""

    def driven(self, trucks: Sequence[str]) -> "Piece":
        """Return the piece with its seat's choice of truck, if it is a truck."""
        if self.truck is None:
            return self
        return replace(self, truck=replace(self.truck, key=trucks[self.truck.seat]))


@dataclass(frozen=True)
class Motion:
    """What moves while an event is told."""

    chance: str | None = None
    """The `data-chance` element that rolls, and then rests at `lands`."""
    lands: int = 0
    piece: str | None = None
    way: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scene:
    pieces: Sequence[Piece]
    lit: Sequence[str] = ()
    """While the viewer has a prompt, a tap on one of these sends it as the value of `action`."""
    action: str = ""
    captions: Mapping[str, str] = field(default_factory=dict)
    gone: Sequence[str] = ()
    """The ids of the fixtures that have been taken off the board."""


@dataclass(frozen=True)
class TableOption:
    """A setting that the teacher can choose table by table."""

    setting: str
    choices: Mapping[int, str]


@dataclass(frozen=True)
class TablePages(LessonPages):
    """How a board game is presented. Where these take a game, it is the one in a view."""

    scene: Callable[[TableView[Any]], Scene]
    line: Callable[[TableView[Any], Names], str]
    """Whose move it is, and what to do."""
    tell: Callable[[Event, Names], str]
    motion: Callable[[Event], Motion]
    say: Callable[[str, str], str]
    """Given a question's code, the words for one of its answers."""
    standing: Callable[[Any, int], str]
    """What a seat has to show for the game."""
    ledger: Callable[[Any, int, Container[int]], Ledger]
    """Given a seat, and which of its `Rules.ledger_lines` a bot had a hand in."""
    tools: Mapping[str, object]
    """Whatever else the game's parts.html needs."""
    fixtures: Callable[[], Sequence[Piece]] = tuple
    """The pieces that never move. They come with the page, and are in no scene."""
    variant: Callable[[Any], str] = lambda game: ""
    """How this table's game may differ from the next one's."""
    score: Callable[[Any, int], str] | None = None
    """A shorter `standing` for the podium, if that can be long."""
    lights_projector: Callable[[Any], bool] = lambda game: True
    """Whether the room may see which spaces the mover can pick."""
    per_table: TableOption | None = None
    at_tables: ClassVar[bool] = True
