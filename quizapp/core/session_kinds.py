"""The kinds of session. Whatever differs from one kind to another is looked up here."""

from dataclasses import dataclass

from flask_babel import lazy_gettext as _


@dataclass(frozen=True, eq=False, kw_only=True)
class SessionKind:
    """How the sessions of one kind behave."""

    key: str
    """Stored in `sessions.kind`, so it never changes."""
    source: str
    """Stored in each of its marks."""
    teacher_page: str
    """The endpoint from which the teacher runs it."""
    manner: str
    """How it was taken, for the teacher's export of a student's data."""
    tag: str = ""
    """Follows its title in lists, which students see too."""
    reference: str = ""
    """Tells it from others of its kind on paper, by its id."""
    counts: bool = True
    """Whether it goes into averages until the teacher says otherwise."""
    holds_class: bool = False
    """Until it ends or is put away, it is the class's one live lesson."""
    on_devices: bool = True
    """Students answer for themselves, so a seat shows that its student came."""
    at_tables: bool = False
    """It has a match for each table, and bots."""
    self_paced: bool = False
    """Each of its matches is one student's, who moves it on."""
    own_pace: bool = False
    """The class shares one match and its clock, but each student has their own questions."""
    owned: bool = False
    """A student started it, outside any lesson. It has an owner, and is in no gradebook."""
    assigned: bool = False
    """It has terms and a due date, and a match for each attempt."""
    on_paper: bool = False
    """The teacher enters its marks, and it has no live pages."""
    paper_or_device: bool = False
    """Each student takes it either way, so one with no answers may have a paper to be entered."""
    fixed_weight: bool = False
    """It weighs the same in every student's average, even if some are asked less."""

    @property
    def one_match(self) -> bool:
        """Whether the whole class plays one match, which the teacher starts and ends."""
        return self.holds_class and not self.at_tables

    @property
    def graded(self) -> bool:
        """Whether it has a column in the gradebook. What follows a child's weak spots has none."""
        return not (self.owned or self.own_pace)

    @property
    def retakable(self) -> bool:
        """Whether it has one set of questions, which can be asked again for a grade."""
        return self.graded and not self.at_tables

    @property
    def led(self) -> bool:
        """Whether the teacher takes the whole class through the same questions, as in a quiz."""
        return self.one_match and not self.own_pace


LIVE_QUIZ = SessionKind(
    key="live_quiz",
    source="quiz",
    teacher_page="live.staff_page",
    manner="On devices",
    holds_class=True,
)
ALOUD = SessionKind(
    key="aloud",
    source="quiz",
    teacher_page="live.staff_page",
    manner="Asked aloud",
    tag=_("aloud"),
    holds_class=True,
    on_devices=False,
)
BOARD_GAME = SessionKind(
    key="board_game",
    source="game",
    teacher_page="tables.overview",
    manner="On devices",
    counts=False,
    holds_class=True,
    at_tables=True,
)
OWN_PACE = SessionKind(
    key="own_pace",
    source="game",
    teacher_page="live.staff_page",
    manner="On devices",
    counts=False,
    holds_class=True,
    own_pace=True,
)
OWN_GAME = SessionKind(
    key="own_game",
    source="practice",
    teacher_page="tables.overview",
    manner="Outside lessons",
    tag=_("own game"),
    counts=False,
    at_tables=True,
    owned=True,
)
PRACTICE = SessionKind(
    key="practice",
    source="practice",
    teacher_page="results.show",
    manner="Outside lessons",
    counts=False,
    self_paced=True,
    owned=True,
)
ASSIGNMENT = SessionKind(
    key="assignment",
    source="assignment",
    teacher_page="assignments.show",
    manner="Assignment",
    tag=_("assignment"),
    reference="Assignment #%(n)s",
    self_paced=True,
    assigned=True,
)
PAPER = SessionKind(
    key="paper",
    source="paper",
    teacher_page="worksheets.show",
    manner="On paper",
    tag=_("paper"),
    reference="Worksheet #%(n)s",
    on_devices=False,
    on_paper=True,
)
MAP_TEST = SessionKind(
    key="map_test",
    source="test",
    teacher_page="map_tests.show",
    manner="Map test",
    reference="Test #%(n)s",
    paper_or_device=True,
    fixed_weight=True,
    self_paced=True,
    assigned=True,
)

SESSION_KINDS = {
    kind.key: kind
    for kind in (
        *(LIVE_QUIZ, ALOUD, BOARD_GAME, OWN_PACE),
        *(OWN_GAME, PRACTICE, ASSIGNMENT, PAPER, MAP_TEST),
    )
}
