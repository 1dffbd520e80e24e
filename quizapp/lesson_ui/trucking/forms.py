"""The Trucking Game's options."""

from collections.abc import Iterable
from typing import Any

from flask import request
from flask_babel import lazy_gettext as _
from wtforms import BooleanField, RadioField

from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import Teacher
from quizapp.geography import states
from quizapp.lesson_ui import state_groups
from quizapp.lesson_ui.table.pages import TableForm
from quizapp.lessons.interface import AnswerMode
from quizapp.lessons.trucking.cards import MIN_STATES
from quizapp.lessons.trucking.state import TruckingSettings

add_messages(
    too_few_states=N_(
        "The trucks need at least %(least)s states, and that set has %(chosen)s. Pick a bigger one."
    )
)


class TruckingForm(TableForm):
    settings_type = TruckingSettings

    states = RadioField(_("States for cargo and deliveries"), default="all")
    discs = RadioField(
        _("Loads of cargo for each player"),
        choices=[("2", _("2: fits a period")), ("3", "3"), ("4", _("4: the full game"))],
        default="2",
    )
    way = RadioField(
        _("Capital questions"),
        choices=[
            (AnswerMode.CHOICE.value, _("Choose one of four")),
            (AnswerMode.TYPED.value, _("Type it")),
        ],
        default=AnswerMode.CHOICE.value,
    )
    everyone_answers = BooleanField(_("Everyone at the table answers each capital"), default=True)
    profit_questions = BooleanField(_("Figure out the profit after each sale"), default=True)

    def __init__(self, teacher: Teacher, **options: Any) -> None:
        super().__init__(teacher, **options)
        saved_sets = () if self.for_student else teacher.state_sets
        self._groups = state_groups.on_offer(saved_sets, self.school_class)
        self.states.choices = state_groups.choices(self._groups)
        self.set_by_url = sorted(request.args.keys() & {"states"})
        """The fields that the URL has set. The page may restore the others from a draft."""

    def suggest_states(self, recent: Iterable[tuple[str, ...]]) -> None:
        """Start from this week's set if the trucks have room in it, or else from all 50."""
        if not self.is_submitted() and not self.set_by_url:
            everywhere = max(self._groups, key=lambda key: len(self._groups[key][1]))
            key = state_groups.this_week(self.school_class)
            self.states.data = (
                key if key and len(self._groups[key][1]) >= MIN_STATES else everywhere
            )

    def looked_up(self) -> dict[str, object]:
        _name, postals = self._groups[self.states.data]
        return {"states": postals if len(postals) < len(states()) else ()}
