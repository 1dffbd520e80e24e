"""The options of the Trucking Game."""

from flask_babel import lazy_gettext as _
from wtforms import BooleanField, RadioField

from quizapp.lesson_ui.table.pages import TableForm
from quizapp.lessons.interface import AnswerMode
from quizapp.lessons.trucking.state import TruckingSettings


class TruckingForm(TableForm):
    discs = RadioField(
        _("Discs for each player"),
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
    profit_questions = BooleanField(_("Work out the profit after each sale"), default=True)

    def settings(self) -> TruckingSettings:
        return TruckingSettings(
            players=int(self.players.data),
            discs=int(self.discs.data),
            way=AnswerMode(self.way.data),
            everyone_answers=self.everyone_answers.data,
            profit_questions=self.profit_questions.data,
        )
